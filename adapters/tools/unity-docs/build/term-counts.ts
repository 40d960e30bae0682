import { occurrenceWeight } from "../../../../runtime/text/bm25f.js";
import type { Vocabulary } from "../../../../runtime/text/vocabulary.js";
import { withRoom } from "../../../../runtime/text/typed-arrays.js";
import type { PageField } from "./fields.js";

/** The distinct terms of each page with their weighted frequencies, page after page in two flat lists. */
export class TermCounts {
  terms = new Int32Array(1024);
  frequencies = new Float32Array(1024);
  /** Page `n` has the entries from `starts[n]` up to `starts[n + 1]`. */
  readonly starts = [0];
  readonly #vocabulary: Vocabulary;
  #count = 0;
  /** Each term's latest entry, plus one. */
  #entryOf = new Int32Array(1024);
  #tokens = new Int32Array(1024);
  #tokenCount = 0;

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  addPage(fields: Iterable<[PageField, string[]]>): void {
    for (const [field, texts] of fields) {
      this.#tokenCount = 0;
      for (const text of texts) this.#vocabulary.scan(text, this.#addToken);
      this.#countTokens(occurrenceWeight(field, this.#tokenCount, field.usualLength));
    }
    this.starts.push(this.#count);
  }

  readonly #addToken = (term: number): void => {
    this.#tokens = withRoom(this.#tokens, this.#tokenCount + 1);
    this.#tokens[this.#tokenCount++] = term;
  };

  #countTokens(weight: number): void {
    const pageStart = this.starts.at(-1) as number;
    this.terms = withRoom(this.terms, this.#count + this.#tokenCount);
    this.frequencies = withRoom(this.frequencies, this.#count + this.#tokenCount);
    this.#entryOf = withRoom(this.#entryOf, this.#vocabulary.terms.length);
    for (let index = 0; index < this.#tokenCount; index++) {
      const term = this.#tokens[index] as number;
      if ((this.#entryOf[term] as number) <= pageStart) {
        this.terms[this.#count] = term;
        this.#entryOf[term] = ++this.#count;
      }
      (this.frequencies[(this.#entryOf[term] as number) - 1] as number) += weight;
    }
  }
}
