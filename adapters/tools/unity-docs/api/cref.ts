import { parseName } from "../symbols/name.js";
import { parseMemberId } from "./member-id.js";
import { joinPath, type Cref, splitPath, withoutArity } from "./model.js";

/** Reads a `cref` as a compiler writes it, ``M:Shop.Cart`1.Add(System.Int32)``, or an author: `Cart{T}.Add(int)`. */
export function parseCref(cref: string): Cref {
  const id = parseMemberId(cref);
  if (!id) {
    // A compiler puts `!:` before a reference that it could not resolve.
    const label = cref.trim().replace(/^!:/, "").replaceAll("{", "<").replaceAll("}", ">");
    return { path: pathOf(label), parameters: /\(.*/.exec(label)?.[0], label };
  }
  const typeName = withoutArity(splitPath(id.owner)[1]);
  const isConstructor = id.name === "#ctor";
  const name = isConstructor ? typeName : withoutArity(id.name);
  return {
    path: joinPath(id.owner, id.prefix === "T" ? id.name : name),
    parameters: id.prefix === "M" ? `(${id.parameterTypes?.join(", ") ?? ""})` : undefined,
    label: id.prefix === "T" || isConstructor ? name : joinPath(id.prefix === "N" ? id.owner : typeName, name),
  };
}

/** The metadata path of a name that is written in C#: `Shop.Cart<int>` gives ``Shop.Cart`1``. */
export function pathOf(written: string): string {
  const segments = parseName(written.replace(/^global::/, ""))?.segments ?? [];
  return segments.map(({ name, arity }) => (arity > 0 ? `${name}\`${arity}` : name)).join(".");
}
