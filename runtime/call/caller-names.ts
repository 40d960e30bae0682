/** A caller's own words for arguments and tools. A key is a name, or a name and a value as in `recursive: false`. */
export type CallerNames = Readonly<Record<string, string>>;

let names: CallerNames = {};

/** For a process that runs one command: from now on, errors and hints use that command's flags. */
export function useCallerNames(table: CallerNames): void {
  names = table;
}

/**
 * An argument or a tool as the caller would write it, for an error or a hint.
 * `callerName("limit", 20)` is `limit: 20`, or `--limit 20` under a command that has that flag.
 */
export function callerName(name: string, value?: string | number | boolean): string {
  const own = (key: string): string | undefined => (Object.hasOwn(names, key) ? names[key] : undefined);
  const flag = own(name);
  if (value === undefined) return flag ?? name;
  const setting = own(`${name}: ${value}`);
  if (setting) return setting;
  if (!flag) return `${name}: ${JSON.stringify(value)}`;
  return value === true ? flag : `${flag} ${value}`;
}

/** A path such as `roots[2]`, with its argument in the caller's words. A command line has no indexes or fields. */
export function callerPath(path: string): string {
  const [argument = ""] = path.split(/[.[]/, 1);
  const name = callerName(argument);
  return name === argument ? path : name;
}
