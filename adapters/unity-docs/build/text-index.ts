import { occurrenceWeight, saturate } from "../../../runtime/text/bm25f.js";
import { Vocabulary } from "../../../runtime/text/vocabulary.js";
import { withRoom } from "../../../runtime/typed-arrays.js";
import { corpora, type Page } from "../page.js";
import type { PageColumns } from "../store/format.js";
import { encodePostings, MAX_STRENGTH } from "../store/postings.js";
import { FIELDS, type FieldName, fieldTexts, HALFWAY, priorOf, type Standing } from "./weights.js";

interface Passage {
  field: FieldName;
  start: number;
  end: number;
}

/** What is known of a page id, from the page itself and from links to it. */
interface Document extends Standing {
  passages: Passage[];
}

/** Scores every page for every term that it holds, with BM25F, so that a search only has to add. */
export class TextIndex {
  readonly #vocabulary = new Vocabulary();
  readonly #byId = new Map<string, Document>();
  readonly #pages: Document[] = [];
  /** The term ids of all passages, end to end. */
  #tokens = new Int32Array(1 << 16);
  #tokenCount = 0;

  add(page: Page): void {
    const document = Object.assign(this.#document(page.id), { kind: page.kind, obsolete: page.obsolete });
    this.#pages.push(document);
    for (const [field, texts] of fieldTexts(page)) this.#addPassage(document, field, texts);
    document.characters = page.sections.reduce((sum, { text }) => sum + text.length, 0);
    for (const { pageId, text } of page.links ?? []) {
      const target = this.#document(pageId);
      if (page.kind === "manual_page") target.manualLinks++;
      else target.otherLinks++;
      this.#addPassage(target, "links", [text]);
    }
  }

  columns(): PageColumns {
    return {
      corpus: Uint8Array.from(this.#pages, ({ id }) => corpora.findIndex((corpus) => id.startsWith(`${corpus}/`))),
      prior: Uint8Array.from(this.#pages, (page) => priorOf(page, this.#byId)),
    };
  }

  /** Each term with its encoded postings, in the terms' order. */
  *rows(): Generator<[string, Uint8Array]> {
    const { terms } = this.#vocabulary;
    const starts = new Uint32Array(terms.length + 1);
    this.#visitPostings((term) => (starts[term + 1] as number)++);
    for (let term = 0; term < terms.length; term++) (starts[term + 1] as number) += starts[term] as number;

    const ends = starts.slice();
    const pages = new Uint32Array(starts[terms.length] as number);
    const strengths = new Uint8Array(pages.length);
    this.#visitPostings((term, page, frequency) => {
      const at = (ends[term] as number)++;
      pages[at] = page;
      strengths[at] = Math.ceil(MAX_STRENGTH * saturate(frequency, HALFWAY));
    });

    for (const term of terms.toSorted()) {
      const id = this.#vocabulary.idOf(term) as number;
      const [start, end] = [starts[id] as number, ends[id] as number];
      if (end > start) yield [term, encodePostings(pages.subarray(start, end), strengths.subarray(start, end))];
    }
  }

  #visitPostings(visit: (term: number, page: number, frequency: number) => void): void {
    const tokens = this.#tokens;
    const frequencies = new Float32Array(this.#vocabulary.terms.length);
    const held = new Int32Array(frequencies.length);
    this.#pages.forEach(({ passages }, page) => {
      const lengths: Partial<Record<FieldName, number>> = {};
      for (const { field, start, end } of passages) lengths[field] = (lengths[field] ?? 0) + end - start;
      let count = 0;
      for (const { field, start, end } of passages) {
        const weight = occurrenceWeight(FIELDS[field], lengths[field] as number, FIELDS[field].usualLength);
        for (let at = start; at < end; at++) {
          const term = tokens[at] as number;
          if (frequencies[term] === 0) held[count++] = term;
          (frequencies[term] as number) += weight;
        }
      }
      for (const term of held.subarray(0, count)) {
        visit(term, page, frequencies[term] as number);
        frequencies[term] = 0;
      }
    });
  }

  #document(id: string): Document {
    const document = this.#byId.get(id) ?? { id, passages: [], manualLinks: 0, otherLinks: 0, characters: 0 };
    this.#byId.set(id, document);
    return document;
  }

  #addPassage(document: Document, field: FieldName, texts: string[]): void {
    const start = this.#tokenCount;
    for (const text of texts) this.#vocabulary.scan(text, this.#addToken);
    if (this.#tokenCount > start) document.passages.push({ field, start, end: this.#tokenCount });
  }

  readonly #addToken = (term: number): void => {
    if (this.#tokenCount === this.#tokens.length) this.#tokens = withRoom(this.#tokens, this.#tokenCount + 1);
    this.#tokens[this.#tokenCount++] = term;
  };
}
