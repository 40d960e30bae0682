import { type FSWatcher, type PathLike, type WatchEventType, type WatchListener, watch } from "node:fs";
import { setImmediate as nextCheckPhase } from "node:timers/promises";
import { systemPath } from "../../../../runtime/system/path-list.js";
import { childOf } from "./paths.js";
import type { WatchLimits } from "./watch-limits.js";

/** By path. "rename" means that it may have come or gone; after "change" it is the same file. */
export type Changes = Map<string, WatchEventType>;

/** No more watches can be had. The message says why. */
export class OutOfWatches extends Error {
  readonly remedy: string | undefined;

  constructor(message: string, setting?: "max_user_watches" | "max_user_instances") {
    super(message);
    this.remedy = setting && `Raise fs.inotify.${setting} with sysctl.`;
  }
}

/** The path is gone, or closed to us. Its folder's watch reports when that changes. */
const UNWATCHABLE = ["ENOENT", "ENOTDIR", "EACCES", "ELOOP"];
/** The most changed paths to keep for the next call. Comparing every stamp is no slower than visiting more. */
const MOST_PATHS = 100_000;

/**
 * The inotify watches on one tree, whose paths are relative to its root, which is "". It must be the only user of
 * `fs.watch` in its thread: libuv drops the kernel's notice of an overflow, so the only sign of one is the number of
 * events, and all watchers of a thread share one queue.
 */
export class Watchers {
  readonly limits: WatchLimits;
  readonly #root: string;
  /** A folder's key ends in a slash, since a file of the same name may be watched a moment longer. */
  readonly #active = new Map<string, FSWatcher>();
  readonly #retired: FSWatcher[] = [];
  #changed: Changes | undefined = new Map();
  /** The events of this turn of the loop, in which libuv reads the queue until it is empty. */
  #burst = 0;

  constructor(root: string, limits: WatchLimits) {
    this.#root = root;
    this.limits = limits;
  }

  get count(): number {
    return this.#active.size;
  }

  hasFile(path: string): boolean {
    return this.#active.has(path);
  }

  watchFolder(path: string): void {
    // libuv names an event of the folder itself by the last part of the watched path, and no entry is named ".".
    this.#watch(`${path}/`, `${this.#root}/${path}/.`, (event, name) => {
      if (name === ".") this.#record(path, "rename");
      else this.#record(childOf(path, name as string), event);
    });
  }

  /** A folder's watch does not see a write through another link to the file. This does. */
  watchFile(path: string): void {
    this.#watch(path, systemPath(this.#root, path), () => this.#record(path, "change"));
  }

  unwatchFolder(path: string): void {
    this.#retire(`${path}/`);
  }

  unwatchFile(path: string): void {
    this.#retire(path);
  }

  /** The paths touched by every change that was finished before this call. Undefined if some may have been lost. */
  async takeChanges(): Promise<Changes | undefined> {
    // The kernel queues an event before the change returns, and between two check phases the loop polls the queue.
    await nextCheckPhase();
    await nextCheckPhase();
    const changed = this.#changed;
    this.#changed = new Map();
    await this.#closeRetired();
    return changed;
  }

  /** Leaves the queue empty, for the next watchers. */
  async close(): Promise<void> {
    for (const key of this.#active.keys()) this.#retire(key);
    await this.#closeRetired();
    await this.takeChanges();
  }

  /** libuv discards the queued events of a closed watcher uncounted, so it is closed when the queue is next empty. */
  #retire(key: string): void {
    const watcher = this.#active.get(key);
    if (watcher) this.#retired.push(watcher);
    this.#active.delete(key);
  }

  /** Each closing queues an event that no listener counts, so the queue is read between batches. */
  async #closeRetired(): Promise<void> {
    const batch = Math.ceil(this.limits.queuedEvents / 4);
    while (this.#retired.length > 0) {
      for (const watcher of this.#retired.splice(-batch)) watcher.close();
      if (this.#retired.length > 0) await nextCheckPhase();
    }
  }

  #watch(key: string, target: PathLike, listener: WatchListener<string>): void {
    this.#retire(key);
    if (this.#active.size >= this.limits.watches) {
      throw new OutOfWatches(
        `the workspace needs more than ${this.limits.watches} watches, Soffit's share`,
        "max_user_watches",
      );
    }
    try {
      this.#active.set(key, watch(target, listener));
    } catch (error) {
      const { code = "" } = error as NodeJS.ErrnoException;
      if (UNWATCHABLE.includes(code)) return;
      throw new OutOfWatches(
        `the system refused another watch (${code})`,
        code === "EMFILE" ? "max_user_instances" : "max_user_watches",
      );
    }
  }

  #record(path: string, event: WatchEventType): void {
    if (this.#burst++ === 0) setImmediate(() => (this.#burst = 0));
    // Half a queue is taken for a full one, which leaves room for the events that are not counted.
    const mayHaveOverflowed = this.#burst >= this.limits.queuedEvents / 2;
    if (mayHaveOverflowed || this.#changed?.size === MOST_PATHS) this.#changed = undefined;
    if (this.#changed?.get(path) !== "rename") this.#changed?.set(path, event);
  }
}
