import { type ResourceLimits, Worker } from "node:worker_threads";
import { ceilings } from "../../../generated/word-index/ceilings.js";
import type { Session } from "../../../runtime/system/session.js";
import type { IndexOperations } from "./operations.js";
import type { IndexOptions, Notice, OperationName, ThreadData } from "./protocol.js";

/** Left to itself, V8 lets a thread gather hundreds of megabytes of garbage, and is no faster for it. */
function heapLimits(memoryBytes = 0): ResourceLimits {
  // Most of the index is in typed arrays, which are not on the heap.
  const heapBytes = Math.max(memoryBytes, ceilings.memory) / 2;
  return { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: heapBytes / 2 ** 20 };
}

/** The worker that holds an index. It starts when first asked, and keeps the process alive only while a call waits. */
export class IndexThread {
  /** Why there is no index, and will be none. */
  offReason: string | undefined;
  /** A search would be answered at once. */
  canSearch = false;

  readonly #data: ThreadData;
  readonly #unanswered: ((value: unknown) => void)[] = [];
  /** Those of them that do not wait for slow work. */
  readonly #impatient = new Set<(value: unknown) => void>();
  #worker: Worker | undefined;
  #waiting = 0;

  constructor({ workspaceRoot, env, options }: Session) {
    const { index }: IndexOptions = options;
    if (index === false) this.offReason = "the client was created with index: false";
    this.#data = { workspaceRoot, env, ...index };
  }

  /** Never rejects. A search resolves to undefined as soon as the thread has slow work to do. */
  ask<Name extends OperationName>(
    name: Name,
    argument: Parameters<IndexOperations[Name]>[0],
  ): Promise<Awaited<ReturnType<IndexOperations[Name]>> | undefined> {
    return new Promise((resolve) => {
      if (!this.offReason) this.#worker ??= this.#start();
      if (!this.#worker) return resolve(undefined);
      this.#unanswered.push(resolve as (value: unknown) => void);
      if (name === "search") this.#impatient.add(resolve as (value: unknown) => void);
      this.#worker.postMessage({ name, argument });
    });
  }

  /** Rejects as soon as `signal` fires. The work goes on, for the next call. */
  async waitFor<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
    signal.throwIfAborted();
    let onAbort = (): void => {};
    if (this.#waiting++ === 0) this.#worker?.ref();
    try {
      return await new Promise((resolve, reject) => {
        signal.addEventListener("abort", (onAbort = () => reject(signal.reason)));
        work.then(resolve, reject);
      });
    } finally {
      signal.removeEventListener("abort", onAbort);
      if (--this.#waiting === 0) this.#worker?.unref();
    }
  }

  async stop(reason: string): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    this.offReason ??= reason;
    this.canSearch = false;
    for (const resolve of this.#unanswered.splice(0)) resolve(undefined);
    await worker?.terminate();
  }

  #start(): Worker | undefined {
    try {
      // The host's flags, such as a loader or `--input-type`, mean nothing here and may stop the worker from starting.
      const worker = new Worker(new URL("./thread.js", import.meta.url), {
        workerData: this.#data,
        execArgv: [],
        resourceLimits: heapLimits(this.#data.memoryBytes),
      });
      worker.on("message", (notice: Notice) => this.#receive(notice));
      worker.on("error", () => void this.stop("the index's thread failed"));
      worker.unref();
      return worker;
    } catch {
      this.offReason = "no thread could be started";
      return undefined;
    }
  }

  #receive(notice: Notice): void {
    if (!this.#worker) return;
    if (notice.type === "off") return void this.stop(notice.reason);
    if (notice.type === "state") {
      this.canSearch = notice.canSearch;
      if (!this.canSearch) for (const resolve of this.#impatient) resolve(undefined);
      return;
    }
    const resolve = this.#unanswered.shift() as (value: unknown) => void;
    this.#impatient.delete(resolve);
    resolve(notice.value);
  }
}
