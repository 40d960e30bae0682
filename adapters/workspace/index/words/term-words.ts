import { ceilings } from "../../../../generated/word-index/ceilings.js";
import { TermFilter } from "../../../../runtime/text/term-filter.js";
import { termsOfWord } from "../../../../runtime/text/terms.js";
import { withRoom } from "../../../../runtime/text/typed-arrays.js";
import { WordTable } from "../../../../runtime/text/word-table.js";
import { Postings } from "./postings.js";

const ENCODED_DATA = new RegExp(String.raw`^\w{${ceilings.wordLength + 1}}`);
const WORDS_PER_STEP = 50;

/**
 * Leads from a term to the words that have it. Splitting and stemming every word would hold up a first ranking, so a
 * word is split when a term could be among its own, or when there is time.
 */
export class TermWords {
  readonly #table: WordTable;
  readonly #terms = new WordTable();
  readonly #words = new Postings();
  #isSplit = new Uint8Array(1024);
  /** Every word before this one is split. */
  #splitUpTo = 0;

  constructor(table: WordTable) {
    this.#table = table;
  }

  get bytes(): number {
    return this.#terms.bytes + this.#words.bytes + this.#isSplit.length;
  }

  /** For each term, each word as often as it has that term. Good until the next call. */
  wordsWith(terms: readonly string[]): Uint32Array[] {
    if (this.#splitUpTo < this.#table.size) this.#splitFor(terms);
    return terms.map((term) => {
      const { count, ids } = this.#terms.scan(term);
      return count === 1 ? this.#words.get(ids[0] as number) : new Uint32Array(0);
    });
  }

  /** Splits a few more words. False if none was left. */
  splitMore(): boolean {
    const end = Math.min(this.#splitUpTo + WORDS_PER_STEP, this.#table.size);
    if (this.#splitUpTo === end) return false;
    while (this.#splitUpTo < end) this.#split(this.#splitUpTo++);
    return true;
  }

  #splitFor(terms: readonly string[]): void {
    const filter = new TermFilter(terms);
    const table = this.#table;
    for (let word = this.#splitUpTo; word < table.size; word++) {
      // So long a word is mostly encoded data, which `#split` sets aside sooner than the filter reads it.
      if (table.lengthOf(word) > ceilings.wordLength || table.passes(word, filter)) this.#split(word);
    }
  }

  #split(word: number): void {
    this.#isSplit = withRoom(this.#isSplit, word + 1);
    if (this.#isSplit[word]) return;
    this.#isSplit[word] = 1;
    const spelling = this.#table.spell(word);
    if (ENCODED_DATA.test(spelling)) return;
    const { count, ids } = this.#terms.scan(termsOfWord(spelling).join(" "));
    for (let index = 0; index < count; index++) this.#words.add(ids[index] as number, word);
  }
}
