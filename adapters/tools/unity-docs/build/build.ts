import type { Progress } from "../../../../runtime/call/tool.js";
import { prepareTarget, publish } from "../publish.js";
import type { BuildEvent, BuildOrder, BuildOutcome } from "./protocol.js";
import { Thread } from "./thread.js";

export interface BuildRequest extends BuildOrder {
  /** The database's path. A file that is there is replaced whole, or not at all. */
  target: string;
  /** If false, the build fails when it finds a file there. */
  replace: boolean;
  signal: AbortSignal;
  onStage(stage: "ingestion" | "database" | "publication", state: "started" | "completed"): void;
  onProgress(progress: Progress): void;
}

/** Reads, indexes and stores the sources on worker threads. The caller's thread only relays progress and writes. */
export async function buildDatabase(request: BuildRequest): Promise<BuildOutcome> {
  const { signal, onStage } = request;
  try {
    signal.throwIfAborted();
    const target = await prepareTarget(request.target);
    const { outcome, file } = await runIndexer(request);
    onStage("publication", "started");
    await publish(target, file, request);
    onStage("publication", "completed");
    return outcome;
  } catch (error) {
    signal.throwIfAborted();
    throw error;
  }
}

async function runIndexer(request: BuildRequest): Promise<{ outcome: BuildOutcome; file: Uint8Array }> {
  const { sources, skipped, limitReached, metadata, signal, onStage, onProgress } = request;
  onStage("ingestion", "started");
  const indexer = new Thread<BuildOrder, BuildEvent>(new URL("./indexer-thread.js", import.meta.url), signal);
  try {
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
  } finally {
    await indexer.stop();
  }
}
