import { withRoom } from "./typed-arrays.js";
import { termsOfWord } from "./terms.js";
import { WordTable } from "./word-table.js";

/** Numbers terms in the order met. Each distinct word is split and stemmed once, however often it occurs. */
export class Vocabulary {
  readonly terms: string[] = [];
  readonly #termIds = new Map<string, number>();
  readonly #words = new WordTable();
  #wordCount = 0;
  /** The terms of word `w` are `#wordTerms[#wordEnds[w]]` up to `#wordTerms[#wordEnds[w + 1]]`. */
  #wordEnds = new Int32Array(1024);
  #wordTerms = new Int32Array(1024);

  /** The id of a term that `scan` has met. */
  idOf(term: string): number | undefined {
    return this.#termIds.get(term);
  }

  /** Visits the id of every term in `text`, in order. */
  scan(text: string, visit: (termId: number, wordStart: number, wordEnd: number) => void): void {
    const { count, ids, starts } = this.#words.scan(text);
    if (this.#wordCount < this.#words.size) {
      for (const word of this.#words.spell(this.#wordCount, this.#words.size).split(" ")) this.#learn(word);
    }
    for (let place = 0; place < count; place++) {
      const word = ids[place] as number;
      const start = starts[place] as number;
      const end = start + this.#words.lengthOf(word);
      const last = this.#wordEnds[word + 1] as number;
      for (let index = this.#wordEnds[word] as number; index < last; index++) {
        visit(this.#wordTerms[index] as number, start, end);
      }
    }
  }

  #learn(word: string): void {
    const terms = termsOfWord(word);
    let end = this.#wordEnds[this.#wordCount++] as number;
    this.#wordTerms = withRoom(this.#wordTerms, end + terms.length);
    for (const term of terms) this.#wordTerms[end++] = this.#termIds.get(term) ?? this.#add(term);
    this.#wordEnds = withRoom(this.#wordEnds, this.#wordCount + 1);
    this.#wordEnds[this.#wordCount] = end;
  }

  #add(term: string): number {
    this.#termIds.set(term, this.terms.length);
    return this.terms.push(term) - 1;
  }
}
