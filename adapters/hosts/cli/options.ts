import { type Command, InvalidArgumentError, Option } from "commander";
import { type CallerNames, useCallerNames } from "../../../runtime/call/caller-names.js";
import { isFolder } from "../../../runtime/system/paths.js";

/** For an option that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For an option that takes a list with commas, and may be repeated. */
export function commaList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((item) => item.trim())];
}

export function wholeNumber(value: string): number {
  if (!/^\d+$/.test(value)) throw new InvalidArgumentError("Give a whole number.");
  return Number(value);
}

export function workspaceOption(byDefault = "the working directory"): Option {
  const description = `the folder to work in (default: ${byDefault})`;
  return new Option("-C, --workspace <dir>", description).argParser((folder) => {
    if (!isFolder(folder)) throw new InvalidArgumentError("Give a folder that exists.");
    return folder;
  });
}

const declaredNames = new WeakMap<Command, CallerNames>();

/**
 * Makes errors and hints name the flags of `command` and its subcommands, in place of a tool's arguments.
 * A flag that has its argument's name needs no entry in `names`.
 */
export function nameArguments(command: Command, names: CallerNames = {}): Command {
  declaredNames.set(command, names);
  return command.hook("preAction", (_hooked, running) => {
    const flags = running.options.flatMap((option) => (option.negate ? [] : [[option.attributeName(), option.long]]));
    useCallerNames({ ...Object.fromEntries(flags), ...inheritedNames(running) });
  });
}

function inheritedNames(command: Command | null): CallerNames {
  return command ? { ...inheritedNames(command.parent), ...declaredNames.get(command) } : {};
}
