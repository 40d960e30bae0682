import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { BuildEvent, BuildOrder } from "./protocol.js";
import { Thread } from "./thread.js";

export type Indexer = Thread<BuildOrder, BuildEvent>;

/** A session's indexing threads. Each stays a while after its build, as starting one is most of a small build's time. */
export class Indexers {
  readonly #idle: { indexer: Indexer; timer: NodeJS.Timeout }[] = [];

  /** A thread whose build fails or is cancelled is stopped, since it may still have messages to send. */
  async use<Value>(signal: AbortSignal, build: (indexer: Indexer) => Promise<Value>): Promise<Value> {
    signal.throwIfAborted();
    const indexer: Indexer = this.#takeIdle() ?? new Thread(new URL("./indexer-thread.js", import.meta.url));
    const stop = (): Promise<void> => indexer.stop();
    signal.addEventListener("abort", stop);
    try {
      const value = await build(indexer);
      signal.throwIfAborted();
      this.#keep(indexer);
      return value;
    } catch (error) {
      await stop();
      throw error;
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  async close(): Promise<void> {
    for (let indexer = this.#takeIdle(); indexer; indexer = this.#takeIdle()) await indexer.stop();
  }

  /** The one that has waited longest, whose timer is the next to fire. */
  #takeIdle(): Indexer | undefined {
    const { indexer, timer } = this.#idle.shift() ?? {};
    clearTimeout(timer);
    indexer?.holdProcess(true);
    return indexer;
  }

  #keep(indexer: Indexer): void {
    indexer.holdProcess(false);
    const timer = setTimeout(() => void this.#takeIdle()?.stop(), ceilings.idleThreadTime * 1000).unref();
    this.#idle.push({ indexer, timer });
  }
}

export function indexers(): Indexers {
  return new Indexers();
}
