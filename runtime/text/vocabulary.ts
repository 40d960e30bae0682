import { withRoom } from "../typed-arrays.js";
import { termsOfWord } from "./terms.js";
import { WordTable } from "./word-table.js";
import { scanWords } from "./words.js";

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
    scanWords(text, (start, end, hash) => {
      const word = this.#words.intern(text, start, end, hash);
      if (word === this.#wordCount) this.#learn(text.slice(start, end));
      const last = this.#wordEnds[word + 1] as number;
      for (let index = this.#wordEnds[word] as number; index < last; index++)
        visit(this.#wordTerms[index] as number, start, end);
    });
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
    // V8 keeps a whole text alive for a slice of 13 units or more; a clone lets it go.
    const own = term.length < 13 ? term : structuredClone(term);
    this.#termIds.set(own, this.terms.length);
    return this.terms.push(own) - 1;
  }
}
