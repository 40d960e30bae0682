import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { isUnspaced } from "../../../../runtime/text/terms.js";
import type { Vocabulary } from "../../../../runtime/text/vocabulary.js";
import type { Section } from "../page.js";
import type { WeightedTerm } from "./rank.js";
import { withoutAddresses } from "./words.js";

interface Hit extends WeightedTerm {
  start: number;
  end: number;
}

/** The stretch of one section that answers the query best. */
export interface Passage {
  headingPath: string;
  /** 0 if the section adds none of the query's terms to the title's. */
  score: number;
  text: string;
  hits: Hit[];
  /** Where the stretch starts. */
  focus: number;
}

const LENGTH = ceilings.snippet;
/** How far before its first hit a snippet looks for the start of a sentence. */
const LEAD_IN = 70;
const FENCE = "```";
/** A sentence tells a reader more than a line of code with the same words. */
const CODE_WEIGHT = 0.4;
const SENTENCE_START = /^.*(?:\n|[.!?] |[。！？])/s;
const MARKUP = /```\w*|`|\|(?:-+\|)+|(?<=\n|^)\| | \|(?=\n|$)/g;

/** Finds and marks a query's terms in text. */
export class Highlighter {
  readonly #vocabulary: Vocabulary;
  readonly #terms: Map<string, WeightedTerm>;

  constructor(vocabulary: Vocabulary, terms: Map<string, WeightedTerm>) {
    this.#vocabulary = vocabulary;
    this.#terms = terms;
  }

  /** `shown` are the hits in the page's title. The query's words among them make no stretch better than another. */
  passage({ headingPath, text: markdown }: Section, shown: Hit[] = []): Passage {
    const text = withoutAddresses(markdown);
    const hits = this.#hits(text);
    const known = shown.flatMap(({ concept, isAsked }) => (isAsked ? [concept] : []));
    let [score, focus] = [0, 0];
    for (const [first, { start, concept }] of hits.entries()) {
      const stretch = known.includes(concept) ? 0 : stretchScore(hits, first, known);
      if (stretch > score) [score, focus] = [stretch, start];
    }
    return { headingPath, score: score + stretchScore(this.#hits(headingPath), 0, known), text, hits, focus };
  }

  #hits(text: string): Hit[] {
    const hits: Hit[] = [];
    const { terms } = this.#vocabulary;
    let nextFence = text.indexOf(FENCE);
    let inCode = false;
    this.#vocabulary.scan(text, (termId, start, end) => {
      const term = terms[termId] as string;
      const wanted = this.#terms.get(term);
      if (!wanted) return;
      for (; nextFence >= 0 && nextFence < start; inCode = !inCode) nextFence = text.indexOf(FENCE, nextFence + 3);
      const { concept, weight, isAsked } = wanted;
      const hit = { start, end, concept, weight: weight * (inCode ? CODE_WEIGHT : 1), isAsked };
      hits.push(isUnspaced(term) ? narrowed(hit, text, term, hits.at(-1)) : hit);
    });
    return hits;
  }
}

/** A "word" of Chinese runs to the next punctuation mark, and the hit is two characters of it. */
function narrowed(hit: Hit, text: string, term: string, previous: Hit | undefined): Hit {
  const from = Math.max(hit.start, (previous?.start ?? -1) + 1);
  const offset = text.slice(from, Math.min(hit.end, from + LENGTH * 10)).indexOf(term);
  return offset < 0 ? hit : { ...hit, start: from + offset, end: from + offset + term.length };
}

/** The weight of the distinct concepts that a snippet from `hits[first]` would show. */
function stretchScore(hits: Hit[], first: number, known: number[]): number {
  const limit = (hits[first]?.start ?? 0) + LENGTH - LEAD_IN;
  const seen = [...known];
  let score = 0;
  for (let index = first; index < hits.length && index < first + LENGTH; index++) {
    const { start, concept, weight } = hits[index] as Hit;
    if (start > limit) break;
    if (seen.includes(concept)) continue;
    seen.push(concept);
    score += weight;
  }
  return score;
}

export function showsHit({ hits, focus }: Passage): boolean {
  return hits.some(({ start }) => start >= focus && start <= focus + LENGTH - LEAD_IN);
}

/** Synonyms are marked only where the query's own words are absent, to show why the text is quoted. */
function toMark(hits: Hit[]): Hit[] {
  const asked = hits.filter(({ isAsked }) => isAsked);
  return asked.length > 0 ? asked : hits;
}

/** One line of plain text, with hits in `[ ]` and an ellipsis where a sentence was cut. */
export function snippetOf({ text, hits, focus }: Passage): string {
  const earliest = Math.max(0, focus - LEAD_IN);
  const before = text.slice(earliest, focus);
  const sentence = SENTENCE_START.exec(before)?.[0].length ?? (earliest === 0 ? 0 : undefined);
  const start = earliest + (sentence ?? before.indexOf(" ") + 1);
  let end = Math.min(text.length, start + LENGTH);
  if (end < text.length && text.lastIndexOf(" ", end) > start + LENGTH - LEAD_IN / 2) end = text.lastIndexOf(" ", end);
  const fence = start + text.slice(start, end).indexOf(`\n${FENCE}`);
  if (fence > focus && !hits.some((hit) => hit.start > fence && hit.start < end)) end = fence;

  let marked = "";
  let at = start;
  for (const hit of toMark(hits.filter((hit) => hit.end > start && hit.start < end))) {
    if (hit.end <= at) continue;
    const hitEnd = Math.min(hit.end, end + LEAD_IN);
    const joinsPrevious = marked !== "" && hit.start <= at;
    marked = joinsPrevious ? marked.slice(0, -1) : `${marked}${text.slice(at, hit.start)}[`;
    marked += `${text.slice(Math.max(at, hit.start), hitEnd)}]`;
    at = hitEnd;
  }
  const line = (marked + text.slice(at, end)).replace(MARKUP, "").replace(/\s+/g, " ").trim().toWellFormed();
  return `${sentence === undefined ? "…" : ""}${line}${Math.max(at, end) < text.length ? "…" : ""}`;
}
