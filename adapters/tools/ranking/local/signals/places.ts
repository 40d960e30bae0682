import type { Candidate, Reading } from "../candidates.js";
import type { Block } from "../documents.js";

/** The candidates and definitions that hold each piece of a task, such as a phrase. A number stands for the piece. */
export class Places {
  readonly #reading: Reading;
  readonly #holders = new Map<number, { weight: number; files: Set<number>; blocks: Set<number> }>();

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  want(piece: number, weight: number): void {
    this.#holders.set(piece, { weight, files: new Set(), blocks: new Set() });
  }

  /** Ignores a piece that is not wanted. */
  add(piece: number, file: number, position: number): void {
    const holders = this.#holders.get(piece);
    if (!holders) return;
    holders.files.add(file);
    const block = blockAt(this.#reading.candidates[file] as Candidate, position);
    if (block !== -1) holders.blocks.add(block);
  }

  /** Divides the weight of each piece between its holders, so that a rare one counts most. */
  shares(kind: "files" | "blocks"): Float32Array {
    const sums = new Float32Array(this.#reading[kind === "files" ? "candidates" : "blocks"].length);
    for (const { weight, [kind]: rows } of this.#holders.values()) {
      for (const row of rows) (sums[row] as number) += weight / rows.size;
    }
    return sums;
  }
}

/** The index among all blocks of the one that holds the word at `position`, or -1. */
function blockAt({ blocks, firstBlock }: Candidate, position: number): number {
  let low = 0;
  for (let high = blocks.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((blocks[middle] as Block).to <= position) low = middle + 1;
    else high = middle;
  }
  return (blocks[low]?.from ?? Infinity) <= position ? firstBlock + low : -1;
}
