import { type PageSymbol, type SymbolKind, TYPE_KINDS } from "../page.js";
import type { StoredSymbol } from "../store/store.js";
import { CONSTRUCTOR, INDEXER, parseName, type Segment } from "./name.js";

type Named = Pick<PageSymbol, "fullName" | "kind">;

export function isType(kind: SymbolKind): boolean {
  return kind === "module" || TYPE_KINDS.includes(kind);
}

/** The segments of a documented symbol. Its kind settles what its spelling leaves open: `Cart.Cart`, `Cart.Item`. */
export function segmentsOf({ fullName, kind }: Named): Segment[] {
  const segments = parseName(fullName)?.segments ?? [{ name: fullName, arity: 0 }];
  const special = kind === "constructor" ? CONSTRUCTOR : kind === "indexer" ? INDEXER : undefined;
  return special ? segments.with(-1, { name: special, arity: 0 }) : segments;
}

/** The name without its owner: what follows the last dot outside brackets. */
export function shortNameOf(fullName: string): string {
  const special = /\.((?:operator |this\[).*)/.exec(fullName)?.[1];
  const withoutArguments = fullName.replace(/\(.*/, "");
  return special ?? withoutArguments.slice(withoutArguments.lastIndexOf(".") + 1);
}

/** The full name of the type or the namespace that holds a symbol. Empty if there is none. */
export function ownerNameOf(fullName: string): string {
  return fullName.slice(0, Math.max(0, fullName.lastIndexOf(`.${shortNameOf(fullName)}`)));
}

export function withoutTypeArguments(shortName: string): string {
  return shortName.replace(/<.*/, "");
}

/** Without the later repeats of a symbol. */
export function distinct<Symbol extends StoredSymbol>(symbols: Symbol[]): Symbol[] {
  const seen = new Set<string>();
  return symbols.filter(({ page, position }) => !seen.has(`${page} ${position}`) && seen.add(`${page} ${position}`));
}
