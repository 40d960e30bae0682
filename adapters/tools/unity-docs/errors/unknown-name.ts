import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { isCommonBase, ownerOf } from "../symbols/hierarchy.js";
import { typesNamed } from "../symbols/look-ups.js";
import { matchSymbols } from "../symbols/match.js";
import { parseName } from "../symbols/name.js";
import { nearTypes } from "../symbols/near.js";
import { isType, ownerNameOf, shortNameOf, withoutTypeArguments } from "../symbols/stored-name.js";
import { dotnetNamespaceOf } from "./dotnet.js";
import { firstFew, type Finding } from "./finding.js";
import { ASSEMBLY_ADVICE, importAdvice, namespacesEndingIn, usingOneOf } from "./imports.js";
import type { Message } from "./message.js";

/** The compiler does not know a name, alone or within a namespace. It may be a type, a namespace, a member or a typo. */
export function unknownName(library: Library, { quoted: [name = "", within] }: Message): Finding {
  const bare = withoutTypeArguments(name);
  const isSpelledSo = ({ fullName }: StoredSymbol): boolean =>
    [bare, `${bare}Attribute`].includes(withoutTypeArguments(shortNameOf(fullName)));
  const matches = matchSymbols(library, name);
  const types = [...typesNamed(library, parseName(name)?.segments ?? []), ...matches].filter(
    (symbol) => isType(symbol.kind) && symbol.kind !== "module" && isSpelledSo(symbol),
  );
  const topLevel = firstFew(types.filter((type) => !ownerOf(library, type)));
  const dotnet = within ? undefined : dotnetNamespaceOf(name);
  if (dotnet) {
    const namesakes = topLevel.map(({ fullName }) => fullName).join(" or ");
    return {
      near: topLevel,
      advice: [`Add ${usingOneOf([dotnet])}.`, namesakes !== "" && `Or you may mean ${namesakes}.`],
    };
  }
  if (topLevel.length > 0) return { named: topLevel, advice: importAdvice(library, topLevel) };

  // A script that was written for another version may have the namespace under another root.
  const inPlace = within ? namespacesEndingIn(library, `${within}.${bare}`) : [];
  const namespaces = inPlace.length > 0 || within?.includes(".") ? inPlace : namespacesEndingIn(library, bare);
  if (namespaces.length > 0) return { advice: [`${bare} is a namespace: ${usingOneOf(namespaces)}.`, ASSEMBLY_ADVICE] };

  const members = matches.filter(
    (symbol) => !isType(symbol.kind) && isSpelledSo(symbol) && isUsedAlone(library, symbol),
  );
  if (types.length > 0)
    return { named: firstFew(types), near: firstFew(members), advice: importAdvice(library, firstFew(types)) };
  const cause =
    members.length > 0
      ? "If it is one of these members, put its type or an object before it."
      : "It may be the project's own name, or be in a package whose docs are not built.";
  const near = firstFew(members.length > 0 ? members : nearTypes(library, { name: bare, arity: 0 }));
  return { near, missing: name, advice: [`No type is named ${name}.`, cause] };
}

/** Whether scripts write a member with no object before it. Any other of that name is no likelier than a variable. */
function isUsedAlone(library: Library, member: StoredSymbol): boolean {
  const isStatic = /\bstatic /.test(library.details(member).signature ?? "");
  return isCommonBase(ownerNameOf(member.fullName)) || (isStatic && member.kind === "method");
}
