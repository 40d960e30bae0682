import { corpora } from "../page.js";
import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { DISTANCE } from "../symbols/distance.js";
import { typesNamed } from "../symbols/look-ups.js";
import { matchSymbols } from "../symbols/match.js";
import { parseName } from "../symbols/name.js";
import { nearMembers } from "../symbols/near.js";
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

/** Added to the score of a page whose symbol is the whole query, and of one that the query mentions. */
const BONUS = { named: 10, mentioned: 0.25 };
/** A question that names no package is more likely about Unity itself. */
const PACKAGE_WEIGHT = 0.93;
/** With several docsets, so many times the limit are ranked, so that another docset may get a row. */
const CANDIDATES = 2;
const HOW_TO = /^\s*how (?:do|can|to|should|would)\b|\b(?:example|sample) (?:of|code)\b|\bexample\W*$/i;
/** Three or more plain words are no name, which saves a cold start from preparing to read one. */
const SENTENCE = /^\w+(?: \w+){2,}\??$/;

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
  for (const { symbol, bonus } of concepts.length > 0 ? symbolsIn(library, text, names) : []) {
    const { page } = symbol;
    if (corpus !== undefined && library.columns.corpus[page] !== corpus) continue;
    found.set(page, { page, symbol, score: (found.get(page)?.score ?? least) + bonus });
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

function symbolsIn(library: Library, text: string, names: string[]): { symbol: StoredSymbol; bonus: number }[] {
  const whole = SENTENCE.test(text) ? undefined : symbolNamed(library, text);
  if (whole) return [{ symbol: whole, bonus: BONUS.named }];
  return names.flatMap((name) => {
    const symbol = symbolNamed(library, name) ?? renamedMember(library, name);
    return symbol ? { symbol, bonus: BONUS.mentioned } : [];
  });
}

function symbolNamed(library: Library, name: string): StoredSymbol | undefined {
  const [match] = matchSymbols(library, name);
  // A lone word is a name only if it is a type's, letter for letter.
  return match && (match.reading.segments.length > 1 || match.distance < DISTANCE.otherCase) ? match : undefined;
}

/** A member that was renamed is still asked for by its old name. */
function renamedMember(library: Library, name: string): StoredSymbol | undefined {
  const segments = parseName(name)?.segments ?? [];
  const member = segments.pop();
  return member && nearMembers(library, typesNamed(library, segments), member)[0];
}
