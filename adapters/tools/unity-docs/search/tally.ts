import { withRoom } from "../../../../runtime/text/typed-arrays.js";
import type { PageColumns } from "../store/format.js";
import type { Postings } from "../store/postings.js";

export interface Scored {
  page: number;
  score: number;
}

/** How one term counts. */
interface Credit {
  concept: number;
  /** The concept is one of the query's words, not a phrase. */
  isWord: boolean;
  /** Added to every strength. */
  floor: number;
  weight: number;
}

/** What a page gains from a concept's terms other than its best. */
const FURTHER_TERMS = 0.2;

/** A page's slots: its sum, how many of the query's words it has, its latest concept and the most that gave. */
const SUM = 0;
const COVERED = 1;
const CONCEPT = 2;
const EARNED = 3;
const SLOTS = 4;

/** A search is synchronous, so all can share one array, which would otherwise be most of their garbage. */
let shared = new Float32Array(0);

/** The running score of each page in one search. */
export class Tally {
  readonly #slots: Float32Array;

  constructor(pageCount: number) {
    shared = withRoom(shared, pageCount * SLOTS);
    this.#slots = shared.subarray(0, pageCount * SLOTS).fill(0);
  }

  /** Adds one term. The terms of a concept must come one after another. */
  add({ pages, strengths }: Postings, { concept, isWord, floor, weight }: Credit): void {
    const slots = this.#slots;
    for (let index = 0; index < pages.length; index++) {
      const at = (pages[index] as number) * SLOTS;
      const value = weight * ((strengths[index] as number) + floor);
      const earned = slots[at + CONCEPT] === concept ? (slots[at + EARNED] as number) : 0;
      if (earned === 0 && isWord) (slots[at + COVERED] as number)++;
      (slots[at + SUM] as number) += value > earned ? value - earned * (1 - FURTHER_TERMS) : value * FURTHER_TERMS;
      slots[at + CONCEPT] = concept;
      slots[at + EARNED] = value > earned ? value : earned;
    }
  }

  /** The best `count` pages. A sum is multiplied by its page's prior and by `scales[words covered]`. */
  best(count: number, columns: PageColumns, corpus: number | undefined, scales: Float64Array): Scored[] {
    const slots = this.#slots;
    const { prior } = columns;
    const best: Scored[] = [];
    let least = 0;
    for (let page = 0; page < prior.length; page++) {
      const sum = slots[page * SLOTS + SUM] as number;
      if (sum === 0) continue;
      const score = sum * (prior[page] as number) * (scales[(slots[page * SLOTS + COVERED] as number) | 0] as number);
      if (score > least && (corpus === undefined || columns.corpus[page] === corpus)) {
        least = admit(best, { page, score }, count);
      }
    }
    return best;
  }
}

/** Keeps `best` sorted and at most `count` long, and returns the score that the next entry must beat. */
function admit(best: Scored[], entry: Scored, count: number): number {
  best.splice(best.findLastIndex(({ score }) => score >= entry.score) + 1, 0, entry);
  best.splice(count);
  return best[count - 1]?.score ?? 0;
}
