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
  for (let at = from; ; ) {
    while (at < limit && bytes[at] !== LINE_FEED && CLASSES[bytes[at] as number] !== CLOSER) {
      at = (CLASSES[bytes[at] as number] === OPENER ? (closers[at] as number) : at) + 1;
    }
    let end = Math.min(at, limit);
    while (end > from && CLASSES[bytes[end - 1] as number] === BLANK) end--;
    if (at >= limit || bytes[at] !== LINE_FEED) return end;

    let lineStart = at;
    for (; at < limit && CLASSES[bytes[at] as number] === BLANK; at++) if (bytes[at] === LINE_FEED) lineStart = at + 1;
    if (at === limit) return end;
    if (bytes[end - 1] === BACKSLASH) continue;
    const width = indentationAt(bytes, lineStart);
    if (width < outer) return end;
    if (width === outer && matchEnd(indented?.middle, code, at) < 0) {
      return Math.min(Math.max(end, matchEnd(indented?.end, code, at)), limit);
    }
  }
}
