import type { Candidate, CloseSignals, Reading } from "../candidates.js";
import type { Block } from "../documents.js";
import { bestRows, relativeToBest, type Signals, signalOf } from "../model.js";
import { rareMention } from "./definitions.js";

const CALLERS = 8;

/** A task names a public function, while the change often belongs in a definition which that one uses. */
export function referenceSignals(reading: Reading, { qualified, frame }: Signals): CloseSignals {
  const { candidates, blocks, fileOf } = reading;
  const isSource = (row: number): boolean => candidates[fileOf[row] as number]?.facts.role === "implementation";
  const named = signalOf(blocks, ({ isCallable, nameWord }, row) => {
    if (!isCallable || !isSource(row)) return 0;
    const inWords = 2 * rareMention(reading, nameWord, "title") + rareMention(reading, nameWord, "prose");
    return inWords + rareMention(reading, nameWord, "code") / 2 + (qualified?.[row] ?? 0) + (frame?.[row] ?? 0);
  });
  relativeToBest(named, 3);

  const callers = bestRows(named, CALLERS).filter((row) => named[row]);
  const wordsOf = callers.map((row) => {
    const { from, to, nameWord } = blocks[row] as Block;
    const words = new Set((candidates[fileOf[row] as number] as Candidate).words.subarray(from, to));
    words.delete(nameWord);
    return words;
  });
  const definers = new Map<number, number[]>(wordsOf.flatMap((words) => [...words].map((word) => [word, []])));
  for (const [row, { nameWord }] of blocks.entries()) if (isSource(row)) definers.get(nameWord)?.push(row);

  const used = new Float32Array(blocks.length);
  for (const [index, caller] of callers.entries()) {
    for (const word of wordsOf[index] ?? []) {
      const all = definers.get(word) ?? [];
      const inOwnFile = all.filter((row) => fileOf[row] === fileOf[caller]);
      const meant = inOwnFile.length > 0 ? inOwnFile : all;
      for (const row of meant) (used[row] as number) += (named[caller] as number) / meant.length;
    }
  }
  return { files: {}, blocks: { usedByNamed: used.map(Math.log1p) } };
}
