import { debuglog } from "node:util";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { ceilings } from "../../../generated/word-index/ceilings.js";
import { IndexTooLarge } from "./indexed-files.js";
import { ListingFailed, LiveIndex } from "./live-index.js";
import type { Outlines } from "./outlines.js";
import { inParts } from "./parts.js";
import type { Notice, Operations, Request } from "./protocol.js";
import { filesWithTerms } from "./words/term-files.js";

/** Work that no call needs waits for a pause of this length, and is done in slices of the other. */
const PAUSE_MS = 10;
const SLICE_MS = 1;

const port = parentPort as MessagePort;
const tell = (notice: Notice): void => port.postMessage(notice);
let wasSlow = false;
const index = new LiveIndex(workerData, () => {
  if (!wasSlow) tell({ type: "busy" });
  wasSlow = true;
});
const { files } = index;
/** Loaded for the first search, which a ranking need not wait for. */
let searching: (typeof import("./search.js") & { outlines: Outlines }) | undefined;

const operations: {
  [Name in keyof Operations]: (
    ...given: Parameters<Operations[Name]>
  ) => Promise<ReturnType<Operations[Name]> | undefined>;
} = {
  async lookUp(terms) {
    await index.refresh();
    await index.catchUp();
    const changes = inParts(files.takeChanges());
    return {
      ...index.listing,
      listVersion: files.listVersion,
      changes,
      terms: filesWithTerms(files.words, terms, files.isRanked),
    };
  },

  async survey() {
    if (await index.canWatch()) await index.refresh();
    return index.mode;
  },

  async prepare() {
    await operations.survey(undefined);
    if (index.scope) {
      const [searches, { Outlines }] = await Promise.all([import("./search.js"), import("./outlines.js")]);
      files.includeLargeFiles();
      await index.catchUp();
      searching ??= { ...searches, outlines: new Outlines(files) };
      searching.outlines.planAll();
    }
    return index.mode;
  },

  async search(request) {
    await index.refresh();
    if (files.stale.size > ceilings.staleFiles) await index.catchUp();
    // After slow work, ripgrep is answering.
    return wasSlow ? undefined : searching?.search(index, searching.outlines, request);
  },
};

let queue = Promise.resolve();
const enqueue = (work: () => Promise<void>): void => void (queue = queue.then(work));
const canSearch = (): boolean => searching !== undefined && index.scope !== undefined;
const pause = setTimeout(() => enqueue(workAhead), PAUSE_MS);

port.on("message", ({ name, argument }: Request) =>
  enqueue(async () => {
    wasSlow = false;
    const value = await operations[name](argument as never).catch(explain);
    tell({ type: "answer", value, canSearch: canSearch() });
    pause.refresh();
  }),
);

/** Indexes changed files and makes outlines, for one slice. */
async function workAhead(): Promise<void> {
  if (!searching || !index.scope) return;
  const { outlines } = searching;
  const end = performance.now() + SLICE_MS;
  wasSlow = false;
  if (files.stale.size > 0) await index.catchUp().catch(explain);
  if (wasSlow) tell({ type: "idle", canSearch: canSearch() });
  while (!outlines.isIdle && performance.now() < end) outlines.makeNext();
  if (!outlines.isIdle) next ??= setImmediate(() => enqueue(((next = undefined), workAhead)));
}
let next: NodeJS.Immediate | undefined;

function explain(error: unknown): undefined {
  if (error instanceof ListingFailed) return;
  debuglog("soffit")("the word index failed: %o", error);
  const reason =
    error instanceof IndexTooLarge ? "the workspace needs more memory than the index may use" : "the index failed";
  tell({ type: "off", reason });
}
