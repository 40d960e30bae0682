import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { type CodeBlock, codeBlocksOf } from "../../../../generated/support/fences.js";
import { isUnspaced } from "../../../../runtime/text/terms.js";
import type { Section } from "../page.js";
import type { Body } from "../store/format.js";
import type { PageCache } from "../store/page-cache.js";
import type { WeightedTerm } from "./rank.js";
import { WordFilter } from "./word-filter.js";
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

const LENGTH = ceilings.snippet;
/** Two characters, each of which may take two UTF-16 units. */
const LONGEST_PAIR = 4;
/** How far before its first hit a snippet looks for the start of a sentence. */
export const LEAD_IN = 70;
/** A sentence tells a reader more than a line of code with the same words. */
const CODE_WEIGHT = 0.4;
/** A page's own description is the best thing to quote, unless another section fits clearly better. */
const OPENING_WEIGHT = 1.3;
/** An API page's tables describe other pages, or parameters. */
const API_TABLE_WEIGHT = 0.4;
/** On a package's API page, for the section of a member whose whole name is one of the query's words. */
const NAMED_MEMBER_WEIGHT = 2;
/** For a question that asks how to do something. */
const EXAMPLE_WEIGHT = 1.4;

/** Finds a query's terms in pages. */
export class PassageFinder {
  readonly #cache: PageCache;
  readonly #filter: WordFilter;
  readonly #terms: Map<string, WeightedTerm>;
  readonly #wantsCode: boolean;
  /** The concepts of the query's main words. */
  readonly #asked: number[];

  constructor(cache: PageCache, terms: Map<string, WeightedTerm>, wantsCode: boolean) {
    this.#wantsCode = wantsCode;
    this.#asked = [...terms.values()].flatMap(({ concept, isAsked }) => (isAsked ? concept : []));
    this.#cache = cache;
    this.#terms = terms;
    this.#filter = new WordFilter(terms.keys());
  }

  /**
   * A page's sections, the best to quote first. `title` is the passage of its title. Unless `all` are wanted, reading
   * stops at one that shows every word that the title lacks, and passes over those that could hardly do better.
   */
  passages({ sections, symbols }: Body, title: Passage, all: boolean): Passage[] {
    const own = sections.filter(({ borrowed }) => !borrowed);
    const summary = symbols[0]?.summary ?? "";
    const opening = own.find(({ text }) => text && text.startsWith(summary)) ?? own[0];
    const inTitle = title.hits.filter(({ isAsked }) => isAsked).map(({ concept }) => concept);
    const lacking = this.#asked.filter((concept) => !inTitle.includes(concept));
    const passages: Passage[] = [];
    for (const section of opening ? [opening, ...own.filter((other) => other !== opening)] : []) {
      const isApiTable = section !== opening && symbols.length > 0 && section.text.startsWith("|");
      if (!all && isApiTable && passages.some(({ score }) => score > 0)) continue;
      const passage = this.passage(section, inTitle);
      passage.score *= section === opening ? OPENING_WEIGHT : isApiTable ? API_TABLE_WEIGHT : 1;
      if (this.#wantsCode && passage.hits.some(({ inCode }) => inCode)) passage.score *= EXAMPLE_WEIGHT;
      if (symbols.length > 1 && this.#isNamedBy(lacking, section)) passage.score *= NAMED_MEMBER_WEIGHT;
      passages.push(passage);
      const isQuoted = (concept: number): boolean =>
        passage.hits.some((hit) => hit.concept === concept && isShown(hit, passage));
      if (!all && lacking.every(isQuoted)) break;
    }
    return passages.sort((a, b) => b.score - a.score);
  }

  /** `known` are the concepts that the page's title shows. They make no stretch better than another. */
  passage({ headingPath, text: markdown }: Section, known: number[] = []): Passage {
    // A heading may be all that its section says.
    const text = withoutAddresses(markdown || headingPath);
    const hits = this.#hits(text);
    let [score, focus] = [0, 0];
    for (const [first, { start, concept }] of hits.entries()) {
      const stretch = known.includes(concept) ? 0 : stretchScore(hits, first, known);
      if (stretch > score) [score, focus] = [stretch, start];
    }
    return { headingPath, score: score + stretchScore(this.#hits(headingPath), 0, known), text, hits, focus };
  }

  /** A member's heading ends in its name, and a word's last term stands for all of it. */
  #isNamedBy(concepts: number[], { headingPath }: Section): boolean {
    const name = headingPath.slice(headingPath.lastIndexOf(" ") + 1);
    const wanted = this.#terms.get(this.#cache.termsOf(name).at(-1) ?? "");
    return wanted !== undefined && wanted.isAsked && concepts.includes(wanted.concept);
  }

  #hits(text: string): Hit[] {
    const hits: Hit[] = [];
    let code: CodeBlock[] | undefined;
    this.#filter.scan(text, (start, end) => {
      for (const term of this.#cache.termsOf(text.slice(start, end))) {
        const wanted = this.#terms.get(term);
        if (!wanted) continue;
        code ??= codeBlocksOf(text).reverse();
        while ((code.at(-1)?.end ?? end) < start) code.pop();
        const inCode = (code.at(-1)?.start ?? end) <= start;
        const { concept, weight, isAsked } = wanted;
        const hit = { start, end, concept, weight: weight * (inCode ? CODE_WEIGHT : 1), isAsked, inCode };
        hits.push(term.length <= LONGEST_PAIR && isUnspaced(term) ? narrowed(hit, text, term, hits.at(-1)) : hit);
      }
    });
    return hits;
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
  const seen: number[] = [];
  let score = 0;
  for (let index = first; index < hits.length && index < first + LENGTH; index++) {
    const { start, concept, weight } = hits[index] as Hit;
    if (start > limit) break;
    if (known.includes(concept) || seen.includes(concept)) continue;
    seen.push(concept);
    score += weight;
  }
  return score;
}
