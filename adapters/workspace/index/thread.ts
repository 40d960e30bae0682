import { debuglog } from "node:util";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { ceilings } from "../../../generated/word-index/ceilings.js";
import { IndexTooLarge } from "./indexed-files.js";
import { ListingFailed } from "./live-index.js";
import { IndexOperations } from "./operations.js";
import type { Notice, Request } from "./protocol.js";

/** Work that no call needs waits for a pause of the first length, and is done in slices of the second. */
const PAUSE_MS = 10;
const SLICE_MS = 0.5;

const port = parentPort as MessagePort;
const tell = (notice: Notice): void => port.postMessage(notice);
/** What the host has been told. */
let canSearch = false;
const operations = new IndexOperations(workerData, () => {
  if (canSearch) tell({ type: "state", canSearch: (canSearch = false) });
});

let queue = Promise.resolve();
let nextSlice: NodeJS.Immediate | undefined;
const pause = setTimeout(workAhead, PAUSE_MS);
const longPause = setTimeout(() => enqueue(() => operations.releaseWatches()), ceilings.idleMs);

port.on("message", ({ name, argument }: Request) => {
  clearImmediate(nextSlice);
  enqueue<unknown>(
    () => operations[name](argument as never),
    (value) => {
      tell({ type: "answer", value });
      // The host has a ranking to finish, and the thread is free meanwhile.
      if (name === "lookUp") workAhead();
      pause.refresh();
      longPause.refresh();
    },
  );
});

function workAhead(): void {
  enqueue(
    () => operations.workAhead(performance.now() + SLICE_MS),
    (hasMore) => {
      clearImmediate(nextSlice);
      if (hasMore) nextSlice = setImmediate(workAhead);
    },
  );
}

/** `then` gets undefined if the work failed. */
function enqueue<Value>(work: () => Promise<Value>, then?: (value: Value | undefined) => void): void {
  queue = queue.then(async () => {
    const value = await work().catch(explain);
    if (canSearch !== operations.canSearch) tell({ type: "state", canSearch: (canSearch = !canSearch) });
    then?.(value);
  });
}

function explain(error: unknown): undefined {
  if (error instanceof ListingFailed) return;
  debuglog("soffit")("the word index failed: %o", error);
  const reason =
    error instanceof IndexTooLarge ? "the workspace needs more memory than the index may use" : "the index failed";
  tell({ type: "off", reason });
}
