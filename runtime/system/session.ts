import { homedir } from "node:os";
import { resolve } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface SessionOptions {
  /** The folder that tools work in. Default: the working directory. */
  workspaceRoot?: string;
  /** Replaces `process.env`, HOME included. */
  env?: Environment;
  /** The client ends after one call, as a command's does, so tools prepare nothing for later calls. */
  oneShot?: boolean;
}

/** Makes something that lives as long as a session. If the result has a `close` method, the session calls it. */
export type Resource<Value extends object> = (session: Session) => Value;

/** Where one client works, and what its tools keep between calls. */
export class Session {
  readonly workspaceRoot: string;
  readonly env: Environment;
  readonly oneShot: boolean;
  /** The client's other options. Each back end declares and reads its own, so that the client need load none. */
  readonly options: object;
  readonly #resources = new Map<Resource<object>, object>();
  readonly #calls = new Map<Promise<unknown>, () => void>();
  #closing: Promise<void> | undefined;

  constructor(workspaceRoot: string, env: Environment, { oneShot = false, ...options }: SessionOptions = {}) {
    this.workspaceRoot = resolve(workspaceRoot);
    this.env = env;
    this.oneShot = oneShot;
    this.options = options;
  }

  get home(): string {
    return this.env.HOME ?? this.env.USERPROFILE ?? homedir();
  }

  get closed(): boolean {
    return this.#closing !== undefined;
  }

  /** This session's one value of `resource`, made on first use. */
  use<Value extends object>(resource: Resource<Value>): Value {
    if (!this.#resources.has(resource)) this.#resources.set(resource, resource(this));
    return this.#resources.get(resource) as Value;
  }

  /** Runs `work` so that closing the session cancels it and waits for it. */
  async track<Value>(work: Promise<Value>, cancel: () => void): Promise<Value> {
    this.#calls.set(work, cancel);
    try {
      return await work;
    } finally {
      this.#calls.delete(work);
    }
  }

  close(): Promise<void> {
    this.#closing ??= this.#release();
    return this.#closing;
  }

  async #release(): Promise<void> {
    for (const cancel of this.#calls.values()) cancel();
    await Promise.allSettled(this.#calls.keys());
    const resources = [...this.#resources.values()] as { close?(): unknown }[];
    this.#resources.clear();
    await Promise.all(resources.map(async (resource) => resource.close?.()));
  }
}
