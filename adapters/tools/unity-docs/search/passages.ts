import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { type CodeBlock, codeBlocksOf } from "../../../../generated/support/fences.js";
import { isUnspaced } from "../../../../runtime/text/terms.js";
import { withRoom } from "../../../../runtime/text/typed-arrays.js";
import type { Vocabulary } from "../../../../runtime/text/vocabulary.js";
import type { Section } from "../page.js";
import type { Body } from "../store/format.js";
import type { WeightedTerm } from "./rank.js";
import { withoutAddresses } from "./words.js";

export interface Hit extends WeightedTerm {
  start: number;
  end: number;
  inCode: boolean;
}

/** A section, and the stretch of it that answers the query best. */
export interface Passage {
  headingPath: string;
  /** 0 if the section adds none of the query's terms to the title's. */
  score: number;
  text: string;
  hits: Hit[];
  /** Where the stretch starts. */
  focus: number;
}

interface WantedTerm extends WeightedTerm {
  term: string;
  /** Two characters of an unspaced script. */
  isPair: boolean;
}

const LENGTH = ceilings.snippet;
/** How far before its first hit a snippet looks for the start of a sentence. */
export const LEAD_IN = 70;
/** A sentence tells a reader more than a line of code with the same words. */
const CODE_WEIGHT = 0.4;
/** A page's own description is the best thing to quote, unless another section fits clearly better. */
const OPENING_WEIGHT = 1.3;
/** An API page's tables describe other pages, or parameters. */
const API_TABLE_WEIGHT = 0.4;
/** For a question that asks how to do something. */
const EXAMPLE_WEIGHT = 1.4;

const UNSEEN = 0;
const UNWANTED = -1;
/**
 * By the vocabulary's id: a term's place in the finder's `#met` plus one. It spares a look-up by name for every word of
 * a page. A search is synchronous, so each finder takes it over from the last.
 */
let places = new Int32Array(0);

/** Finds a query's terms in pages. */
export class PassageFinder {
  readonly #vocabulary: Vocabulary;
  readonly #terms: Map<string, WeightedTerm>;
  readonly #wantsCode: boolean;
  /** The concepts of the query's telling words. */
  readonly #asked: number[];
  readonly #met: WantedTerm[] = [];

  constructor(vocabulary: Vocabulary, terms: Map<string, WeightedTerm>, wantsCode: boolean) {
    this.#wantsCode = wantsCode;
    this.#asked = [...terms.values()].flatMap(({ concept, isAsked }) => (isAsked ? concept : []));
    this.#vocabulary = vocabulary;
    this.#terms = terms;
    places.fill(UNSEEN);
  }

  /**
   * A page's sections, the best to quote first. `title` is the passage of its title. Unless `all` are wanted, reading
   * stops at one that shows every word that the title lacks, and passes over those that could hardly do better.
   */
  passages({ sections, symbols }: Body, title: Passage, all: boolean): Passage[] {
    const own = sections.filter(({ borrowed }) => !borrowed);
    const summary = symbols[0]?.summary ?? "";
    const opening = own.find(({ text }) => text && text.startsWith(summary)) ?? own[0];
    const lacking = this.#asked.filter((concept) => !title.hits.some((hit) => hit.isAsked && hit.concept === concept));
    const passages: Passage[] = [];
    for (const section of opening ? [opening, ...own.filter((other) => other !== opening)] : []) {
      const isApiTable = section !== opening && symbols.length > 0 && section.text.startsWith("|");
      if (!all && isApiTable && passages.some(({ score }) => score > 0)) continue;
      const passage = this.passage(section, title.hits);
      passage.score *= section === opening ? OPENING_WEIGHT : isApiTable ? API_TABLE_WEIGHT : 1;
      if (this.#wantsCode && passage.hits.some(({ inCode }) => inCode)) passage.score *= EXAMPLE_WEIGHT;
      passages.push(passage);
      if (
        !all &&
        lacking.every((concept) => passage.hits.some((hit) => hit.concept === concept && isShown(hit, passage)))
      )
        break;
    }
    return passages.sort((a, b) => b.score - a.score);
  }

  /** `shown` are the hits in the page's title. The query's words among them make no stretch better than another. */
  passage({ headingPath, text: markdown }: Section, shown: Hit[] = []): Passage {
    // A heading may be all that its section says.
    const text = withoutAddresses(markdown || headingPath);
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
    let code: CodeBlock[] | undefined;
    this.#vocabulary.scan(text, (termId, start, end) => {
      const place = places[termId] ?? UNSEEN;
      const wanted = place === UNWANTED ? undefined : place === UNSEEN ? this.#meet(termId) : this.#met[place - 1];
      if (!wanted) return;
      code ??= codeBlocksOf(text).reverse();
      while ((code.at(-1)?.end ?? end) < start) code.pop();
      const inCode = (code.at(-1)?.start ?? end) <= start;
      const { concept, weight, isAsked } = wanted;
      const hit = { start, end, concept, weight: weight * (inCode ? CODE_WEIGHT : 1), isAsked, inCode };
      hits.push(wanted.isPair ? narrowed(hit, text, wanted.term, hits.at(-1)) : hit);
    });
    return hits;
  }

  #meet(termId: number): WantedTerm | undefined {
    const term = this.#vocabulary.terms[termId] as string;
    const wanted = this.#terms.get(term);
    places = withRoom(places, termId + 1);
    places[termId] = wanted ? this.#met.push({ ...wanted, term, isPair: isUnspaced(term) }) : UNWANTED;
    return wanted && this.#met.at(-1);
  }
}

/** Whether the snippet of `passage` would hold the hit. */
export function isShown({ start }: Hit, { focus }: Passage): boolean {
  return start >= focus && start <= focus + LENGTH - LEAD_IN;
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
