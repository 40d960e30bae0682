/** A documentation id, such as ``M:Shop.Cart`1.Add(System.Int32)``, taken apart. */
export interface MemberId {
  /** T, M, P, F, E or N. */
  prefix: string;
  /** With its namespace and type, without parameters. */
  path: string;
  /** The path of the type that has it. */
  owner: string;
  name: string;
  parameterTypes: string[];
}

const ID = /^([A-Z]):([^(]+)(?:\((.*)\))?/;
const KEYWORDS = new Map(
  Object.entries({
    Boolean: "bool",
    Byte: "byte",
    SByte: "sbyte",
    Char: "char",
    Decimal: "decimal",
    Double: "double",
    Single: "float",
    Int16: "short",
    Int32: "int",
    Int64: "long",
    UInt16: "ushort",
    UInt32: "uint",
    UInt64: "ulong",
    Object: "object",
    String: "string",
  }).map(([type, keyword]) => [`System.${type}`, keyword]),
);

export function parseMemberId(id: string): MemberId | undefined {
  const [, prefix, path, parameters] = ID.exec(id.trim()) ?? [];
  if (!prefix || !path) return undefined;
  const dot = path.lastIndexOf(".");
  const parameterTypes = parameters ? splitParameters(parameters).map(csharpType) : [];
  return { prefix, path, owner: path.slice(0, Math.max(dot, 0)), name: path.slice(dot + 1), parameterTypes };
}

export function withoutArity(name: string): string {
  return name.replace(/`{1,2}\d+/g, "");
}

/** The names that the documentation gives the type parameters of ``Cart`2``, or else T1 and T2. */
export function typeParameters(name: string, documented: string[]): string[] {
  const arity = Number(/`(\d{1,2})$/.exec(name)?.[1] ?? 0);
  if (documented.length === arity) return documented;
  return Array.from({ length: arity }, (_, index) => (arity === 1 ? "T" : `T${index + 1}`));
}

function splitParameters(list: string): string[] {
  const parameters = [""];
  let depth = 0;
  for (const character of list) {
    if ("{[".includes(character)) depth++;
    if ("}]".includes(character)) depth--;
    if (character === "," && depth === 0) parameters.push("");
    else parameters[parameters.length - 1] += character;
  }
  return parameters;
}

/** Type parameters stay as their positions, `` `0 `` or ``` ``0 ```: only the declaration knows their names. */
function csharpType(type: string): string {
  const written = type
    .replace(/[\p{L}_][\p{L}\p{N}_.]*/gu, (name) => KEYWORDS.get(name) ?? name.slice(name.lastIndexOf(".") + 1))
    .replaceAll(",", ", ")
    .replaceAll("0:, ", ",")
    .replaceAll("0:", "")
    .replaceAll("{", "<")
    .replaceAll("}", ">");
  // An id does not tell `ref` from `out` or `in`.
  return written.endsWith("@") ? `ref ${written.slice(0, -1)}` : written;
}
