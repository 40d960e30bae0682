import type { CloseSignals, Reading } from "../candidates.js";
import type { Block } from "../documents.js";
import { emptySignals } from "../model.js";
import type { Location } from "../task/locations.js";

/** The definitions that a stack frame or a line number points at. */
export function frameSignals({ candidates, blocks }: Reading): CloseSignals {
  const signals = emptySignals(["atLine", "frame", "topFrame"], blocks.length);
  for (const { blocks: own, firstBlock, locations } of candidates) {
    for (const location of locations) {
      const block = blockOf(location, own);
      if (!block) continue;
      const row = firstBlock + own.indexOf(block);
      if (location.depth === undefined) signals.atLine[row] = 1;
      else signals.frame[row] = Math.max(signals.frame[row] as number, 1 / (1 + location.depth));
      if (location.depth === 0 && !location.innermostLast) signals.topFrame[row] = 1;
    }
  }
  return { files: {}, blocks: signals };
}

/** A trace may come from another version, where the function had its name but not its line. */
function blockOf({ name, line = 0 }: Location, blocks: Block[]): Block | undefined {
  const around = blocks.findLast(({ start, end }) => start <= line && line <= end);
  if (around?.name === name) return around;
  const named = blocks.filter((block) => block.name === name);
  return named.sort((a, b) => Math.abs(a.start - line) - Math.abs(b.start - line))[0] ?? around;
}
