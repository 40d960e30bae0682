import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { SymbolKind } from "../page.js";
import type { Store, StoredSymbol } from "../store/store.js";
import { matchSymbols } from "./match.js";
import { argumentsFrom } from "./name.js";
import { nearMembers } from "./near.js";
import { shortNameOf } from "./stored-name.js";

export interface SymbolHit {
  pageId: string;
  title: string;
  obsolete: boolean;
  fullName: string;
  shortName: string;
  kind: SymbolKind;
  /** One overload a line. Those that fit the typed arguments come first. */
  signature?: string;
  summary?: string;
  /** False for a near name, which is offered only when the named type has no such member. */
  exact: boolean;
  /** Comparable between databases: an exact row's distance, negated, or a near name's likeness. */
  score: number;
}

export function resolveSymbol(store: Store, name: string, limit: number): SymbolHit[] {
  const matches = matchSymbols(store, name);
  if (matches.length === 0) {
    return nearMembers(store, name)
      .slice(0, Math.min(limit, ceilings.nearNames))
      .map((member) => ({ ...describe(store, member), exact: false, score: member.likeness }));
  }
  const seen = new Set<string>();
  return matches
    .filter(({ page, position }) => !seen.has(`${page} ${position}`) && seen.add(`${page} ${position}`))
    .slice(0, limit)
    .map((match) => ({
      ...describe(store, match, match.reading.arguments),
      exact: true,
      score: -match.distance,
    }));
}

function describe(store: Store, symbol: StoredSymbol, typedArguments?: string[]): Omit<SymbolHit, "exact" | "score"> {
  const { pageId, title, obsolete } = store.page(symbol.page);
  const { fullName, kind } = symbol;
  const { signature, summary: description, notice } = store.details(symbol);
  const summary = [description, notice].filter(Boolean).join(" ") || undefined;
  const overloads = signature?.split("\n");
  if (typedArguments?.length) overloads?.sort((a, b) => fit(b, typedArguments) - fit(a, typedArguments));
  const shortName = shortNameOf(fullName);
  return { pageId, title, obsolete, fullName, shortName, kind, signature: overloads?.join("\n"), summary };
}

/** One for each argument that names its parameter's type or name, and a half for the right number of them. */
function fit(overload: string, typedArguments: string[]): number {
  const parameters = argumentsFrom(overload, overload.indexOf("("));
  const named = typedArguments.filter((typed, index) => {
    const words = parameters[index]?.toLowerCase().split(" ") ?? [];
    return typed
      .toLowerCase()
      .split(" ")
      .every((word) => words.includes(word));
  });
  return named.length + (parameters.length === typedArguments.length ? 0.5 : 0);
}
