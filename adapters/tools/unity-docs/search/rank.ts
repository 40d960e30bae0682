import { idf } from "../../../../runtime/text/bm25f.js";
import { PRIOR_UNIT } from "../store/format.js";
import { MAX_STRENGTH, type Postings } from "../store/postings.js";
import type { Store } from "../store/store.js";
import type { Concept } from "./query.js";
import { type Scored, Tally } from "./tally.js";

export interface WeightedTerm {
  concept: number;
  weight: number;
  /** One of the query's telling words, not a synonym or a part of one. */
  isAsked: boolean;
}

export interface Ranking {
  /** Best first. A score is the share of the query that the page answers, scaled by the page's prior. */
  pages: Scored[];
  /** What each term is worth to a snippet. */
  terms: Map<string, WeightedTerm>;
}

interface Alternative {
  term: string;
  weight: number;
  postings: Postings | undefined;
}

/** A synonym counts for slightly less than the query's own word. */
const SYNONYM = 0.95;
/** A rare synonym of a common word is more telling than the word, but less surely what was meant. */
const RARER_SYNONYM = 0.4;
/** For a synonym that another of the query's words has claimed already. */
const REPEAT = 0.4;
/** What a page gains by holding the query's own word at all, be it once in a long table. */
const MENTION = MAX_STRENGTH / 10;
/** A snippet should show the query's own words before their synonyms. */
const QUOTED = 0.5;
/** How far a page is held back for the words that it lacks altogether. */
const COVERAGE_POWER = 0.2;

/** The best `count` pages of the corpus with index `corpus`, or of all. */
export function rankPages(store: Store, concepts: Concept[], count: number, corpus: number | undefined): Ranking {
  const tally = new Tally(store.pageCount);
  const terms = new Map<string, WeightedTerm>();
  const asked = new Set(concepts.map(({ own }) => own));
  let words = 0;
  let ideal = 0;
  for (const [index, concept] of concepts.entries()) {
    const weighted = weigh(store, concept);
    const isWord = concept.own !== undefined;
    if (isWord) words++;
    if (isWord) ideal += weighted[0]?.weight ?? 0;
    for (const { term, weight, postings } of weighted) {
      const isOwn = term === concept.own;
      const isRepeat = !isOwn && (asked.has(term) || terms.has(term));
      const floor = isOwn ? MENTION : 0;
      if (postings) tally.add(postings, { concept: index, isWord, floor, weight: isRepeat ? weight * REPEAT : weight });
      if (isRepeat) continue;
      const isAsked = isOwn && !concept.isMinor;
      terms.set(term, { concept: index, weight: isAsked ? weight : weight * QUOTED, isAsked });
    }
  }

  const scales = Float64Array.from(
    { length: words + 1 },
    (_, covered) => ((covered + 0.5) / (words + 0.5)) ** COVERAGE_POWER / (ideal * MAX_STRENGTH * PRIOR_UNIT),
  );
  return { pages: tally.best(count, store.columns, corpus, scales), terms };
}

function weigh(store: Store, { own, others, weight }: Concept): Alternative[] {
  let ownIdf: number | undefined;
  return (own === undefined ? others : [own, ...others]).map((term) => {
    const postings = store.postings(term);
    const termIdf = idf(store.pageCount, postings?.pages.length ?? 0);
    if (term === own) ownIdf = termIdf;
    const credited = termIdf - Math.max(0, termIdf - (ownIdf ?? termIdf)) * (1 - RARER_SYNONYM);
    return { term, weight: weight * credited * (term === own ? 1 : SYNONYM), postings };
  });
}
