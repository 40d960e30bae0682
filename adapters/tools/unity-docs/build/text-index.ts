import { saturate } from "../../../../runtime/text/bm25f.js";
import { Vocabulary } from "../../../../runtime/text/vocabulary.js";
import { addToGroup } from "../group-by.js";
import type { Page } from "../page.js";
import { encodePostings, MAX_STRENGTH } from "../store/postings.js";
import { FIELDS, fieldsOf, K1 } from "./fields.js";
import { TermCounts } from "./term-counts.js";

/** Scores every page for every term that it holds, with BM25F, so that a search only has to add. */
export class TextIndex {
  readonly #vocabulary = new Vocabulary();
  readonly #own = new TermCounts(this.#vocabulary);
  readonly #pageIds: string[] = [];
  /** By the page that they lead to. A page's are known only once every page is read. */
  readonly #linkTexts = new Map<string, string[]>();

  add(page: Page): void {
    this.#pageIds.push(page.id);
    this.#own.addPage(fieldsOf(page));
    for (const { pageId, text } of page.links ?? []) {
      if (text) addToGroup(this.#linkTexts, pageId, text);
    }
  }

  has(term: string): boolean {
    return this.#vocabulary.idOf(term) !== undefined;
  }

  /** Each term with its encoded postings, in the terms' order. */
  *rows(): Generator<[string, Uint8Array]> {
    const linked = new TermCounts(this.#vocabulary);
    for (const id of this.#pageIds) linked.addPage([[FIELDS.links, this.#linkTexts.get(id) ?? []]]);
    const { terms } = this.#vocabulary;
    const { starts, ends, pages, frequencies } = invert([this.#own, linked], terms.length, this.#pageIds.length);
    const strengths = new Uint8Array(pages.length);
    for (let at = 0; at < pages.length; at++) {
      strengths[at] = Math.ceil(MAX_STRENGTH * saturate(frequencies[at] as number, K1));
    }
    for (const term of terms.toSorted()) {
      const id = this.#vocabulary.idOf(term) as number;
      yield [term, encodePostings(pages.subarray(starts[id], ends[id]), strengths.subarray(starts[id], ends[id]))];
    }
  }
}

interface Inverted {
  /** Term `t` has the entries from `starts[t]` up to `ends[t]`, in the order of their pages. */
  starts: Uint32Array;
  ends: Uint32Array;
  pages: Uint32Array;
  frequencies: Float32Array;
}

/** A counting sort by term. A page's frequencies from several `parts` are summed. */
function invert(parts: TermCounts[], termCount: number, pageCount: number): Inverted {
  const starts = new Uint32Array(termCount + 1);
  for (const part of parts) {
    const count = part.starts[pageCount] as number;
    for (let entry = 0; entry < count; entry++) (starts[(part.terms[entry] as number) + 1] as number)++;
  }
  for (let term = 0; term < termCount; term++) (starts[term + 1] as number) += starts[term] as number;

  const ends = starts.slice();
  const pages = new Uint32Array(starts[termCount] as number);
  const frequencies = new Float32Array(pages.length);
  for (let page = 0; page < pageCount; page++) {
    for (const part of parts) {
      for (let entry = part.starts[page] as number; entry < (part.starts[page + 1] as number); entry++) {
        const term = part.terms[entry] as number;
        let at = (ends[term] as number) - 1;
        if (at < (starts[term] as number) || pages[at] !== page) at = (ends[term] as number)++;
        pages[at] = page;
        (frequencies[at] as number) += part.frequencies[entry] as number;
      }
    }
  }
  return { starts, ends, pages, frequencies };
}
