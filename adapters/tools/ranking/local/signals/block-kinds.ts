import type { CloseSignals, Reading } from "../candidates.js";
import { signalOf } from "../model.js";

/** What kind of definition each block is, and among how many its file's chance is shared. */
export function blockKindSignals({ blocks, candidates, fileOf }: Reading): CloseSignals {
  const siblings = candidates.map(({ blocks }) => Math.log(blocks.length) / 3);
  return {
    files: {},
    blocks: {
      size: signalOf(blocks, ({ codeWords }) => Math.log(5 + codeWords) / 3),
      // Beside `size`, this tells long comments from long code.
      lines: signalOf(blocks, ({ start, end }) => Math.log(end - start + 1) / 3),
      notCallable: signalOf(blocks, ({ isCallable }) => Number(!isCallable)),
      private: signalOf(blocks, ({ name }) => Number(name[0] === "_" && name[1] !== "_")),
      siblings: signalOf(fileOf, (file) => siblings[file] as number),
    },
  };
}
