import { splitPath } from "./model.js";

/** A documentation id, such as ``M:Shop.Cart`1.Add(System.Int32)``, taken apart. */
export interface MemberId {
  /** T, M, P, F, E or N. */
  prefix: string;
  /** The path of the type or namespace that has it. */
  owner: string;
  /** With its arity: ``Cart`1``, ```Add``1```, `#ctor`. */
  name: string;
  /** The interface that it implements explicitly. */
  implements: string | undefined;
  /** Type parameters stay as their positions, `` `0 `` or ``` ``0 ```: only the declaration knows their names. */
  parameterTypes: string[] | undefined;
  /** The type that a conversion gives. */
  convertsTo: string | undefined;
}

const ID = /^([A-Z]):([^(]+)(?:\(([^~]*)\)(?:~(.+))?)?/;
/** Only the name of an explicit implementation has type arguments, and some compilers put dots in those. */
const INTERFACE_ARGUMENTS = /[{<].*/;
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
    Void: "void",
  }).map(([type, keyword]) => [`System.${type}`, keyword]),
);

export function parseMemberId(id: string): MemberId | undefined {
  const [, prefix, path, parameters, convertsTo] = ID.exec(id.trim()) ?? [];
  if (!prefix || !path) return undefined;
  const [owner] = splitPath(path.replace(INTERFACE_ARGUMENTS, ""));
  const member = owner ? path.slice(owner.length + 1) : path;
  // In an explicit implementation, `#` stands for each dot of the interface's name and `@` for each comma.
  const hash = member.lastIndexOf("#");
  const implemented = member.slice(0, Math.max(hash, 0)).replaceAll("#", ".").replaceAll("@", ",");
  return {
    prefix,
    owner,
    name: implemented ? member.slice(hash + 1) : member,
    implements: implemented ? csharpType(implemented) : undefined,
    parameterTypes: parameters ? splitParameters(parameters).map(csharpType) : undefined,
    convertsTo: convertsTo && csharpType(convertsTo),
  };
}

export function arityOf(name: string): number {
  return Number(/`(\d{1,2})$/.exec(name)?.[1] ?? 0);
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

function csharpType(type: string): string {
  const written = type
    .replace(/[\p{L}_][\p{L}\p{N}_.]*/gu, (name) => KEYWORDS.get(name) ?? splitPath(name)[1])
    .replaceAll(",", ", ")
    .replaceAll("0:, ", ",")
    .replaceAll("0:", "")
    .replaceAll("{", "<")
    .replaceAll("}", ">");
  // An id does not tell `ref` from `out`.
  return written.endsWith("@") ? `ref/out ${written.slice(0, -1)}` : written;
}
