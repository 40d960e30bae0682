import { on } from "node:events";
import { type MessagePort, parentPort } from "node:worker_threads";
import type { Page, PageReader, PageSource, ReadLog } from "../page.js";
import { toFailed } from "./protocol.js";

const indexer = parentPort as MessagePort;

for await (const [batch] of on(indexer, "message")) {
  try {
    const { reader, items } = batch as PageSource;
    const read: PageReader<unknown> = (await import(reader)).default;
    const pages: Page[][] = [];
    const log: ReadLog = { skipped: [], included: [] };
    for (const item of items) pages.push(await read(item, log));
    indexer.postMessage({ type: "pages", pages: pages.flat(), log });
  } catch (error) {
    indexer.postMessage(toFailed(error));
  }
}
