import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { ownerOf } from "../symbols/hierarchy.js";
import { extendedTypes, typesNamed } from "../symbols/look-ups.js";
import { matchSymbols } from "../symbols/match.js";
import { parseName } from "../symbols/name.js";
import { namesakes, nearMembers } from "../symbols/near.js";
import { ownerNameOf, segmentsOf, shortNameOf } from "../symbols/stored-name.js";
import { isDotnetType, isLinqCall } from "./dotnet.js";
import { firstFew, type Finding } from "./finding.js";
import { importAdvice, usingOneOf } from "./imports.js";
import type { Message } from "./message.js";

/** The compiler finds no such member on a type. It may be an extension, on a namesake, renamed or on another type. */
export function unknownMember(library: Library, { quoted: [typeName = "", memberName = ""] }: Message): Finding {
  const [member] = parseName(memberName)?.segments ?? [];
  if (!member) return {};
  if (isLinqCall(typeName, memberName)) return { advice: [`Add ${usingOneOf(["System.Linq"])}.`] };
  if (typeName.endsWith("]"))
    return { advice: [`${typeName} is an array. It has Length, and its items have their own members.`] };
  const types = typesNamed(library, parseName(typeName)?.segments ?? []);
  const matches = firstFew(matchSymbols(library, `${typeName}.${memberName}`));
  const named = matches.filter((match) => segmentsOf(match).at(-1)?.name === member.name);

  const extensions = named.filter((method) => extendedTypes(library, method).length > 0);
  const holders = extensions.flatMap((method) => ownerOf(library, method) ?? []);
  if (holders.length > 0)
    return { named, advice: [`${memberName} is an extension method.`, ...importAdvice(library, holders)] };
  if (named.length > 0) {
    const cause =
      types.length > 1
        ? `There are ${firstFew(types)
            .map(({ fullName }) => fullName)
            .join(" and ")}: check the script's \`using\` lines.`
        : `A type of the project may have the name ${typeName} too.`;
    return { named, advice: [`The docs have ${typeName}.${memberName}.`, cause] };
  }
  if (types.length === 0 && isDotnetType(typeName))
    return { advice: [`${typeName} is a type of .NET's, which the docs do not cover.`] };
  const missing = `${typeName}.${memberName}`;
  if (types.length === 0)
    return { near: firstFew(namesakes(library, member)), missing, advice: [`The docs have no type ${typeName}.`] };

  const near = matches.length > 0 ? matches : firstFew(nearMembers(library, types, member));
  const elsewhere = matches.length > 0 ? [] : firstFew(namesakes(library, member));
  return {
    named: near.length + elsewhere.length > 0 ? [] : types.slice(0, 1),
    near: [...near, ...elsewhere],
    missing,
    advice: [
      `${typeName} has no ${memberName}.`,
      near.length > 0 && `Nearest: ${listed(near)}.`,
      elsewhere.length > 0 && `Other types have it: ${listed(elsewhere)}.`,
    ],
  };
}

function listed(members: StoredSymbol[]): string {
  return members.map(({ fullName }) => `${shortNameOf(ownerNameOf(fullName))}.${shortNameOf(fullName)}`).join(", ");
}
