import { codeUnitsOf } from "../../../../runtime/text/code-units.js";
import { rootOfTerm } from "../../../../runtime/text/terms.js";
import { isWordUnit } from "../../../../runtime/text/words.js";

/** A character's code takes five bits: a separator, one of 26 letters in either case, a digit, or any other. */
const BITS = 5;
const SEPARATOR = 0;
const DIGIT = 27;
/** An underscore or a character outside ASCII. A word's terms need not be spelled as such a word is. */
const OTHER = 28;
const PREFIX_LENGTH = 3;
const PREFIX_COUNT = 1 << (BITS * PREFIX_LENGTH);
const SMALL_A = 0x61;
const SMALL_Z = 0x7a;

/** By UTF-16 unit. */
const CODES = new Uint8Array(0x10000).fill(OTHER).fill(SEPARATOR, 0, 0x80);
for (const [index, letter] of [..."abcdefghijklmnopqrstuvwxyz"].entries())
  assignCode(letter + letter.toUpperCase(), index + 1);
assignCode("0123456789", DIGIT);
assignCode("_", OTHER);

/**
 * Finds the words of a text that may have one of some terms: those with a part that starts as a term does. That spares
 * most words from being looked up, split and stemmed.
 */
export class WordFilter {
  /** By the codes of three characters: whether a term may start with them. */
  readonly #prefixes = new Uint8Array(PREFIX_COUNT);

  constructor(terms: Iterable<string>) {
    this.#allow("_");
    for (const term of terms) this.#allow(rootOfTerm(term).slice(0, PREFIX_LENGTH));
  }

  /** Visits each such word once, in order. */
  scan(text: string, visit: (start: number, end: number) => void): void {
    const units = codeUnitsOf(text);
    let end = 0;
    while (end < text.length) {
      let start = this.#next(units, end, text.length);
      end = start + 1;
      if (!mayStartPart(units, start)) continue;
      while (start > 0 && isWordUnit(units[start - 1] as number)) start--;
      while (isWordUnit(units[end] as number)) end++;
      visit(start, end);
    }
  }

  /** Where the first allowed prefix from `from` on starts, or else `length`. */
  #next(units: Uint16Array, from: number, length: number): number {
    const [prefixes, codes] = [this.#prefixes, CODES];
    let window = ((codes[units[from] as number] as number) << BITS) | (codes[units[from + 1] as number] as number);
    let at = from;
    for (; at < length; at++) {
      window = ((window << BITS) | (codes[units[at + 2] as number] as number)) & (PREFIX_COUNT - 1);
      if (prefixes[window] !== 0) break;
    }
    return at;
  }

  /** Any characters may follow a prefix that is shorter than the window. */
  #allow(prefix: string): void {
    let codes = 0;
    for (let index = 0; index < prefix.length; index++)
      codes = (codes << BITS) | (CODES[prefix.charCodeAt(index)] as number);
    const freeBits = BITS * (PREFIX_LENGTH - prefix.length);
    this.#prefixes.fill(1, codes << freeBits, (codes + 1) << freeBits);
  }
}

function assignCode(characters: string, code: number): void {
  for (const character of characters) CODES[character.charCodeAt(0)] = code;
}

/** A small letter continues the part of the letter before it. */
function mayStartPart(units: Uint16Array, at: number): boolean {
  const unit = units[at] as number;
  if (unit < SMALL_A || unit > SMALL_Z) return isWordUnit(unit);
  const before = at > 0 ? (CODES[units[at - 1] as number] as number) : SEPARATOR;
  return before === SEPARATOR || before >= DIGIT;
}
