import { scanWords } from "../../../../runtime/text/words.js";
import type { RequiredText } from "../match/required-text.js";
import { fold, TRIGRAM } from "./lexicon.js";
import { COUNT_BITS, type WordIndex } from "./word-index.js";

/** Reading a block takes about as long as going through this many postings. */
const POSTINGS_PER_READ = 500;

/** The blocks that could hold a matching line, removed ones among them. Undefined if any block could. */
export function candidateBlocks(index: WordIndex, required: RequiredText): Set<number> | undefined {
  if (typeof required !== "string" && "any" in required) {
    const choices = required.any.map((choice) => candidateBlocks(index, choice));
    return choices.every((blocks) => blocks !== undefined)
      ? new Set(choices.flatMap((blocks) => [...blocks]))
      : undefined;
  }

  const conditions = conditionsOf(required);
  const parts = conditions.filter((condition) => typeof condition === "string").flatMap(partsOfWords);
  const long = parts.filter((part) => Buffer.byteLength(part) >= TRIGRAM);
  // A shorter part is found only by going through every word.
  const wordLists = (long.length > 0 ? long : parts.slice(0, 1))
    .map((part) => index.lexicon.wordsHolding(part))
    .map((words) => ({ words, postings: words.reduce((sum, word) => sum + index.inBodies.lengthOf(word), 0) }))
    .sort((a, b) => a.postings - b.postings);

  let blocks: Set<number> | undefined;
  for (const { words, postings } of wordLists) {
    if (!blocks || postings < blocks.size * POSTINGS_PER_READ) blocks = blocksWith(index, words, blocks);
  }
  for (const condition of conditions) {
    const allowed = typeof condition === "string" ? undefined : candidateBlocks(index, condition);
    if (allowed) blocks = blocks ? new Set([...blocks].filter((block) => allowed.has(block))) : allowed;
  }
  return blocks;
}

function conditionsOf(required: RequiredText): RequiredText[] {
  return typeof required !== "string" && "all" in required ? required.all.flatMap(conditionsOf) : [required];
}

/** The words of a text as the lexicon is searched for them. One at either end may be a part of a longer word. */
function partsOfWords(text: string): string[] {
  const parts: string[] = [];
  scanWords(text, (start, end) => {
    const letters = fold(text.slice(start, end));
    if (letters) parts.push(`${start > 0 ? " " : ""}${letters}${end < text.length ? " " : ""}`);
  });
  return parts;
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
