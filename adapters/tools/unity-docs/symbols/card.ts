import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { Member } from "../../../../generated/unity-docs/types.js";
import type { SymbolKind } from "../page.js";
import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { firstSentence } from "./card-text.js";
import { isObsolete, isProtected, shortSignature } from "./describe.js";
import { basesOf, isCommonBase, membersOf } from "./hierarchy.js";
import { isType, shortNameOf } from "./stored-name.js";

const ORDER: SymbolKind[] = [
  "enum_value",
  "constructor",
  "property",
  "field",
  "indexer",
  "event",
  "method",
  "operator",
];

/** A type's own members with their types, then the names of those that are obsolete and of those that it inherits. */
export function cardOf(library: Library, type: StoredSymbol): Member[] {
  const declared = membersOf(library, type);
  const isDescribed = type.kind === "enum" && declared.length <= ceilings.valuesDescribed;
  const own = declared
    .map((symbol) => ({ symbol, member: { memberOf: type.fullName, ...describe(library, symbol, isDescribed) } }))
    .sort((a, b) => rank(a.symbol, a.member) - rank(b.symbol, b.member))
    .map(({ member }) => member);

  const names = new Set(own.map(({ name }) => name));
  // The members of the common bases would double most cards.
  const inherited = basesOf(library, type)
    .filter(({ fullName }) => !isCommonBase(fullName))
    .flatMap((base) =>
      membersOf(library, base).flatMap((symbol): Member[] => {
        const name = shortNameOf(symbol.fullName);
        if (symbol.kind === "constructor" || isType(symbol.kind) || names.has(name) || isObsolete(library, symbol))
          return [];
        names.add(name);
        if (isProtected(library, symbol)) return [];
        return [{ memberOf: type.fullName, name, signature: name, kind: symbol.kind, inheritedFrom: base.fullName }];
      }),
    );
  return [...own, ...inherited];
}

function describe(library: Library, symbol: StoredSymbol, withSummary: boolean): Omit<Member, "memberOf"> {
  const { kind } = symbol;
  const name = shortNameOf(symbol.fullName);
  if (isObsolete(library, symbol)) return { name, kind, signature: name, obsolete: true };
  const { signature, summary } = library.details(symbol);
  const [first, ...others] = signature?.split("\n") ?? [];
  return {
    name,
    kind,
    signature: first ? shortSignature(first) : name,
    otherOverloads: others.length || undefined,
    summary: withSummary && summary ? firstSentence(summary) : undefined,
  };
}

/** Obsolete members come last, and protected ones before them. */
function rank({ kind }: StoredSymbol, { obsolete, signature }: Member): number {
  const group = obsolete ? 2 : Number(signature.startsWith("protected "));
  return group * (ORDER.length + 1) + (ORDER.includes(kind) ? ORDER.indexOf(kind) : ORDER.length);
}
