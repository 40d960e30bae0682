import { userInfo } from "node:os";
import { isAbsolute, resolve } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface SessionOptions {
  /** The folder that tools work in. Default: the working directory. */
  workspaceRoot?: string | undefined;
  /** Replaces `process.env`, HOME included. */
  env?: Environment | undefined;
  /** The client ends after one call, as a command's does, so tools prepare nothing for later calls. */
  oneShot?: boolean;
}

/** Makes something that lives as long as a session. If the result has a `close` method, the session calls it. */
export type Resource<Value extends object> = (session: Session) => Value;

/** Where one client works, and what its tools keep between calls. */
export class Session {
  readonly env: Environment;
  readonly oneShot: boolean;
  /** The client's other options. Each back end declares and reads its own, so that the client need load none. */
  readonly options: object;
  readonly #resources = new Map<Resource<object>, object>();
  readonly #calls = new Map<Promise<unknown>, () => void>();
  readonly #workspaceRoot: string;
  #closing: Promise<void> | undefined;

  constructor(workspaceRoot: string, env: Environment, { oneShot = false, ...options }: SessionOptions = {}) {
    try {
      this.#workspaceRoot = resolve(workspaceRoot);
    } catch {
      this.#workspaceRoot = workspaceRoot; // The working directory is gone. The call that needs it will say so.
    }
    this.env = env;
    this.oneShot = oneShot;
    this.options = options;
  }

  get workspaceRoot(): string {
    return isAbsolute(this.#workspaceRoot) ? this.#workspaceRoot : resolve(this.#workspaceRoot);
  }

  /** An empty or relative HOME would point into the workspace, and is ignored. Throws if the user has no home. */
  get home(): string {
    const candidates = [this.env.HOME, this.env.USERPROFILE, process.env.HOME];
    return candidates.find((folder) => folder && isAbsolute(folder)) ?? userInfo().homedir;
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
