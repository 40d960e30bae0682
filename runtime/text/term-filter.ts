import { rootOfTerm } from "./terms.js";

const HASH_BITS = 16;
/** What a hash stands for: the start of some term's root, or a whole root. */
const PREFIX = 1;
const ROOT = 2;

/** In place of a base letter: for a unit that was not met yet, for a mark or an underscore, and for any other. */
const UNKNOWN = 0;
const IGNORED = 1;
const IRREGULAR = 2;
/** Normalising these, or changing their case, depends on their neighbours. */
const CONTEXTUAL = /[\p{sc=Hangul}\p{Cs}]|\u0345/u;

const baseLetters = new Uint16Array(0x10000);

/**
 * Rules out most of the words that have none of some terms, at a tenth of the cost of splitting and stemming them.
 * It looks for the root of a term wherever a part of the word could start, ignoring case and accents.
 */
export class TermFilter {
  readonly #flags = new Uint8Array(2 ** HASH_BITS);
  #matchesAll = false;

  constructor(terms: Iterable<string>) {
    for (const term of terms) {
      const letters = rootOfTerm(term)
        .split("")
        .map((unit) => baseLetterOf(unit.charCodeAt(0)))
        .filter((letter) => letter !== IGNORED);
      // Each word with such a term has an irregular unit too, and passes for that.
      if (letters.includes(IRREGULAR)) continue;
      let hash = 0;
      for (const letter of letters)
        (this.#flags[(hash = extend(hash, letter)) >>> (32 - HASH_BITS)] as number) |= PREFIX;
      if (letters.length === 0) this.#matchesAll = true;
      else (this.#flags[hash >>> (32 - HASH_BITS)] as number) |= ROOT;
    }
  }

  /** False if the word from `start` to `end` has none of the terms. */
  mayMatch(units: Uint16Array, start: number, end: number): boolean {
    for (let at = start, previous = 0; at < end; at++) {
      const unit = units[at] as number;
      const continuesPart = isLowerCase(unit) && (isLowerCase(previous) || isUpperCase(previous));
      if (!continuesPart && this.#hasRootAt(units, at, end)) return true;
      previous = unit;
    }
    return this.#matchesAll;
  }

  #hasRootAt(units: Uint16Array, start: number, end: number): boolean {
    for (let at = start, hash = 0; at < end; at++) {
      const letter = baseLetterOf(units[at] as number);
      if (letter === IRREGULAR) return true;
      if (letter === IGNORED) {
        if (at === start) return false;
        continue;
      }
      const flags = this.#flags[(hash = extend(hash, letter)) >>> (32 - HASH_BITS)];
      if (flags !== PREFIX) return flags !== 0;
    }
    return false;
  }
}

function baseLetterOf(unit: number): number {
  const known = baseLetters[unit] as number;
  return known === UNKNOWN ? (baseLetters[unit] = findBaseLetter(unit)) : known;
}

function findBaseLetter(unit: number): number {
  const decomposed = String.fromCharCode(unit).normalize("NFKD");
  const base = decomposed
    .replace(/[\p{M}_]/gu, "")
    .toLowerCase()
    .toUpperCase();
  if (CONTEXTUAL.test(decomposed) || base.length > 1) return IRREGULAR;
  return base ? base.charCodeAt(0) : IGNORED;
}

function extend(hash: number, letter: number): number {
  return Math.imul(hash + letter, 0x9e3779b1);
}

function isLowerCase(unit: number): boolean {
  return unit >= 0x61 && unit <= 0x7a;
}

function isUpperCase(unit: number): boolean {
  return unit >= 0x41 && unit <= 0x5a;
}
