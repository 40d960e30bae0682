import type { Page, PageReader, PageSource, ReadLog } from "../page.js";

export interface ReadBatch {
  pages: Page[];
  log: ReadLog;
  itemCount: number;
}

/** Reads some items of a source on this thread. */
export async function readBatch({ reader, items }: PageSource): Promise<ReadBatch> {
  const read: PageReader<unknown> = (await import(reader)).default;
  const pages: Page[][] = [];
  const log: ReadLog = { skipped: [], included: [] };
  for (const item of items) pages.push(await read(item, log));
  return { pages: pages.flat(), log, itemCount: items.length };
}
