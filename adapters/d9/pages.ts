import { hash } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { ceilings } from "../../generated/ranking/ceilings.js";
import type { Locator, Page, Ranking, Row, Slice, Summary } from "../../generated/ranking/types.js";
import type { Session } from "../../runtime/session.js";
import { scratch } from "./scratch.js";
import { settings } from "./settings.js";

/** The first page of a result. With a `problem`, the rows after it are lost. */
export type Delivery = Slice & Pick<Ranking, "first"> & { problem?: string };

const ROW_SEPARATOR = ",\n";

/** The page files of the latest results, oldest first. */
const written = (): string[][] => [];

/** Writes `rows` to private files that each name the next by path and hash, and returns the first page. */
export function paginate(summary: Summary, rows: Row[], session: Session): Delivery {
  const total = rows.length;
  const delivery: Delivery = { total, offset: 0, next: null, rows: [] };
  if (total === 0) return delivery;

  const { resultId } = summary;
  const locate = (pageIndex: number, text: string): Locator => {
    const handle = `${resultId}-${pageIndex}`;
    return {
      path: session.use(scratch).file(`${handle}.json`),
      hash: hash("sha256", text),
      resultId,
      pageIndex,
      handle,
    };
  };
  const render = (pageIndex: number, offset: number, next: Locator | null, lines: string[]): string => {
    const head: Omit<Page, "rows"> = { schema: "file-discovery/page/v1", ...summary, pageIndex, total, offset, next };
    return `${JSON.stringify(head).slice(0, -1)},"rows":[\n${lines.join(ROW_SEPARATOR)}]}`;
  };

  const lines = rows.map((row) => JSON.stringify(row));
  const { resultPageBytes } = session.use(settings).limits;
  try {
    const offsets = pageOffsets(
      lines,
      resultPageBytes - Buffer.byteLength(render(total, total, locate(total, ""), [])),
    );
    if (!offsets) return { ...delivery, problem: "A row is larger than a page; raise `resultPageBytes` or ask less." };

    const files = makeRoom(session);
    // Last page first, since each holds the hash of the one after it.
    let following: Locator | null = null;
    for (let index = offsets.length - 1; index >= 0; index--) {
      const offset = offsets[index] as number;
      const text = render(index, offset, following, lines.slice(offset, offsets[index + 1]));
      delivery.next = following;
      following = locate(index, text);
      files.push(following.path);
      writeFileSync(following.path, text, { mode: 0o600 });
    }
    return { ...delivery, rows: rows.slice(0, offsets[1]), first: following as Locator };
  } catch (error) {
    const inline = rows.slice(0, pageOffsets(lines, resultPageBytes)?.[1]);
    const problem = `Only ${inline.length} of ${total} rows could be delivered; check TMPDIR. ${(error as Error).message}`;
    return { total, offset: 0, next: null, rows: inline, ...(inline.length < total && { problem }) };
  }
}

/** Where each page starts, unless some line fits none. */
function pageOffsets(lines: string[], room: number): number[] | undefined {
  const offsets = [0];
  let used = 0;
  for (const [index, line] of lines.entries()) {
    const bytes = Buffer.byteLength(line) + ROW_SEPARATOR.length;
    if (bytes > room) return undefined;
    used += bytes;
    if (used > room) {
      offsets.push(index);
      used = bytes;
    }
  }
  return offsets;
}

/** Removes the oldest result's pages if need be, and returns the list for the new one's. */
function makeRoom(session: Session): string[] {
  const results = session.use(written);
  if (results.length === ceilings.pagedResults) for (const file of results.shift() ?? []) rmSync(file, { force: true });
  const files: string[] = [];
  results.push(files);
  return files;
}
