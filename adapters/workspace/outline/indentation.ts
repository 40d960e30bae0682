import { BLANK, CLASSES, CLOSER, LINE_FEED, OPENER, SPACE, TAB } from "./characters.js";
import { type Grammar, matchEnd } from "./grammar.js";
import type { Masked } from "./mask.js";

const TAB_WIDTH = 8;
const BACKSLASH = 0x5c;

function indentationAt(bytes: Uint8Array, lineStart: number): number {
  let width = 0;
  for (let at = lineStart; bytes[at] === SPACE || bytes[at] === TAB; at++) width += bytes[at] === TAB ? TAB_WIDTH : 1;
  return width;
}

/** The offset after the block that goes on from `from` while its lines are indented further than a header line. */
export function indentedBlockEnd(
  { bytes, closers, code }: Masked,
  { indented }: Grammar,
  header: number,
  from: number,
  limit: number,
): number {
  // A byte-order mark is masked as a space, and is no indentation.
  const outer = header === 0 ? 0 : indentationAt(bytes, header);
  let end = from;
  let lineStart = -1;
  for (let at = from; at < limit; at++) {
    const unit = bytes[at] as number;
    const type = CLASSES[unit];
    if (unit === LINE_FEED) lineStart = at + 1;
    if (type === BLANK) continue;
    if (type === CLOSER) break;
    if (lineStart >= 0 && bytes[end - 1] !== BACKSLASH) {
      const width = indentationAt(bytes, lineStart);
      if (width < outer) break;
      if (width === outer && matchEnd(indented?.middle, code, at) < 0) {
        return Math.min(Math.max(end, matchEnd(indented?.end, code, at)), limit);
      }
    }
    lineStart = -1;
    if (type === OPENER) at = closers[at] as number;
    end = at + 1;
  }
  return Math.min(end, limit);
}
