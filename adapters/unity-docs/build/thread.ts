import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { type Failed, toError } from "./protocol.js";

/** A worker whose messages are awaited one at a time. Its failure or exit rejects the wait. */
export class Thread<Request, Reply extends { type: string }> {
  readonly #worker: Worker;
  readonly #messages: AsyncIterator<(Reply | Failed)[]>;

  constructor(script: URL, signal?: AbortSignal) {
    // The host's flags, such as a loader or `--input-type`, mean nothing here and may stop the worker from starting.
    this.#worker = new Worker(script, { execArgv: [] });
    this.#messages = on(this.#worker, "message", { signal, close: ["exit"] });
  }

  send(request: Request): void {
    this.#worker.postMessage(request);
  }

  async receive(): Promise<Exclude<Reply, Failed>> {
    const [message] = (await this.#messages.next()).value ?? [];
    if (!message) throw new Error("A thread of the build stopped early.");
    if (message.type === "failed") throw toError(message);
    return message;
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
    await this.#messages.return?.();
  }
}
