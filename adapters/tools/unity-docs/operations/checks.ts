import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import type { Check, ValidationQuery } from "../../../../generated/unity-docs/types.js";
import { search } from "../search/search.js";
import type { Library } from "../store/library.js";
import type { Store } from "../store/store.js";
import { resolveSymbol } from "../symbols/resolve.js";

/** Questions that every Unity version answers, by the page that a database needs for them. */
const CORE_QUERIES: Record<string, ValidationQuery> = {
  "ScriptReference/Physics.Raycast": {
    kind: "symbol",
    query: "UnityEngine.Physics.Raycast",
    expect: ["Physics.Raycast"],
  },
  "ScriptReference/Input.GetKeyDown": { kind: "search", query: "Input.GetKeyDown", expect: ["Input"] },
};

/** For a docset with no configured checks: it must find its own titles and symbols. */
export function derivedQueries(store: Store): ValidationQuery[] {
  const { titles, symbols } = store.sample(ceilings.sampledChecks);
  return [
    ...Object.entries(CORE_QUERIES).flatMap(([pageId, query]) => (store.pagesWithId(pageId).length > 0 ? [query] : [])),
    ...symbols.map(({ fullName, pageId }): ValidationQuery => ({ kind: "symbol", query: fullName, expect: [pageId] })),
    ...titles
      .filter(({ title }) => /[\p{L}\p{N}]{2}/u.test(title))
      .map(({ title, pageId }): ValidationQuery => ({ kind: "search", query: title, expect: [pageId] })),
  ];
}

export function runCheck(
  library: Library,
  { kind = "search", query, expect = [] }: ValidationQuery,
  limit: number,
): Check {
  const hits =
    kind === "search"
      ? search(library, query, { limit }).rows
      : resolveSymbol(library, query, limit).rows.filter(({ exact }) => exact);
  const seen = hits
    .slice(0, ceilings.expectedWithin)
    .flatMap((hit) => Object.values(hit).filter((value) => typeof value === "string"))
    .join("\n");
  const absent = expect.filter((text) => !comparable(seen).includes(comparable(text)));
  const problem =
    hits.length === 0 ? "No rows." : absent.length > 0 ? `The first rows lack ${absent.join(", ")}.` : undefined;
  return { kind, query, passed: problem === undefined, resultCount: hits.length, problem };
}

export function failedIntegrity(problem: string | undefined): Check {
  return { kind: "integrity", query: "database file", passed: false, resultCount: 0, problem };
}

/** Snippets put brackets around hits, in the middle of a phrase too. */
function comparable(text: string): string {
  return text.toLowerCase().replace(/[[\]]/g, "");
}
