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

// A search is synchronous, so all can share these arrays, which would otherwise be most of their garbage.
let sharedSlots = new Float32Array(0);
let sharedPages = new Int32Array(0);
let isClear = true;

/** The running score of each page in one search. */
export class Tally {
  /** How many pages have a score. They are the first of `sharedPages`. */
  #count = 0;

  constructor(pageCount: number) {
    if (pageCount >= sharedPages.length || !isClear) {
      sharedSlots = new Float32Array(pageCount * SLOTS);
      // `add` writes one place past the last page that it lists.
      sharedPages = new Int32Array(pageCount + 1);
    }
    isClear = false;
  }

  /** Adds one term. The terms of a concept must come one after another. */
  add({ pages, strengths, count }: Postings, { concept, isWord, floor, weight }: Credit): void {
    const [slots, scored] = [sharedSlots, sharedPages];
    const mark = concept + 1;
    const covers = Number(isWord);
    let scoredCount = this.#count;
    for (let index = 0; index < count; index++) {
      const page = pages[index] as number;
      const at = page * SLOTS;
      const value = weight * ((strengths[index] as number) + floor);
      const latest = slots[at + CONCEPT];
      if (latest === mark) {
        const earned = slots[at + EARNED] as number;
        (slots[at + SUM] as number) += value > earned ? value - earned * (1 - FURTHER_TERMS) : value * FURTHER_TERMS;
        if (value > earned) slots[at + EARNED] = value;
        continue;
      }
      // The page is listed for good only if it is new. A branch here would be mispredicted half of the time.
      scored[scoredCount] = page;
      scoredCount += Number(latest === 0);
      (slots[at + SUM] as number) += value;
      (slots[at + COVERED] as number) += covers;
      slots[at + CONCEPT] = mark;
      slots[at + EARNED] = value;
    }
    this.#count = scoredCount;
  }

  /** Ends the tally with its best `count` pages. A sum is multiplied by its page's prior and `scales[words covered]`. */
  takeBest(count: number, columns: PageColumns, corpus: number | undefined, scales: Float64Array): Scored[] {
    const [slots, scored] = [sharedSlots, sharedPages];
    const { prior } = columns;
    const best: Scored[] = [];
    let least = Number.MIN_VALUE;
    for (let index = this.#count - 1; index >= 0; index--) {
      const page = scored[index] as number;
      const at = page * SLOTS;
      const scale = scales[(slots[at + COVERED] as number) | 0] as number;
      const score = (slots[at + SUM] as number) * (prior[page] as number) * scale;
      slots[at + SUM] = slots[at + COVERED] = slots[at + CONCEPT] = 0;
      if (score >= least && (corpus === undefined || columns.corpus[page] === corpus)) {
        least = admit(best, { page, score }, count) ?? least;
      }
    }
    isClear = true;
    return best;
  }
}

/** Keeps `best` sorted and at most `count` long. Once it is full, returns the score of its last entry. */
function admit(best: Scored[], entry: Scored, count: number): number | undefined {
  const isAhead = ({ score, page }: Scored): boolean => (score - entry.score || entry.page - page) > 0;
  best.splice(best.findLastIndex(isAhead) + 1, 0, entry);
  if (best.length > count) best.pop();
  return best[count - 1]?.score;
}
