import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { ownerOf } from "../symbols/hierarchy.js";
import { typesNamed } from "../symbols/look-ups.js";
import { matchSymbols } from "../symbols/match.js";
import { parseName } from "../symbols/name.js";
import { nearSymbols } from "../symbols/near.js";
import { isType, shortNameOf } from "../symbols/stored-name.js";
import { few, type Finding } from "./finding.js";
import { ASSEMBLY_ADVICE, importAdvice, namespacesEndingIn, usingOneOf } from "./imports.js";
import type { Message } from "./message.js";

const withoutTypeArguments = (name: string): string => name.replace(/<.*/, "");

/** The compiler does not know a name, alone or within a namespace. It may be a type, a namespace, a member or a typo. */
export function unknownName(library: Library, { quoted: [name = "", within] }: Message): Finding {
  const bare = withoutTypeArguments(name);
  const isSpelledSo = ({ fullName }: StoredSymbol): boolean =>
    [bare, `${bare}Attribute`].includes(withoutTypeArguments(shortNameOf(fullName)));
  const matches = matchSymbols(library, name);
  const types = [...typesNamed(library, parseName(name)?.segments ?? []), ...matches].filter(
    (symbol) => isType(symbol.kind) && symbol.kind !== "module" && isSpelledSo(symbol),
  );
  const topLevel = few(types.filter((type) => !ownerOf(library, type)));
  if (topLevel.length > 0) return { named: topLevel, advice: importAdvice(library, topLevel) };

  const namespaces = namespacesEndingIn(library, within ? `${within}.${bare}` : bare);
  if (namespaces.length > 0) return { advice: [`${bare} is a namespace: ${usingOneOf(namespaces)}.`, ASSEMBLY_ADVICE] };

  const members = matches.filter((symbol) => !isType(symbol.kind) && isSpelledSo(symbol));
  if (types.length > 0) return { named: few(types), near: few(members), advice: importAdvice(library, few(types)) };
  const cause =
    members.length > 0
      ? "If it is one of these members, put its type or an object before it."
      : "It may be the project's own name, or be in a package whose docs are not built.";
  const near = few(matches.length > 0 ? [...members, ...matches] : nearSymbols(library, name));
  return { near, advice: [`No type is named ${name}.`, cause] };
}
