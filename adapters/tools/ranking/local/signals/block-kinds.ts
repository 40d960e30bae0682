import { type CloseSignals, ofTheirFiles, type Reading } from "../candidates.js";
import type { Block } from "../documents.js";
import { emptySignals, signalOf } from "../model.js";

const KINDS = {
  size: ({ codeWords }: Block) => Math.log(5 + codeWords) / 3,
  // Beside `size`, this tells long comments from long code.
  lines: ({ start, end }: Block) => Math.log(end - start + 1) / 3,
  notCallable: ({ isCallable }: Block) => Number(!isCallable),
  private: ({ name }: Block) => Number(name[0] === "_" && name[1] !== "_"),
};
const NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];

/** In the order of `NAMES`. No task changes them, so they are kept with a document's blocks. */
const known = new WeakMap<Block[], Float32Array[]>();

/** What kind of definition each block is, and among how many its file's chance is shared. */
export function blockKindSignals({ blocks, candidates, fileOf }: Reading): CloseSignals {
  const signals = emptySignals(NAMES, blocks.length);
  for (const { blocks: own, firstBlock } of candidates) {
    const values = known.get(own) ?? NAMES.map((name) => signalOf(own, KINDS[name]));
    known.set(own, values);
    for (const [index, name] of NAMES.entries()) signals[name].set(values[index] as Float32Array, firstBlock);
  }
  const siblings = candidates.map(({ blocks }) => Math.log(blocks.length) / 3);
  return { files: {}, blocks: { ...signals, siblings: ofTheirFiles(fileOf, siblings) } };
}
