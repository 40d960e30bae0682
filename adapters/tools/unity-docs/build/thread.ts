import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { DocsFailure } from "../failure.js";
import { type Failed, toError } from "./protocol.js";

/** Left to itself, V8 lets each thread gather hundreds of megabytes of garbage, and is no faster for it. */
const resourceLimits = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: ceilings.threadHeap / 2 ** 20 };

/** A worker whose messages are awaited one at a time. Its failure or exit rejects the wait. */
export class Thread<Request, Reply extends { type: string }> {
  readonly #worker: Worker;
  readonly #messages: AsyncIterator<(Reply | Failed)[]>;

  constructor(script: URL) {
    // The host's flags, such as a loader or `--input-type`, mean nothing here and may stop the worker from starting.
    this.#worker = new Worker(script, { execArgv: [], resourceLimits });
    this.#messages = on(this.#worker, "message", { close: ["exit"] });
  }

  send(request: Request): void {
    this.#worker.postMessage(request);
  }

  async receive(): Promise<Exclude<Reply, Failed>> {
    const [message] = (await this.#messages.next().catch(explain)).value ?? [];
    if (!message) throw new Error("A thread of the build stopped early.");
    if (message.type === "failed") throw toError(message);
    return message;
  }

  /** Whether the process stays alive for this thread, as it does at first. */
  holdProcess(holds: boolean): void {
    if (holds) this.#worker.ref();
    else this.#worker.unref();
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
    await this.#messages.return?.();
  }
}

function explain(error: NodeJS.ErrnoException): never {
  if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
  const message = `Reading the source took over ${ceilings.threadHeap} bytes of memory. Split it into several docsets.`;
  throw new DocsFailure("source_too_large", message);
}
