import { once } from "node:events";
import { type MessagePort, parentPort } from "node:worker_threads";
import { DocsFailure } from "../failure.js";
import { loadSqlite } from "../store/sqlite.js";
import { DatabaseWriter } from "./database-writer.js";
import { type BuildEvent, type BuildOrder, toFailed } from "./protocol.js";
import { readPages } from "./readers.js";

const host = parentPort as MessagePort;

function tell(event: BuildEvent): void {
  host.postMessage(event, event.type === "built" ? [event.file.buffer as ArrayBuffer] : []);
}

try {
  const [{ sources, metadata }] = (await once(host, "message")) as [BuildOrder];
  const writer = new DatabaseWriter(new (await loadSqlite()).Database());
  tell({ type: "opened" });

  const total = sources.reduce((sum, { items }) => sum + items.length, 0);
  let done = 0;
  for await (const { pages, items } of readPages(sources)) {
    for (const page of pages) writer.add(page);
    done += items;
    tell({ type: "progress", done, total });
  }
  if (writer.counts.sections === 0) {
    throw new DocsFailure(
      "source_empty",
      "The source has no page with text. Check that it is the documentation's folder.",
    );
  }
  tell({ type: "ingested" });
  tell({ type: "built", file: writer.finish(metadata), counts: writer.counts });
} catch (error) {
  tell(toFailed(error));
}
