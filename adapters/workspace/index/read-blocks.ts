import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { systemPath } from "../../../runtime/system/path-list.js";
import { decodeText } from "../../../runtime/text/decode.js";
import type { Entry, IndexedFiles } from "./indexed-files.js";
import type { Block } from "./words/blocks.js";

/** Whole lines of a file, and the number of the first. */
export interface Passage {
  text: string;
  line: number;
}

const shared = Buffer.allocUnsafe(262_144);

/** The text of some blocks of a file, given in order. Undefined if the file is not as it was indexed. */
export function readBlocks(files: IndexedFiles, entry: Entry, blocks: readonly Block[]): Passage[] | undefined {
  let file: number | undefined;
  try {
    file = openSync(systemPath(files.root, entry.path), constants.O_RDONLY | constants.O_NONBLOCK);
    const passages: Passage[] = [];
    for (const { start, end, line } of joinNeighbours(blocks)) {
      const buffer = end - start > shared.length ? Buffer.allocUnsafe(end - start) : shared;
      const length = readSync(file, buffer, 0, end - start, start);
      passages.push({
        text: start === 0 ? decodeText(buffer.subarray(0, length)) : buffer.toString("utf8", 0, length),
        line,
      });
    }
    // It may be being written at this moment.
    return files.isAsIndexed(entry, fstatSync(file)) ? passages : undefined;
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function joinNeighbours(blocks: readonly Block[]): Block[] {
  const joined: Block[] = [];
  for (const block of blocks) {
    const last = joined.at(-1);
    if (last?.end === block.start && block.end - last.start <= shared.length) last.end = block.end;
    else joined.push({ ...block });
  }
  return joined;
}
