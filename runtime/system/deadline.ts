import { setMaxListeners } from "node:events";

/** A signal that follows its parent and also fires after a time, and that remembers which came first. */
export class Deadline {
  readonly #controller = new AbortController();
  readonly #parent: AbortSignal | undefined;
  readonly #timer: NodeJS.Timeout | undefined;
  #expired = false;

  constructor(parent: AbortSignal | undefined, milliseconds?: number) {
    // Many processes or requests may wait on one signal; that is no leak.
    setMaxListeners(0, this.signal);
    this.#parent = parent;
    if (parent?.aborted) this.cancel();
    else parent?.addEventListener("abort", this.cancel);
    if (milliseconds !== undefined) this.#timer = setTimeout(() => this.#expire(), milliseconds);
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** The time ran out before anyone cancelled. */
  get expired(): boolean {
    return this.#expired;
  }

  readonly cancel = (): void => this.#controller.abort();

  /** Lets go of the timer and the parent. Call it when the work has ended. */
  release(): void {
    clearTimeout(this.#timer);
    this.#parent?.removeEventListener("abort", this.cancel);
  }

  #expire(): void {
    this.#expired = !this.signal.aborted;
    this.cancel();
  }
}
