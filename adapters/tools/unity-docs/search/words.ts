import { termsOfWord } from "../../../../runtime/text/terms.js";
import { scanWords } from "../../../../runtime/text/words.js";

/** The most words in a phrase of the thesaurus. */
export const LONGEST_PHRASE = 4;

const LINK = /!?\[([^[\]\n]*)\]\([^()\s]*\)/g;

export function wordsOf(text: string): string[] {
  const words: string[] = [];
  scanWords(text, (start, end) => words.push(text.slice(start, end)));
  return words;
}

/** The term for a word as a whole: `deltatim` for `deltaTime`, not `delta` or `time`. */
export function wholeTerm(word: string): string {
  return termsOfWord(word).at(-1) ?? "";
}

/** Words run together as an identifier would have them, so that "delta time" can meet `deltaTime`. */
export function runTogether(words: string[]): string {
  return words.join("").toLowerCase();
}

/** A made-up word that only a whole title gives, so that a query of just these words finds the page of that title. */
export function titleWord(words: string[]): string {
  return `titled${words.map(wholeTerm).join("")}x`;
}

/** The addresses of links are neither searched nor quoted. */
export function withoutAddresses(markdown: string): string {
  return markdown.includes("](") ? markdown.replace(LINK, "$1") : markdown;
}

/** Every `length` neighbouring items. */
export function runs(items: string[], length: number): string[][] {
  return items.slice(length - 1).map((_, start) => items.slice(start, start + length));
}
