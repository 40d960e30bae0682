import { scanWords } from "../../../../runtime/text/words.js";
import type { RequiredText } from "../../regex/required-text.js";
import { fold, foldCase, TRIGRAM } from "./lexicon.js";
import { COUNT_BITS, type WordIndex } from "./word-index.js";

/** Reading a block takes about as long as going through this many postings. */
const POSTINGS_PER_READ = 500;

/**
 * The blocks that could hold a matching line, removed ones among them. Undefined if any block could.
 * With `matchCase`, the text must stand in the letter case given.
 */
export function candidateBlocks(index: WordIndex, required: RequiredText, matchCase = false): Set<number> | undefined {
  if (typeof required !== "string" && "any" in required) {
    const choices = required.any.map((choice) => candidateBlocks(index, choice, matchCase));
    return choices.every((blocks) => blocks !== undefined)
      ? new Set(choices.flatMap((blocks) => [...blocks]))
      : undefined;
  }

  const conditions = conditionsOf(required);
  const parts = conditions.filter((condition) => typeof condition === "string").flatMap(partsOfWords);
  const long = parts.filter(({ folded }) => Buffer.byteLength(folded) >= TRIGRAM);
  // A shorter part is found only by going through every word.
  const wordLists = (long.length > 0 ? long : parts.slice(0, 1))
    .map(({ written, folded }) => {
      const words = index.lexicon.wordsHolding(folded);
      return { written, words, postings: words.reduce((sum, word) => sum + index.inBodies.lengthOf(word), 0) };
    })
    .sort((a, b) => a.postings - b.postings);

  let blocks: Set<number> | undefined;
  for (const { written, words, postings } of wordLists) {
    if (blocks && postings >= blocks.size * POSTINGS_PER_READ) break;
    blocks = blocksWith(index, wordsSpelling(index, words, written, matchCase), blocks);
  }
  for (const condition of conditions) {
    const allowed = typeof condition === "string" ? undefined : candidateBlocks(index, condition, matchCase);
    if (allowed) blocks = blocks ? new Set([...blocks].filter((block) => allowed.has(block))) : allowed;
  }
  return blocks;
}

function conditionsOf(required: RequiredText): RequiredText[] {
  return typeof required !== "string" && "all" in required ? required.all.flatMap(conditionsOf) : [required];
}

/** The words of a text. One at either end may be a part of a longer word, and a space marks where a word must end. */
function partsOfWords(text: string): { written: string; folded: string }[] {
  const parts: string[] = [];
  scanWords(text, (start, end) => {
    parts.push(`${start > 0 ? " " : ""}${text.slice(start, end)}${end < text.length ? " " : ""}`);
  });
  return parts.map((written) => ({ written, folded: fold(written) })).filter(({ folded }) => folded.trim() !== "");
}

/** The lexicon ignores case and underscores, so for `_extends` it also offers the far commoner `extends`. */
function wordsSpelling({ lexicon }: WordIndex, words: number[], part: string, matchCase: boolean): number[] {
  if (!matchCase && !part.includes("_")) return words;
  const compared = matchCase ? String : foldCase;
  const wanted = compared(part);
  return words.filter((word) => compared(` ${lexicon.words.spell(word)} `).includes(wanted));
}

function blocksWith(index: WordIndex, words: readonly number[], among: Set<number> | undefined): Set<number> {
  const blocks = new Set<number>();
  for (const word of words) {
    const postings = index.inBodies.get(word);
    for (let at = 0; at < postings.length; at++) {
      const block = (postings[at] as number) >>> COUNT_BITS;
      if (!among || among.has(block)) blocks.add(block);
    }
  }
  return blocks;
}
