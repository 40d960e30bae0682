import { debuglog } from "node:util";
import { serialize } from "node:v8";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { IndexTooLarge } from "./indexed-files.js";
import { ListingFailed, LiveIndex } from "./live-index.js";
import type { IndexMode, Notice, Request, TermAnswer } from "./protocol.js";
import { filesWithTerms } from "./words/term-files.js";

/** The host takes about a millisecond over this many. */
const CHANGES_PER_PART = 1000;

const port = parentPort as MessagePort;
const tell = (notice: Notice): void => port.postMessage(notice);
const index = new LiveIndex(workerData, () => tell({ type: "busy" }));
let isPrepared = false;
let queue = Promise.resolve();

port.on("message", (request: Request) => {
  queue = queue.then(async () => {
    const value = await answer(request).catch(explain);
    tell({ type: "answer", value, canSearch: isPrepared && index.scope !== undefined });
  });
});

function answer(request: Request): Promise<unknown> {
  return request.name === "lookUp" ? lookUp(request.argument) : prepare();
}

async function lookUp(terms: readonly string[]): Promise<TermAnswer> {
  await index.refresh();
  await index.catchUp();
  const { files, listing } = index;
  const all = files.takeChanges();
  const changes: Uint8Array[] = [];
  for (let at = 0; at < all.length; at += CHANGES_PER_PART) changes.push(serialize(all.slice(at, at + CHANGES_PER_PART)));
  return { ...listing, listVersion: files.listVersion, changes, terms: filesWithTerms(files.words, terms, files.isRanked) };
}

async function prepare(): Promise<IndexMode> {
  if (await index.canWatch()) await index.refresh();
  if (index.scope) {
    index.files.includeLargeFiles();
    await index.catchUp();
    isPrepared = true;
  }
  return index.mode;
}

function explain(error: unknown): undefined {
  if (error instanceof ListingFailed) return;
  debuglog("soffit")("the word index failed: %o", error);
  const reason = error instanceof IndexTooLarge ? "the workspace needs more memory than the index may use" : "the index failed";
  tell({ type: "off", reason });
}
