import type { Candidate, CloseSignals, Reading } from "../candidates.js";
import type { Block } from "../documents.js";
import { bestRows, relativeToBest, type Signals, signalOf, weigh, type Weights } from "../model.js";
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
  const isSource = (row: number): boolean => candidates[fileOf[row] as number]?.facts.role === "implementation";
  const named = signalOf(blocks, ({ isCallable, nameWord }, row) => {
    if (!isCallable || !isSource(row)) return 0;
    const inWords = 2 * rareMention(reading, nameWord, "title") + rareMention(reading, nameWord, "prose");
    const pointedAt = (known.qualified?.[row] ?? 0) + (known.frame?.[row] ?? 0);
    return inWords + rareMention(reading, nameWord, "code") / 2 + pointedAt;
  });
  relativeToBest(named, 3);

  const odds = weigh(known, blocks.length, GUESS, task.mix).map(Math.exp);
  const oddsOfFile = new Float64Array(candidates.length);
  for (let row = 0; row < odds.length; row++) (oddsOfFile[fileOf[row] as number] as number) += odds[row] as number;
  const rivals = oddsOfFile.map((sum) => Math.log(sum) / 3);
  // The candidates are in the order of the first stage.
  const likely = signalOf(fileOf, (file, row) => (isSource(row) ? (odds[row] as number) / (1 + file) : 0));
  const total = bestRows(likely, CALLERS.likely).reduce((sum, row) => sum + (likely[row] as number), 0) || 1;
  return {
    files: {},
    blocks: {
      usedByNamed: usedBy(named, CALLERS.named, reading).map(Math.log1p),
      usedByLikely: usedBy(likely, CALLERS.likely, reading).map((sum) => Math.sqrt(sum / total)),
      rivals: signalOf(fileOf, (file) => rivals[file] as number),
    },
  };
}

/** For each definition of source, the weight of its users among the `count` weightiest. Namesakes share it. */
function usedBy(weights: Float32Array, count: number, { candidates, blocks, fileOf }: Reading): Float32Array {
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

  const used = new Float32Array(blocks.length);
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
