import { on } from "node:events";
import { type MessagePort, parentPort } from "node:worker_threads";
import { toFailed } from "./protocol.js";
import { readBatch } from "./read-batch.js";

const indexer = parentPort as MessagePort;

for await (const [batch] of on(indexer, "message")) {
  try {
    indexer.postMessage({ type: "pages", ...(await readBatch(batch)) });
  } catch (error) {
    indexer.postMessage(toFailed(error));
  }
}
