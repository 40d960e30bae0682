import { withRoom } from "../../../../runtime/text/typed-arrays.js";
import { WordTable } from "../../../../runtime/text/word-table.js";
import { Postings } from "./postings.js";

const UNDERSCORE = 0x5f;
const SPACE = 0x20;
/** Setting this bit lowers an ASCII letter and leaves a digit alone. */
const LOWER_CASE = 0x20;
export const TRIGRAM = 3;
const TRIGRAM_BITS = 16;
const MAX_BYTES_PER_UNIT = 3;
/** The one letter whose lower case depends on its neighbours. */
const FINAL_SIGMA = "ς";

const encoder = new TextEncoder();

/**
 * The distinct words of an index, searchable by any part. Each word has an entry: its folded spelling as UTF-8,
 * between spaces. The trigrams of the entries lead to the words.
 */
export class Lexicon {
  readonly words = new WordTable();
  /** The entry of word `w` runs from the space at `#starts[w]` to the one at `#starts[w + 1]`. */
  #entries = new Uint8Array(8192).fill(SPACE, 0, 1);
  #starts = new Int32Array(1024);
  #entered = 0;
  readonly #trigrams = new Postings();

  get bytes(): number {
    return this.words.bytes + this.#entries.length + this.#trigrams.bytes;
  }

  /** Makes the entries of the words that are new. Every query does, so calling it only moves the work earlier. */
  enterNewWords(): void {
    while (this.#entered < this.words.size) this.#enter(this.#entered++);
  }

  /** The words whose entry holds `part`, which is folded, and has a space where a word must end. */
  wordsHolding(part: string): number[] {
    this.enterNewWords();
    const bytes = Buffer.from(part);
    const words: number[] = [];
    if (bytes.length < TRIGRAM) {
      for (let word = 0; word < this.#entered; word++) if (this.#holds(word, bytes)) words.push(word);
      return words;
    }
    const [rarest, second] = this.#rarestTrigrams(bytes);
    // Both lists ascend. Passing a word here is much quicker than fetching its entry.
    for (let index = 0, at = 0; index < rarest.length; index++) {
      const word = rarest[index] as number;
      while (at < second.length && (second[at] as number) < word) at++;
      if (second[at] === word && this.#holds(word, bytes)) words.push(word);
    }
    return words;
  }

  /** The words of the rarest trigram in `part`, and of the rarest that does not overlap it, if there is one. */
  #rarestTrigrams(part: Uint8Array): [Uint32Array, Uint32Array] {
    const rarestAwayFrom = (taken: number): number => {
      let [best, fewest] = [taken, Infinity];
      for (let at = 0; at + TRIGRAM <= part.length; at++) {
        const count = Math.abs(at - taken) < TRIGRAM ? Infinity : this.#trigrams.lengthOf(trigramAt(part, at));
        if (count >= fewest) continue;
        best = at;
        fewest = count;
      }
      return best;
    };
    const first = rarestAwayFrom(-TRIGRAM);
    return [this.#trigrams.get(trigramAt(part, first)), this.#trigrams.get(trigramAt(part, rarestAwayFrom(first)))];
  }

  #holds(word: number, part: Uint8Array): boolean {
    const entries = this.#entries;
    const lastStart = (this.#starts[word + 1] as number) + 1 - part.length;
    for (let start = this.#starts[word] as number; start <= lastStart; start++) {
      let length = 0;
      while (length < part.length && entries[start + length] === part[length]) length++;
      if (length === part.length) return true;
    }
    return false;
  }

  #enter(word: number): void {
    const start = this.#starts[word] as number;
    const end = this.#writeAscii(word, start + 1) ?? this.#writeOther(word, start + 1);
    this.#entries[end] = SPACE;
    this.#starts = withRoom(this.#starts, word + 2);
    this.#starts[word + 1] = end;
    for (let at = start; at + TRIGRAM <= end + 1; at++) {
      const trigram = trigramAt(this.#entries, at);
      if (this.#trigrams.lastOf(trigram) !== word) this.#trigrams.add(trigram, word);
    }
  }

  /** Writes what `fold` would give, with no string made. Returns where it ends, unless the word is not ASCII. */
  #writeAscii(word: number, start: number): number | undefined {
    const length = this.words.lengthOf(word);
    const entries = (this.#entries = withRoom(this.#entries, start + length + 1));
    let end = start;
    for (let index = 0; index < length; index++) {
      const unit = this.words.unitOf(word, index);
      if (unit > 0x7f) return undefined;
      if (unit !== UNDERSCORE) entries[end++] = unit | LOWER_CASE;
    }
    return end;
  }

  #writeOther(word: number, start: number): number {
    const entry = fold(this.words.spell(word));
    this.#entries = withRoom(this.#entries, start + entry.length * MAX_BYTES_PER_UNIT + 1);
    return start + encoder.encodeInto(entry, this.#entries.subarray(start)).written;
  }
}

/** Gives one form to all the letters that match each other when case is ignored. */
export function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase().toLowerCase().replaceAll(FINAL_SIGMA, "σ");
}

/** Drops case and underscores. */
export function fold(text: string): string {
  return foldCase(text).replaceAll("_", "");
}

function trigramAt(bytes: Uint8Array, at: number): number {
  const trigram = ((bytes[at] as number) << 16) | ((bytes[at + 1] as number) << 8) | (bytes[at + 2] as number);
  return Math.imul(trigram, 0x9e3779b1) >>> (32 - TRIGRAM_BITS);
}
