import { hash } from "node:crypto";
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Locator, Page, Ranking, Row, Slice, Summary } from "../../../../generated/ranking/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { codeOf } from "../failure.js";
import { scratch } from "../scratch.js";
import { settings } from "../setup/settings.js";

export interface PagingOptions {
  /** Rankings hold all their rows and name no page file, for a caller that ends before anyone could read one. */
  inlineRows?: boolean;
}

/** The first page of a result. With a `problem`, the rows after it are lost. */
export type Delivery = Slice & Pick<Ranking, "resultId" | "first" | "instruction"> & { problem?: string };

/** What every page of a result says. */
type Heading = Summary & Pick<Slice, "total">;

const ROW_SEPARATOR = ",\n";
const ID_LENGTH = 16;
const INSTRUCTION = "For the later rows, read the file at `next.path`, then each page's `next` until it is null.";

/** The page files of the latest results, by their ids, oldest first. */
const written = (): Map<string, string[]> => new Map();

/**
 * Names a result after its content, and returns its first page.
 * If there are more rows than that holds, or than the `shown` that its report lists, all pages go into files.
 */
export function paginate(summary: Omit<Summary, "resultId">, rows: Row[], shown: number, session: Session): Delivery {
  const lines = rows.map((row) => JSON.stringify(row));
  const resultId = hash("sha256", JSON.stringify(summary) + lines.join("")).slice(0, ID_LENGTH);
  const heading = { resultId, ...summary, total: rows.length };
  const empty: Delivery = { resultId, total: rows.length, offset: 0, next: null, rows: [] };
  const { inlineRows }: PagingOptions = session.options;
  if (inlineRows) return { ...empty, rows };

  const { resultPageBytes } = session.use(settings).limits;
  const longestLocator = locate(resultId, rows.length, "", session.use(scratch).pathLike);
  const offsets = pageOffsets(
    lines,
    resultPageBytes - Buffer.byteLength(render(heading, rows.length, rows.length, longestLocator, [])),
  );
  if (!offsets) return { ...empty, problem: "A row is larger than a page; raise `resultPageBytes` or ask less." };

  const inline = { ...empty, rows: rows.slice(0, offsets[1]) };
  if (offsets.length === 1 && rows.length <= shown) return inline;
  try {
    const { first, next } = writePages(heading, lines, offsets, session);
    return { ...inline, first, next, ...(next && { instruction: INSTRUCTION }) };
  } catch (error) {
    if (offsets.length === 1) return inline;
    return { ...inline, problem: `The later rows could not be written (${codeOf(error)}); check TMPDIR.` };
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

/** Writes the last page first, since each holds the hash of the one after it. */
function writePages(
  heading: Heading,
  lines: string[],
  offsets: number[],
  session: Session,
): Pick<Ranking, "first" | "next"> {
  const folder = session.use(scratch).path;
  const locators: Locator[] = [];
  try {
    for (const [index, offset] of [...offsets.entries()].reverse()) {
      const text = render(heading, index, offset, locators[0] ?? null, lines.slice(offset, offsets[index + 1]));
      const locator = locate(heading.resultId, index, text, folder);
      locators.unshift(locator);
      if (!existsSync(locator.path)) writeFileSync(locator.path, text, { mode: 0o600 });
    }
  } catch (error) {
    // A page that was written in part would be reused when the same result comes again.
    if (locators[0]) rmSync(locators[0].path, { force: true });
    throw error;
  } finally {
    retain(
      heading.resultId,
      locators.map(({ path }) => path),
      session,
    );
  }
  return { first: locators[0], next: locators[1] ?? null };
}

function render(heading: Heading, pageIndex: number, offset: number, next: Locator | null, lines: string[]): string {
  const head: Omit<Page, "rows"> = { schema: "file-discovery/page/v1", ...heading, pageIndex, offset, next };
  return `${JSON.stringify(head).slice(0, -1)},"rows":[\n${lines.join(ROW_SEPARATOR)}]}`;
}

function locate(resultId: string, pageIndex: number, text: string, folder: string): Locator {
  const handle = `${resultId}-${pageIndex}`;
  return { path: join(folder, `${handle}.json`), hash: hash("sha256", text), resultId, pageIndex, handle };
}

/** Notes a result's files as the newest, and removes the oldest result's if there are too many. */
function retain(resultId: string, files: string[], session: Session): void {
  const results = session.use(written);
  results.delete(resultId);
  results.set(resultId, files);
  for (const [oldest, stale] of results) {
    if (results.size <= ceilings.pagedResults) return;
    results.delete(oldest);
    for (const file of stale) rmSync(file, { force: true });
  }
}
