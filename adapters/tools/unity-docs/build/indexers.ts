import type { BuildEvent, BuildOrder } from "./protocol.js";
import { Thread } from "./thread.js";

export type Indexer = Thread<BuildOrder, BuildEvent>;

/** The threads of a series of builds. Starting one and warming its code takes as long as building a small docset. */
export class Indexers {
  readonly #idle: Indexer[] = [];
  readonly #signal: AbortSignal;

  private constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  /** No thread outlives `work`. */
  static async during<Value>(signal: AbortSignal, work: (indexers: Indexers) => Promise<Value>): Promise<Value> {
    const indexers = new Indexers(signal);
    try {
      return await work(indexers);
    } finally {
      await Promise.all(indexers.#idle.map((indexer) => indexer.stop()));
    }
  }

  /** A thread whose build fails is stopped, since it may still have messages to send. */
  async use<Value>(build: (indexer: Indexer) => Promise<Value>): Promise<Value> {
    const indexer: Indexer =
      this.#idle.pop() ?? new Thread(new URL("./indexer-thread.js", import.meta.url), this.#signal);
    try {
      const value = await build(indexer);
      this.#idle.push(indexer);
      return value;
    } catch (error) {
      await indexer.stop();
      throw error;
    }
  }
}
