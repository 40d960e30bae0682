import { rarity } from "../../../runtime/text/bm25f.js";
import { PRIOR_UNIT } from "../store/format.js";
import { MAX_STRENGTH, type Postings } from "../store/postings.js";
import type { Store } from "../store/store.js";
import type { Concept } from "./query.js";

export interface WeightedTerm {
  concept: number;
  weight: number;
}

export interface Ranking {
  /** Best first. A score is the share of the query that the page answers, scaled by the page's prior. */
  pages: { page: number; score: number }[];
  terms: Map<string, WeightedTerm>;
}

/** A synonym counts for slightly less than the query's own word. */
const SYNONYM = 0.95;
/** What a page gains from a concept's terms other than its best. */
const FURTHER_TERMS = 0.2;
/** How far a page is held back for the words that it lacks altogether. */
const COVERAGE_POWER = 0.2;

/** The best `count` pages of the corpus with index `corpus`, or of all. */
export function rankPages(store: Store, concepts: Concept[], count: number, corpus: number | undefined): Ranking {
  const tally = new Tally(store.pageCount);
  const terms = new Map<string, WeightedTerm>();
  let words = 0;
  let ideal = 0;
  for (const [index, concept] of concepts.entries()) {
    const weighted = weigh(store, concept);
    const isWord = concept.own !== undefined;
    if (isWord) words++;
    if (isWord) ideal += weighted[0]?.weight ?? 0;
    for (const { term, weight, postings } of weighted) {
      if (postings) tally.add(postings, weight, index + 1, isWord);
      if (weight > (terms.get(term)?.weight ?? 0)) terms.set(term, { concept: index, weight });
    }
  }

  const scales = Array.from(
    { length: words + 1 },
    (_, covered) => ((covered + 0.5) / (words + 0.5)) ** COVERAGE_POWER / (ideal * MAX_STRENGTH * PRIOR_UNIT),
  );
  return { pages: tally.best(count, store, corpus, scales), terms };
}

function weigh(
  store: Store,
  { own, others, weight }: Concept,
): { term: string; weight: number; postings?: Postings }[] {
  let ownRarity = Number.POSITIVE_INFINITY;
  return (own === undefined ? others : [own, ...others]).map((term) => {
    const postings = store.postings(term);
    const termRarity = rarity(store.pageCount, postings?.pages.length ?? 0);
    if (term === own) ownRarity = termRarity;
    // A rare synonym of a common word is more telling than the word, but less surely what was meant.
    const credited = Math.min(termRarity, (termRarity + ownRarity) / 2);
    return { term, weight: weight * credited * (term === own ? 1 : SYNONYM), postings };
  });
}

/** Running scores, one slot for each page. */
class Tally {
  readonly #scores: Float32Array;
  readonly #covered: Uint16Array;
  /** The last concept that each page earned, and the most that one of its terms gave. */
  readonly #concept: Uint16Array;
  readonly #earned: Float32Array;

  constructor(pageCount: number) {
    this.#scores = new Float32Array(pageCount);
    this.#covered = new Uint16Array(pageCount);
    this.#concept = new Uint16Array(pageCount);
    this.#earned = new Float32Array(pageCount);
  }

  add({ pages, strengths }: Postings, weight: number, concept: number, isWord: boolean): void {
    for (let index = 0; index < pages.length; index++) {
      const page = pages[index] as number;
      const value = weight * (strengths[index] as number);
      const earned = this.#concept[page] === concept ? (this.#earned[page] as number) : 0;
      if (earned === 0 && isWord) (this.#covered[page] as number)++;
      (this.#scores[page] as number) += value > earned ? value - earned * (1 - FURTHER_TERMS) : value * FURTHER_TERMS;
      this.#concept[page] = concept;
      this.#earned[page] = value > earned ? value : earned;
    }
  }

  best(count: number, { columns }: Store, corpus: number | undefined, scales: number[]): Ranking["pages"] {
    const best: Ranking["pages"] = [];
    let least = 0;
    for (let page = 0; page < this.#scores.length; page++) {
      const sum = this.#scores[page] as number;
      const score = sum * (columns.prior[page] as number) * (scales[this.#covered[page] as number] as number);
      if (!(score > least) || (corpus !== undefined && columns.corpus[page] !== corpus)) continue;
      best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { page, score });
      if (best.length > count) least = best.pop()?.score ?? 0;
    }
    return best;
  }
}
