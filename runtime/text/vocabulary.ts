import { termsOfWord } from "./terms.js";
import { scanWords } from "./words.js";

/** Numbers terms in the order met. Each distinct word is split and stemmed once, however often it occurs. */
export class Vocabulary {
  readonly terms: string[] = [];
  readonly #termIds = new Map<string, number>();
  readonly #wordTerms = new Map<string, number[]>();

  /** The id of a term that `scan` has met. */
  idOf(term: string): number | undefined {
    return this.#termIds.get(term);
  }

  /** Visits the id of every term in `text`, in order. */
  scan(text: string, visit: (termId: number) => void): void {
    scanWords(text, (start, end) => {
      for (const termId of this.#termIdsOf(text.slice(start, end))) visit(termId);
    });
  }

  #termIdsOf(word: string): number[] {
    let termIds = this.#wordTerms.get(word);
    if (!termIds) {
      termIds = termsOfWord(word).map((term) => this.#intern(term));
      this.#wordTerms.set(word, termIds);
    }
    return termIds;
  }

  #intern(term: string): number {
    let termId = this.#termIds.get(term);
    if (termId === undefined) {
      termId = this.terms.push(term) - 1;
      this.#termIds.set(term, termId);
    }
    return termId;
  }
}
