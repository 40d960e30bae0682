import { availableParallelism } from "node:os";
import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { Page, PageSource, ReadLog } from "../page.js";
import { Thread } from "./thread.js";

type Batch = { pages: Page[]; log: ReadLog };
type Reader = Thread<PageSource, Batch & { type: "pages" }>;

const BATCH_ITEMS = 128;
/** Batches that a reader may be ahead of the indexer. */
const LEAD = 4;

/** The one reader of a small build stays for the next. It ends with the thread that started it. */
const idle: Reader[] = [];

/** The sources' pages in their own order, so that a build's result does not depend on timing. */
export async function* readPages(sources: PageSource[]): AsyncGenerator<Batch & { items: number }> {
  const batches = sources.flatMap(({ reader, items }) =>
    Array.from({ length: Math.ceil(items.length / BATCH_ITEMS) }, (_, index) => ({
      reader,
      items: items.slice(index * BATCH_ITEMS, (index + 1) * BATCH_ITEMS),
    })),
  );
  const readers = Array.from(
    { length: Math.min(availableParallelism(), ceilings.readerThreads, Math.ceil(batches.length / LEAD)) },
    (): Reader => idle.pop() ?? new Thread(new URL("./reader-thread.js", import.meta.url)),
  );
  const readerOf = (batch: number): Reader => readers[batch % readers.length] as Reader;
  try {
    let sent = 0;
    for (const [index, { items }] of batches.entries()) {
      for (; sent < Math.min(index + LEAD * readers.length, batches.length); sent++) {
        readerOf(sent).send(batches[sent] as PageSource);
      }
      yield { ...(await readerOf(index).receive()), items: items.length };
    }
    if (readers.length === 1) idle.push(...readers.splice(0));
  } finally {
    await Promise.all(readers.map((reader) => reader.stop()));
  }
}
