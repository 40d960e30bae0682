import { idf } from "../../../../runtime/text/bm25f.js";
import { PRIOR_UNIT } from "../store/format.js";
import type { Library } from "../store/library.js";
import { MAX_STRENGTH } from "../store/postings.js";
import type { Concept } from "./query.js";
import { type Scored, Tally } from "./tally.js";

export interface WeightedTerm {
  concept: number;
  weight: number;
  /** One of the query's main words: not a synonym, a part of a name or a connective. */
  isAsked: boolean;
}

export interface Ranking {
  /** Best first. A score is the share of the query that the page answers, scaled by the page's prior. */
  pages: Scored[];
  /** What each term is worth to a snippet. */
  terms: Map<string, WeightedTerm>;
}

/** A synonym counts for slightly less than the query's own word. */
const SYNONYM = 0.95;
/** A rare synonym of a common word narrows the search more than the word does, but is less surely what was meant. */
const RARER_SYNONYM = 0.4;
/** For a synonym that another of the query's words has already. */
const REPEAT = 0.4;
/** What a page gains by holding the query's own word at all, be it once in a long table. */
const MENTION = MAX_STRENGTH / 10;
/** A snippet should show the query's own words before their synonyms. */
const QUOTED = 0.5;
/** How much a page's score is lowered for the words that it lacks altogether. */
const COVERAGE_POWER = 0.2;

/** The best `count` pages of the corpus with index `corpus`, or of all. */
export function rankPages(library: Library, concepts: Concept[], count: number, corpus: number | undefined): Ranking {
  const tally = new Tally(library.pageCount);
  const terms = new Map<string, WeightedTerm>();
  const asked = new Set(concepts.map(({ own }) => own));
  let words = 0;
  let ideal = 0;
  for (const [concept, { own, others, weight: conceptWeight, isMinor }] of concepts.entries()) {
    const isWord = own !== undefined;
    let ownIdf = Number.POSITIVE_INFINITY;
    for (const term of isWord ? [own, ...others] : others) {
      const postings = library.postings(term);
      const termIdf = idf(library.pageCount, postings.count);
      const isOwn = term === own;
      if (isOwn) {
        ownIdf = termIdf;
        ideal += conceptWeight * termIdf;
        words++;
      }
      const credited = termIdf - Math.max(0, termIdf - ownIdf) * (1 - RARER_SYNONYM);
      const weight = conceptWeight * credited * (isOwn ? 1 : SYNONYM);
      const isRepeat = !isOwn && (asked.has(term) || terms.has(term));
      tally.add(postings, { concept, isWord, floor: isOwn ? MENTION : 0, weight: isRepeat ? weight * REPEAT : weight });
      const isAsked = isOwn && !isMinor;
      if (!isRepeat) terms.set(term, { concept, weight: isAsked ? weight : weight * QUOTED, isAsked });
    }
  }

  const scales = new Float64Array(words + 1).map(
    (_, covered) => ((covered + 0.5) / (words + 0.5)) ** COVERAGE_POWER / (ideal * MAX_STRENGTH * PRIOR_UNIT),
  );
  return { pages: tally.takeBest(count, library.columns, corpus, scales), terms };
}
