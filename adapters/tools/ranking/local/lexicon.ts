import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import { rootOfTerm, termsOfWord } from "../../../../runtime/text/terms.js";
import { WordTable } from "../../../../runtime/text/word-table.js";
import { withRoom } from "../../../../runtime/text/typed-arrays.js";

const BLOB = new RegExp(String.raw`^\w{${ceilings.wordLength + 1}}`);
const UNDERSCORE = 0x5f;
const SPACE = 0x20;
/** Setting this bit lowers an ASCII letter and leaves a digit alone. */
const LOWER_CASE = 0x20;
/** A line of Chinese is one word of many terms, which would cost more to keep than to work out again. */
const KEPT_TERMS = 8;
/** What a word, and each of its letters, holds of the heap, roughly. */
const BYTES = { word: 100, letter: 5 };

/**
 * Finds the words that have a term. Splitting and stemming every word would take as long as all the rest of a first
 * ranking, so it is done only for words whose letters could spell a term that some task asks for.
 */
export class Lexicon {
  readonly words = new WordTable();
  /** The first `#listed` words as UTF-8 to search, in lower case. Word `w` starts at `#starts[w]`. */
  #list = new Uint8Array(8192);
  #starts = new Int32Array(1024);
  #listed = 0;
  readonly #terms = new Map<number, string[]>();
  readonly #answers = new Map<string, { words: number[]; searchedTo: number }>();

  get bytes(): number {
    return (this.words.size + this.#answers.size) * BYTES.word + this.words.letters * BYTES.letter;
  }

  wordsWith(term: string): readonly number[] {
    while (this.#listed < this.words.size) this.#listNextWord();
    const list = Buffer.from(this.#list.buffer, 0, this.#starts[this.#listed]);
    const root = Buffer.from(rootOfTerm(term));
    const answer = this.#answers.get(term) ?? { words: [], searchedTo: 0 };
    for (let at = list.indexOf(root, answer.searchedTo); at !== -1; ) {
      const word = this.#wordAt(at);
      if (this.#termsOf(word).includes(term)) answer.words.push(word);
      at = list.indexOf(root, this.#starts[word + 1]);
    }
    answer.searchedTo = list.length;
    this.#answers.set(term, answer);
    return answer.words;
  }

  #listNextWord(): void {
    const word = this.#listed++;
    const start = this.#starts[word] as number;
    const end = this.#listLetters(word, start) ?? this.#listTerms(word, start);
    this.#list[end] = SPACE;
    this.#starts = withRoom(this.#starts, word + 2);
    this.#starts[word + 1] = end + 1;
  }

  /** Returns where the entry ends, unless the word is no ordinary ASCII one. */
  #listLetters(word: number, start: number): number | undefined {
    const length = this.words.lengthOf(word);
    if (length > ceilings.wordLength) return undefined;
    const list = (this.#list = withRoom(this.#list, start + length + 1));
    let end = start;
    for (let index = 0; index < length; index++) {
      const unit = this.words.unitOf(word, index);
      if (unit > 0x7f) return undefined;
      if (unit !== UNDERSCORE) list[end++] = unit | LOWER_CASE;
    }
    return end;
  }

  /** Outside ASCII a term need not resemble its word, so the entry holds the terms themselves. */
  #listTerms(word: number, start: number): number {
    const terms = Buffer.from(termsOf(this.words.spell(word)).join(" "));
    this.#list = withRoom(this.#list, start + terms.length + 1);
    this.#list.set(terms, start);
    return start + terms.length;
  }

  #wordAt(offset: number): number {
    let low = 0;
    for (let high = this.#listed; high - low > 1; ) {
      const middle = (low + high) >>> 1;
      if ((this.#starts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return low;
  }

  #termsOf(word: number): string[] {
    const terms = this.#terms.get(word) ?? termsOf(this.words.spell(word));
    if (terms.length <= KEPT_TERMS) this.#terms.set(word, terms);
    return terms;
  }
}

function termsOf(word: string): string[] {
  return BLOB.test(word) ? [] : termsOfWord(word);
}
