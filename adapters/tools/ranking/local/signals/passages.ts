import type { Candidate, CloseSignals, Reading } from "../candidates.js";
import type { Block } from "../documents.js";
import { relativeToBest, signalOf } from "../model.js";
import type { View } from "../task/terms.js";

/** In words. A file's opening usually says what it is for. */
const WIDTH = { line: 6, passage: 60, opening: 150 };

/** The largest share of the task that one short stretch of words holds, in each file and in each definition. */
export function passageSignals({ terms, candidates, blocks }: Reading): CloseSignals {
  const measure = (view: View, width: number): [files: Float32Array, blocks: Float32Array] => {
    const weights = Float64Array.from(terms, (term) => term[view]);
    const inBlocks = new Float32Array(blocks.length);
    return [signalOf(candidates, (candidate) => bestPassage(candidate, weights, width, inBlocks)), inBlocks];
  };
  const [, lineInBlock] = measure("title", WIDTH.line);
  const [passageInFile, passageInBlock] = measure("all", WIDTH.passage);
  const opening = signalOf(candidates, ({ hits }) => {
    const held = new Set<number>();
    for (let hit = 0; (hits.positions[hit] ?? Infinity) < WIDTH.opening; hit++) held.add(hits.terms[hit] as number);
    return [...held].reduce((sum, term) => sum + (terms[term]?.title ?? 0), 0);
  });
  return {
    files: {
      titleInOpening: relativeToBest(opening),
      passage: relativeToBest(passageInFile),
    },
    blocks: { titleInLine: relativeToBest(lineInBlock), passage: relativeToBest(passageInBlock) },
  };
}

/** Slides a window over the file's hits, and keeps for each block the best window whose middle lies in it. */
function bestPassage(candidate: Candidate, weights: Float64Array, width: number, inBlocks: Float32Array): number {
  const { hits, blocks, firstBlock } = candidate;
  const { positions, terms } = hits;
  const counts = new Int32Array(weights.length);
  let best = 0;
  let held = 0;
  for (let hit = 0, oldest = 0, block = 0; hit < positions.length; hit++) {
    const entering = terms[hit] as number;
    if (weights[entering] === 0) continue;
    const position = positions[hit] as number;
    while (position - (positions[oldest] as number) >= width) {
      const leaving = terms[oldest++] as number;
      if (--(counts[leaving] as number) === 0) held -= weights[leaving] as number;
    }
    if ((counts[entering] as number)++ === 0) held += weights[entering] as number;
    if (held > best) best = held;
    const middle = (position + (positions[oldest] as number)) >> 1;
    while (block < blocks.length && (blocks[block] as Block).to <= middle) block++;
    const isInBlock = block < blocks.length && (blocks[block] as Block).from <= middle;
    if (isInBlock && held > (inBlocks[firstBlock + block] as number)) inBlocks[firstBlock + block] = held;
  }
  return best;
}
