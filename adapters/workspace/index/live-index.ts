import { ceilings } from "../../../generated/word-index/ceilings.js";
import { Session } from "../../../runtime/system/session.js";
import { realPath } from "../roots.js";
import { type FileList, listFiles } from "../scope/list.js";
import { watchLimitsOf } from "./fresh/watch-limits.js";
import { WatchedScope } from "./fresh/watched-scope.js";
import { OutOfWatches, Watchers } from "./fresh/watchers.js";
import { type Entry, type FileWatcher, IndexedFiles } from "./indexed-files.js";
import type { IndexMode, ListingFacts, TermRequest, ThreadData } from "./protocol.js";

/** The files could not be listed this time. The next call tries again. */
export class ListingFailed extends Error {}

/** The index of a whole workspace, and how it is kept up to date. Its methods must not overlap. */
export class LiveIndex {
  readonly files: IndexedFiles;
  mode: IndexMode = { mode: "watching", reason: "" };
  listing: ListingFacts = { unreadable: [], lister: "rg", gitFailed: false };
  /** Undefined unless every change so far has been followed. */
  scope: WatchedScope | undefined;

  readonly #session: Session;
  readonly #watches: number | undefined;
  readonly #onSlowWork: () => void;
  #watchers: Watchers | undefined;
  #mayWatchAllFiles = true;
  #watchesAllFiles = false;
  #sweep: Iterator<Entry> | undefined;
  #sweptAt = performance.now();

  constructor({ workspaceRoot, env, watches, memoryBytes }: ThreadData, onSlowWork: () => void) {
    this.#session = new Session(workspaceRoot, env);
    this.#watches = watches;
    this.#onSlowWork = onSlowWork;
    this.files = new IndexedFiles(realPath(workspaceRoot), memoryBytes);
  }

  /** Takes a listing in place of its own, unless it has begun already. The next refresh lists and watches. */
  startFrom({ paths, ...facts }: NonNullable<TermRequest["listing"]>): boolean {
    if (this.files.count > 0 || this.scope) return false;
    this.listing = facts;
    this.files.setPaths(paths === "" ? [] : paths.split("\0"));
    return true;
  }

  /** Learns of every change that was finished before now. Changed files are left stale, to be read as needed. */
  refresh(): Promise<void> {
    return this.#withinWatches(async () => {
      const work = (await this.scope?.follow()) ?? "everything";
      if (work === "everything") return this.#rescan();
      if (work === "listing") await this.#list();
      if (!this.#watchesAllFiles) this.#findNewLinks();
    });
  }

  /** Whether the index has just the files that a walk of these folders would find. */
  holds(folders: readonly string[]): boolean {
    return folders.every((folder) => folder === "." || this.scope?.walksAlike(folder));
  }

  /** Reads the stale files. */
  catchUp(): Promise<void> {
    const { stale, words } = this.files;
    const isMuch = stale.size > ceilings.staleFiles || [...stale].some(({ bytes }) => bytes > ceilings.rankedFileBytes);
    if (isMuch || words.needsCompaction) this.#onSlowWork();
    return this.#withinWatches(async () => this.files.updateAll());
  }

  /** Sets the watches that reading the stale files would, to learn whether the system grants them. */
  watchStaleFiles(): Promise<void> {
    return this.#withinWatches(async () => {
      for (const { path } of this.files.stale) this.files.watcher?.watch(path, false);
    });
  }

  /** Without watches, refreshing costs more than a search by ripgrep. Finds out without listing or reading anything. */
  async canWatch(): Promise<boolean> {
    if (this.mode.mode === "watching" && !this.scope) await this.#chooseWatchers();
    return this.mode.mode === "watching";
  }

  /**
   * Compares one more stamp, if a sweep is due. This finds the writes that make no event: those to a mapped file, and
   * those through a new link to a file that has no watch of its own. False if there is nothing to do.
   */
  sweepNext(now: number): boolean {
    if (this.scope && now - this.#sweptAt > ceilings.sweepMs) {
      this.#sweep ??= this.files.entries();
      this.#sweptAt = now;
    }
    const entry: Entry | undefined = this.#sweep?.next().value;
    if (entry) this.files.compareStamp(entry);
    else this.#sweep = undefined;
    return entry !== undefined;
  }

  /** The next refresh sets them again, and compares every stamp. */
  async releaseWatches(): Promise<void> {
    await this.#watchers?.close();
    this.#watchers = this.files.watcher = this.scope = undefined;
    this.#watchesAllFiles = false;
  }

  /** When watches run out, goes on with fewer, and then with none. */
  async #withinWatches(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.scope = undefined;
      if (!(error instanceof OutOfWatches)) throw error;
      if (this.#watchesAllFiles) this.#mayWatchAllFiles = false;
      else this.mode = { mode: "stamps", reason: error.message, remedy: error.remedy };
      await this.refresh();
      await this.#withinWatches(work);
    }
  }

  async #rescan(): Promise<void> {
    this.#onSlowWork();
    const watchers = await this.#chooseWatchers();
    this.scope = watchers && new WatchedScope(this.#session, this.files.root, watchers, this.files);
    await this.#list();
    if (watchers) {
      const folders = watchers.count;
      this.#watchesAllFiles = this.#mayWatchAllFiles && folders + this.files.count <= watchers.limits.watches;
      this.files.watcher = fileWatcher(watchers, this.#watchesAllFiles);
      this.mode = { mode: "watching", reason: this.#watchesAllFiles ? WATCHING.all : WATCHING.folders };
    }
    this.files.compareStamps();
  }

  async #chooseWatchers(): Promise<Watchers | undefined> {
    await this.releaseWatches();
    this.files.root = realPath(this.#session.workspaceRoot);
    if (this.mode.mode !== "watching") return undefined;

    const limits = watchLimitsOf(this.files.root, this.#watches);
    if ("problem" in limits) this.mode = { mode: "stamps", reason: limits.problem };
    else this.#watchers = new Watchers(this.files.root, limits);
    return this.#watchers;
  }

  async #list(): Promise<void> {
    this.#onSlowWork();
    const request = {
      filterMode: "native-only",
      signal: new AbortController().signal,
      deadlineMs: ceilings.listingMs,
    } as const;
    const list: FileList | undefined = await listFiles(this.#session, request).catch(() => undefined);
    if (list?.ending !== "complete") throw new ListingFailed();
    const { unreadable, lister, gitFailed } = list;
    this.listing = { unreadable, lister, gitFailed };
    this.files.setPaths(list.files);
    this.scope?.admit(list);
  }

  /** A new link to an unwatched file makes an event only under its new name. */
  #findNewLinks(): void {
    const isNewLink = ({ path }: { path: string }): boolean =>
      !this.#watchers?.hasFile(path) && this.files.isLinked(path);
    if (![...this.files.stale].some(isNewLink)) return;
    this.#onSlowWork();
    this.files.compareStamps();
    this.files.updateAll();
  }
}

const WATCHING = {
  all: "inotify watches every folder and file",
  folders: "inotify watches every folder, and the files that have several links",
};

function fileWatcher(watchers: Watchers, watchesAll: boolean): FileWatcher {
  return {
    watch(path, isLinked) {
      if (watchesAll !== isLinked) watchers.watchFile(path);
      else if (!watchesAll) watchers.unwatchFile(path);
      return isLinked && !watchesAll;
    },
    unwatch: (path) => watchers.unwatchFile(path),
  };
}
