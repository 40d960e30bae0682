import { type Candidate, type CloseSignals, ofTheirFiles, type Reading } from "../candidates.js";
import type { Block } from "../documents.js";
import { bestRows, emptySignals, highest, relativeToBest, type Signals, weigh, type Weights } from "../model.js";
import { rareMention } from "./definitions.js";

/** How many definitions pass their weight on to those that they use. */
const CALLERS = { named: 8, likely: 12 };
/** A first guess at the score of a definition, in which its main signals count alike. */
const GUESS: Weights = {
  ...Object.fromEntries(
    ["code", "rareInFile", "passage", "titleInLine", "nameWords", "namedInTitle", "qualified", "frame", "size"].map(
      (name) => [name, [1.5, 1.5, 1.5]],
    ),
  ),
  notCallable: [-1.5, -1.5, -1.5],
};

/**
 * A task names or describes a public function, while the change often belongs in a definition which that one uses.
 * And a definition gets less of its file's chance, the stronger its `rivals` in that file are.
 */
export function referenceSignals(reading: Reading, known: Signals): CloseSignals {
  const { task, candidates, blocks, fileOf } = reading;
  const guesses = weigh(known, blocks.length, GUESS, task.mix);
  const { named, likely } = emptySignals(["named", "likely"], blocks.length);
  const rivals = candidates.map(({ facts, firstBlock, blocks: own, namesInTask }, file) => {
    let oddsOfFile = 0;
    for (let row = firstBlock; row < firstBlock + own.length; row++) {
      const odds = Math.exp(guesses[row] as number);
      oddsOfFile += odds;
      if (facts.role !== "implementation") continue;
      // The candidates are in the order of the first stage.
      likely[row] = odds / (1 + file);
      const { isCallable, nameWord } = blocks[row] as Block;
      if (!isCallable) continue;
      const pointedAt = (known.qualified?.[row] ?? 0) + (known.frame?.[row] ?? 0);
      named[row] = (namesInTask.has(nameWord) ? weightOfMention(reading, nameWord) : 0) + pointedAt;
    }
    return Math.log(oddsOfFile) / 3;
  });
  relativeToBest(named, 3);
  const total = bestRows(likely, CALLERS.likely).reduce((sum, row) => sum + (likely[row] as number), 0) || 1;
  return {
    files: {},
    blocks: {
      usedByNamed: usedBy(named, CALLERS.named, reading).map(Math.log1p),
      usedByLikely: usedBy(likely, CALLERS.likely, reading).map((sum) => Math.sqrt(sum / total)),
      rivals: ofTheirFiles(fileOf, rivals),
    },
  };
}

function weightOfMention(reading: Reading, word: number): number {
  const [title, prose] = [rareMention(reading, word, "title"), rareMention(reading, word, "prose")];
  return 2 * title + prose + rareMention(reading, word, "code") / 2;
}

/** For each definition of source, the weight of its users among the `count` weightiest. Namesakes share it. */
function usedBy(weights: Float32Array, count: number, { candidates, blocks, fileOf }: Reading): Float32Array {
  const used = new Float32Array(blocks.length);
  if (highest(weights) === 0) return used;
  const callers = bestRows(weights, count).filter((row) => weights[row]);
  const wordsOf = callers.map((row) => {
    const { from, to, nameWord } = blocks[row] as Block;
    const { words, isComment } = candidates[fileOf[row] as number] as Candidate;
    return new Set(words.subarray(from, to).filter((word, at) => word !== nameWord && !isComment[from + at]));
  });
  const definers = new Map<number, number[]>(wordsOf.flatMap((words) => [...words].map((word) => [word, []])));
  for (const { facts, firstBlock, blocks: own } of candidates) {
    if (facts.role === "implementation")
      own.forEach(({ nameWord }, at) => definers.get(nameWord)?.push(firstBlock + at));
  }

  for (const [index, caller] of callers.entries()) {
    for (const word of wordsOf[index] ?? []) {
      const all = definers.get(word) ?? [];
      const inOwnFile = all.filter((row) => fileOf[row] === fileOf[caller]);
      const meant = inOwnFile.length > 0 ? inOwnFile : all;
      for (const row of meant) (used[row] as number) += (weights[caller] as number) / meant.length;
    }
  }
  return used;
}
