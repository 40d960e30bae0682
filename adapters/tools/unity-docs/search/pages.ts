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
}

/** Added to the score of a page whose symbol is the whole query, and of one that the query mentions. */
const BONUS = { named: 10, mentioned: 0.25 };
/** How fast a docset's later pages lose ground to the first pages of the others. */
const CROWDING = 0.1;
/** With several docsets, so many times the limit are ranked, as crowding may reorder them. */
const CANDIDATES = 3;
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
  const found = new Map<number, FoundPage>(
    uncrowded(library, pages)
      .slice(0, limit)
      .map((page) => [page.page, page]),
  );
  const least = [...found.values()].at(-1)?.score ?? 0;
  for (const { symbol, bonus } of concepts.length > 0 ? symbolsIn(library, text, names) : []) {
    const { page } = symbol;
    if (corpus !== undefined && library.columns.corpus[page] !== corpus) continue;
    found.set(page, { page, symbol, score: (found.get(page)?.score ?? least) + bonus });
  }
  return { pages: [...found.values()].sort((a, b) => b.score - a.score).slice(0, limit), terms };
}

/** Unity's docs have so many fair answers to anything that they would leave no room for a package's one good one. */
function uncrowded(library: Library, pages: Scored[]): Scored[] {
  const earlier = new Map<object, number>();
  return pages
    .map(({ page, score }) => {
      const docset = library.docsetOf(page);
      const place = earlier.get(docset) ?? 0;
      earlier.set(docset, place + 1);
      return { page, score: library.docsets.length > 1 ? score / (1 + CROWDING * place) : score };
    })
    .sort((a, b) => b.score - a.score);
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
