import { stem } from "porter2";

/** Scripts that put no spaces between words, or that glue endings to them. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const SCRIPT_RUNS = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}_])+`, "gu");
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`, "u");
const IDENTIFIER_PARTS = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{N}+/gu;
const ASCII_PARTS = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const ASCII_WORD = /^\w+$/;
/** A hash or a GUID, whose runs of letters and digits are no words. */
const HEXADECIMAL = /^[\da-f]{16,}$/i;
/** Ignoring case would make the Greek iota a mark too. */
const LATIN_ACCENTS = /(?<=[a-zA-Z])\p{M}+/gu;

/**
 * The index terms of one word: `parseHTTPHeaders` gives `pars`, `http`, `header` and, so that the exact name is a rare
 * term, `parsehttphead`. Unspaced scripts give overlapping pairs of characters.
 */
export function termsOfWord(word: string): string[] {
  if (HEXADECIMAL.test(word)) return [word.toLowerCase()];
  if (ASCII_WORD.test(word)) return termsOfParts(word.match(ASCII_PARTS) ?? []);
  return [...withoutAccents(word).matchAll(SCRIPT_RUNS)].flatMap(([run, unspaced]) =>
    unspaced ? characterPairs(run) : termsOfParts(partsOfIdentifier(run)),
  );
}

/** The spelling that a word's terms are parts of. Ligatures and wide letters become plain ones too. */
function withoutAccents(word: string): string {
  return word.normalize("NFKD").replace(LATIN_ACCENTS, "").normalize("NFC");
}

/** `parse`, `HTTP` and `Headers` of `parseHTTPHeaders`, as they are written. */
export function partsOfIdentifier(word: string): string[] {
  return word.match(IDENTIFIER_PARTS) ?? [];
}

/** What every ASCII word with this term holds, ignoring case and underscores: stemming rewrites only these endings. */
export function rootOfTerm(term: string): string {
  return term.replace(/(?<=.)(?:ie|[eily])$/, "");
}

export function isUnspaced(text: string): boolean {
  return HAS_UNSPACED.test(text);
}

function termsOfParts(parts: string[]): string[] {
  const words = parts.length > 1 ? [...parts, parts.join("")] : parts;
  return words.map((word) => stem(word.toLowerCase()));
}

function characterPairs(run: string): string[] {
  const characters = [...run];
  return characters.length === 1 ? characters : characters.slice(1).map((second, index) => characters[index] + second);
}
