import { on } from "node:events";
import { type MessagePort, parentPort } from "node:worker_threads";
import type { Database } from "sql.js";
import { DocsFailure } from "../failure.js";
import type { ReadLog } from "../page.js";
import { allSkipped, describeSkipped, isLoss } from "../skipped.js";
import { loadSqlite } from "../store/sqlite.js";
import { DatabaseWriter } from "./database-writer.js";
import { describeLacks } from "./lacks.js";
import { type BuildEvent, type BuildOrder, toFailed } from "./protocol.js";
import { readPages } from "./readers.js";

const host = parentPort as MessagePort;

function post(event: BuildEvent): void {
  host.postMessage(event, event.type === "built" ? [event.file.buffer as ArrayBuffer] : []);
}

async function build(order: BuildOrder, database: Database): Promise<void> {
  const { sources, metadata } = order;
  const writer = new DatabaseWriter(database);
  post({ type: "opened" });

  const total = sources.reduce((sum, { items }) => sum + items.length, 0);
  let done = 0;
  const logs: ReadLog[] = [];
  for await (const { pages, log, itemCount } of readPages(sources)) {
    logs.push(log);
    for (const page of pages) writer.add(page);
    done += itemCount;
    post({ type: "progress", done, total });
  }
  const skipped = allSkipped(order.skipped, logs);
  if (writer.counts.sections === 0) {
    const cause = skipped[0] ? describeSkipped(skipped[0]) : "Check that it is the documentation's folder.";
    throw new DocsFailure(
      skipped.some(isLoss) ? "source_invalid" : "source_empty",
      `The source has no page with text. ${cause}`,
    );
  }
  post({ type: "ingested" });
  const file = writer.finish({ ...metadata, ...describeLacks(skipped, order.limitReached) });
  post({ type: "built", file, outcome: { ...writer.counts, skipped } });
}

for await (const [order] of on(host, "message")) {
  try {
    const database = new (await loadSqlite()).Database();
    await build(order, database).finally(() => database.close());
  } catch (error) {
    post(toFailed(error));
  }
}
