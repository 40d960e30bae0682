import type { Progress } from "../../../../runtime/call/tool.js";
import { prepareTarget, publish } from "../publish.js";
import type { Indexer, Indexers } from "./indexers.js";
import type { BuildOrder, BuildOutcome } from "./protocol.js";

export interface BuildRequest extends BuildOrder {
  /** The database's path. A file that is there is replaced whole, or not at all. */
  target: string;
  /** If false, the build fails when it finds a file there. */
  replace: boolean;
  signal: AbortSignal;
  indexers: Indexers;
  onStage(stage: "ingestion" | "database" | "publication", state: "started" | "completed"): void;
  onProgress(progress: Progress): void;
}

type Indexed = { outcome: BuildOutcome; file: Uint8Array };

/** Reads, indexes and stores the sources on worker threads. The caller's thread only relays progress and writes. */
export async function buildDatabase(request: BuildRequest): Promise<BuildOutcome> {
  const { signal, onStage } = request;
  try {
    signal.throwIfAborted();
    const target = await prepareTarget(request.target);
    onStage("ingestion", "started");
    const { outcome, file } = await request.indexers.use(signal, (indexer) => runIndexer(indexer, request));
    onStage("publication", "started");
    await publish(target, file, request);
    onStage("publication", "completed");
    return outcome;
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  }
}

async function runIndexer(indexer: Indexer, request: BuildRequest): Promise<Indexed> {
  const { sources, skipped, limitReached, metadata, signal, onStage, onProgress } = request;
  indexer.send({ sources, skipped, limitReached, metadata });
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
}
