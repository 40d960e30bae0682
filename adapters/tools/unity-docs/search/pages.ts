import { corpora } from "../page.js";
import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { mentionedSymbols } from "./mentions.js";
import { readQuery } from "./query.js";
import { rankPages, type WeightedTerm } from "./rank.js";
import type { Scored } from "./tally.js";

export interface FoundPage extends Scored {
  /** The symbol of this page that the query names. */
  symbol?: StoredSymbol;
}

export interface FoundPages {
  /** Best first. */
  pages: FoundPage[];
  terms: Map<string, WeightedTerm>;
  /** The query asks how to do something, so code answers it best. */
  isHowTo: boolean;
}

/** Added to the score of a page whose symbol the query names, by the form in which it does. */
const BONUS = { whole: 10, dotted: 0.25, apart: 0.15 };
/** A question that names no package is more likely about Unity itself. */
const PACKAGE_WEIGHT = 0.93;
/** With several docsets, so many times the limit are ranked, so that another docset may get a row. */
const CANDIDATES = 2;
const HOW_TO = /^\s*how (?:do|can|to|should|would)\b|\b(?:example|sample) (?:of|code)\b|\bexample\W*$/i;

export function findBestPages(library: Library, text: string, limit: number, corpus: number | undefined): FoundPages {
  const { concepts, names } = readQuery(text, library);
  const { pages, terms } = rankPages(
    library,
    concepts,
    library.docsets.length > 1 ? limit * CANDIDATES : limit,
    corpus,
  );
  const found = new Map<number, FoundPage>(bestAcrossDocsets(library, pages, limit).map((page) => [page.page, page]));
  const least = [...found.values()].at(-1)?.score ?? 0;
  for (const { symbol, form } of concepts.length > 0 ? mentionedSymbols(library, text, names) : []) {
    const { page } = symbol;
    if (corpus !== undefined && library.columns.corpus[page] !== corpus) continue;
    found.set(page, { page, symbol, score: (found.get(page)?.score ?? least) + BONUS[form] });
  }
  return {
    pages: [...found.values()].sort((a, b) => b.score - a.score).slice(0, limit),
    terms,
    isHowTo: HOW_TO.test(text),
  };
}

/** Unity's docs have so many fair answers to anything that they could leave no room for a package's one good one. */
function bestAcrossDocsets(library: Library, ranked: Scored[], limit: number): Scored[] {
  const isPackage = (page: number): boolean => corpora[library.columns.corpus[page] as number] === "Package";
  const pages = ranked
    .map(({ page, score }) => ({ page, score: isPackage(page) ? score * PACKAGE_WEIGHT : score }))
    .sort((a, b) => b.score - a.score);
  const best = pages.slice(0, limit);
  const other = pages.findIndex(({ page }) => library.docsetOf(page) !== library.docsetOf(pages[0]?.page ?? 0));
  const fromOtherDocset = limit > 1 && other >= limit ? pages[other] : undefined;
  return fromOtherDocset ? best.with(-1, fromOtherDocset) : best;
}
