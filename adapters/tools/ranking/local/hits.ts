import { TermFilter } from "../../../../runtime/text/term-filter.js";
import { withRoom } from "../../../../runtime/text/typed-arrays.js";
import type { Document, Documents } from "./documents.js";
import type { Term } from "./matches.js";

/** Every place in a document where a term of the task occurs, in the order written. */
export interface Hits {
  positions: Int32Array;
  /** Which term, as an index into the task's. */
  terms: Uint16Array;
}

const NONE: readonly number[] = [];

/** Finds the terms of one task in documents. Make it after they were read, so that it knows their words. */
export class HitFinder {
  readonly #documents: Documents;
  readonly #indexOfTerm: Map<string, number>;
  readonly #filter: TermFilter;
  /** For each word, its place in `#lists` plus one, or 0 until it is met. */
  readonly #listOfWord: Int32Array;
  readonly #lists: (readonly number[])[] = [NONE];
  #positions = new Int32Array(4096);
  #terms = new Uint16Array(4096);

  constructor(terms: readonly Term[], documents: Documents) {
    this.#documents = documents;
    this.#indexOfTerm = new Map(terms.map(({ term }, index) => [term, index]));
    this.#filter = new TermFilter(this.#indexOfTerm.keys());
    this.#listOfWord = new Int32Array(documents.words.size);
  }

  /** The task's terms that a word has. */
  termsOf(word: number): readonly number[] {
    if (word === -1) return NONE;
    return this.#lists[(this.#listOfWord[word] ||= this.#list(word)) - 1] as readonly number[];
  }

  find({ words }: Document): Hits {
    const listOfWord = this.#listOfWord;
    let count = 0;
    for (let position = 0; position < words.length; position++) {
      const word = words[position] as number;
      if (listOfWord[word] === 1) continue;
      const terms = this.termsOf(word);
      if (count + terms.length > this.#terms.length) {
        this.#positions = withRoom(this.#positions, count + terms.length);
        this.#terms = withRoom(this.#terms, count + terms.length);
      }
      for (let index = 0; index < terms.length; index++) {
        this.#positions[count] = position;
        this.#terms[count++] = terms[index] as number;
      }
    }
    return { positions: this.#positions.slice(0, count), terms: this.#terms.slice(0, count) };
  }

  #list(word: number): number {
    if (!this.#documents.words.passes(word, this.#filter)) return 1;
    const list: number[] = [];
    for (const own of this.#documents.termsOf(word)) {
      const term = this.#indexOfTerm.get(own);
      if (term !== undefined && !list.includes(term)) list.push(term);
    }
    return list.length > 0 ? this.#lists.push(list) : 1;
  }
}
