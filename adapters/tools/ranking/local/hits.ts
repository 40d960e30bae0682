import { withRoom } from "../../../../runtime/text/typed-arrays.js";
import type { Vocabulary } from "../../../../runtime/text/vocabulary.js";
import type { Document } from "./documents.js";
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
  readonly #vocabulary: Vocabulary;
  readonly #indexOfTerm: Map<number | undefined, number>;
  /** For each word, its place in `#lists` plus one, or 0 until it is met. */
  readonly #listOfWord: Int32Array;
  readonly #lists: (readonly number[])[] = [NONE];
  #positions = new Int32Array(4096);
  #terms = new Uint16Array(4096);

  constructor(terms: readonly Term[], vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
    this.#indexOfTerm = new Map(terms.map(({ term }, index) => [vocabulary.idOf(term), index]));
    this.#listOfWord = new Int32Array(vocabulary.wordCount);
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
    let list: number[] | undefined;
    this.#vocabulary.visitTerms(word, (id) => {
      const term = this.#indexOfTerm.get(id);
      if (term !== undefined && !list?.includes(term)) (list ??= []).push(term);
    });
    return list ? this.#lists.push(list) : 1;
  }
}
