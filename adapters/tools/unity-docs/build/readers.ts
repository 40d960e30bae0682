import { availableParallelism } from "node:os";
import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { PageSource } from "../page.js";
import { type ReadBatch, readBatch } from "./read-batch.js";
import { Thread } from "./thread.js";

type Reader = Thread<PageSource, ReadBatch & { type: "pages" }>;

const BATCH_ITEMS = 128;
/** How many batches a reader may be ahead of the indexer. */
const BATCHES_AHEAD = 4;

/** The sources' pages in their own order, so that a build's result does not depend on timing. */
export async function* readPages(sources: PageSource[]): AsyncGenerator<ReadBatch> {
  const batches = sources.flatMap(({ reader, items }) =>
    Array.from({ length: Math.ceil(items.length / BATCH_ITEMS) }, (_, index) => ({
      reader,
      items: items.slice(index * BATCH_ITEMS, (index + 1) * BATCH_ITEMS),
    })),
  );
  const threads = Math.min(availableParallelism(), ceilings.readerThreads, Math.ceil(batches.length / BATCHES_AHEAD));
  if (threads > 1) yield* readOnThreads(batches, threads);
  // A small source is read in less time than a thread takes to start.
  else for (const batch of batches) yield await readBatch(batch);
}

async function* readOnThreads(batches: PageSource[], threads: number): AsyncGenerator<ReadBatch> {
  const script = new URL("./reader-thread.js", import.meta.url);
  const readers = Array.from({ length: threads }, (): Reader => new Thread(script));
  const readerOf = (batch: number): Reader => readers[batch % threads] as Reader;
  try {
    let sent = 0;
    for (const index of batches.keys()) {
      for (; sent < Math.min(index + BATCHES_AHEAD * threads, batches.length); sent++) {
        readerOf(sent).send(batches[sent] as PageSource);
      }
      yield await readerOf(index).receive();
    }
  } finally {
    await Promise.all(readers.map((reader) => reader.stop()));
  }
}
