import type { Progress } from "../../../../runtime/call/tool.js";
import { prepareTarget, publish } from "../publish.js";
import type { BuildCounts, BuildEvent, BuildOrder } from "./protocol.js";
import { Thread } from "./thread.js";

export interface BuildRequest extends BuildOrder {
  /** The database's path. A file that is there is replaced whole, or not at all. */
  target: string;
  signal: AbortSignal;
  onStage(stage: "ingestion" | "database" | "publication", state: "started" | "completed"): void;
  onProgress(progress: Progress): void;
}

/** Reads, indexes and stores the sources on worker threads. The caller's thread only relays progress and writes. */
export async function buildDatabase(request: BuildRequest): Promise<BuildCounts> {
  const { signal, onStage } = request;
  try {
    signal.throwIfAborted();
    const target = await prepareTarget(request.target);
    const { counts, file } = await runIndexer(request);
    onStage("publication", "started");
    await publish(target, file, signal);
    onStage("publication", "completed");
    return counts;
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  }
}

async function runIndexer(request: BuildRequest): Promise<{ counts: BuildCounts; file: Uint8Array }> {
  const { sources, metadata, signal, onStage, onProgress } = request;
  onStage("ingestion", "started");
  const indexer = new Thread<BuildOrder, BuildEvent>(new URL("./indexer-thread.js", import.meta.url), signal);
  try {
    indexer.send({ sources, metadata });
    for (;;) {
      const event = await indexer.receive();
      signal.throwIfAborted();
      switch (event.type) {
        case "opened":
          onStage("database", "started");
          break;
        case "progress":
          onProgress({ message: "Reading pages", done: event.done, total: event.total });
          break;
        case "ingested":
          onStage("ingestion", "completed");
          onProgress({ message: "Writing the index" });
          break;
        case "built":
          onStage("database", "completed");
          return event;
      }
    }
  } finally {
    await indexer.stop();
  }
}
