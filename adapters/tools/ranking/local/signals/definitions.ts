import { bestOfBlocks, type CloseSignals, type Reading } from "../candidates.js";
import type { Block } from "../documents.js";
import type { Term } from "../matches.js";
import { emptySignals, relativeToBest, signalOf } from "../model.js";
import type { Mention } from "../task/names.js";
import type { View } from "../task/terms.js";

const BLOCK_SIGNALS = [
  "namedInTitle",
  "rareNameInTitle",
  "namedInCode",
  "ownerInTitle",
  "nameWords",
  "nameWordsInTitle",
  "qualified",
  "wholeTitle",
] as const;

/** The definitions that the task names, in whole or by the words of their names. */
export function definitionSignals(reading: Reading): CloseSignals {
  const { task, candidates, blocks, mentions } = reading;
  const signals = emptySignals(BLOCK_SIGNALS, blocks.length);
  for (let row = 0; row < blocks.length; row++) {
    const block = blocks[row] as Block;
    const { name, start, end, nameWord, ownerWord } = block;
    signals.nameWords[row] = shareInName(reading, block, "all");
    if (signals.nameWords[row] !== 0) signals.nameWordsInTitle[row] = shareInName(reading, block, "title");
    if (ownerWord !== -1) signals.ownerInTitle[row] = rareMention(reading, ownerWord, "title");
    // Of several definitions with that name, the longest is the real one.
    if (name === task.title) signals.wholeTitle[row] = Math.log(2 + end - start) / 5;
    const mention = mentions.get(nameWord);
    if (!mention) continue;
    signals.namedInTitle[row] = mention.title;
    // The file's chance has counted a rare name already, so this has a negative weight.
    signals.rareNameInTitle[row] = mention.title * mention.rarity;
    signals.namedInCode[row] = mention.code;
    signals.qualified[row] = Number(task.pairs.has(pairOf(block)));
  }
  relativeToBest(signals.nameWordsInTitle);
  const definesTitle = signalOf(candidates, ({ namesInTask }) =>
    Math.log1p([...namesInTask].reduce((sum, word) => sum + rareMention(reading, word, "title"), 0)),
  );
  return {
    files: {
      definesTitle,
      nameWords: bestOfBlocks(reading, relativeToBest(signals.nameWords)),
      qualified: bestOfBlocks(reading, signals.qualified),
      wholeTitle: bestOfBlocks(reading, signals.wholeTitle),
    },
    blocks: signals,
  };
}

/** The weight of the task's terms that a definition's name or its owner's has. */
function shareInName({ terms, finder }: Reading, { nameWord, ownerWord }: Block, view: View): number {
  const own = finder.termsOf(nameWord);
  let sum = 0;
  for (const term of own) sum += (terms[term] as Term)[view];
  for (const term of finder.termsOf(ownerWord)) if (!own.includes(term)) sum += (terms[term] as Term)[view];
  return sum;
}

/** How surely a section of the task names a word, times how few definitions that could mean. */
export function rareMention({ mentions }: Reading, word: number, section: keyof Mention): number {
  const mention = mentions.get(word);
  return mention ? mention[section] * mention.rarity : 0;
}

function pairOf({ owner, name }: Block): string {
  return `${owner?.split(".").at(-1)}.${name}`.toLowerCase();
}
