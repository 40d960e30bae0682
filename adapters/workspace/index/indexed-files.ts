import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { lstatSync, type Stats } from "node:fs";
import { ceilings } from "../../../generated/word-index/ceilings.js";
import { isSettled, stampOf } from "../../../runtime/system/file-stamp.js";
import { systemPath } from "../../../runtime/system/path-list.js";
import { decodeText } from "../../../runtime/text/decode.js";
import { withRoom } from "../../../runtime/text/typed-arrays.js";
import { isUtf16, readBytes, type UnreadReason } from "../read-text.js";
import type { FileChange, IndexedFile } from "./protocol.js";
import { WordIndex } from "./words/word-index.js";

export interface Entry {
  id: number;
  path: string;
  version: number;
  bytes: number;
  /** SHA-256 of a file that was read as text. */
  hash: string | undefined;
  unread: UnreadReason | undefined;
  stamp: string | undefined;
  /** Any later write must change the stamp. */
  isSettled: boolean;
  /** The blocks of a UTF-16 file are not its bytes. */
  encoding: "utf8" | "utf16" | "other";
}

/** Watches files for the index. */
export interface FileWatcher {
  /** Called before a file is read, and again if it then turns out to have several links. True if it is now watched. */
  watch(path: string, isLinked: boolean): boolean;
  unwatch(path: string): void;
}

export class IndexTooLarge extends Error {}

/** What the two threads hold for a file beside its words, roughly. */
const ENTRY_BYTES = 800;
/** These last until the file changes. After any other, the next call tries again. */
const LASTING: readonly UnreadReason[] = ["binary", "oversized", "denied"];

/** The files of an index, by path and by id, and their words. The id of a removed file is used again. */
export class IndexedFiles {
  root: string;
  readonly words = new WordIndex();
  /** These may have changed since they were read. */
  readonly stale = new Set<Entry>();
  /** Text files whose blocks cannot stand for them: unread, UTF-16, or not valid UTF-8. */
  readonly irregular = new Set<Entry>();
  /** By id, 1 for a file whose words count in a ranking. */
  isRanked = new Uint8Array(1024);
  watcher: FileWatcher | undefined;

  readonly #memoryBytes: number;
  readonly #byPath = new Map<string, Entry>();
  readonly #byId: (Entry | undefined)[] = [];
  readonly #freeIds: number[] = [];
  readonly #unreported = new Set<number>();
  #maxFileBytes: number = ceilings.rankedFileBytes;
  #versions = 0;

  constructor(root: string, memoryBytes: number = ceilings.memory) {
    this.root = root;
    this.#memoryBytes = memoryBytes;
  }

  get count(): number {
    return this.#byPath.size;
  }

  get bytes(): number {
    return this.words.bytes + this.count * ENTRY_BYTES;
  }

  paths(): Iterable<string> {
    return this.#byPath.keys();
  }

  entries(): IterableIterator<Entry> {
    return this.#byPath.values();
  }

  /** Whether these are the stats of the file that was indexed. */
  isAsIndexed(entry: Entry, stats: Stats | undefined): boolean {
    return stats !== undefined && stampOf(stats) === entry.stamp;
  }

  has(path: string): boolean {
    return this.#byPath.has(path);
  }

  withId(id: number): Entry {
    return this.#byId[id] as Entry;
  }

  isLinked(path: string): boolean {
    return (this.#statsOf(path)?.nlink ?? 1) > 1;
  }

  /** Adds a file, or notes that it may have changed. */
  touch(path: string): void {
    this.stale.add(this.#byPath.get(path) ?? this.#add(path));
  }

  remove(path: string): void {
    const entry = this.#byPath.get(path);
    if (!entry) return;
    this.watcher?.unwatch(path);
    this.words.remove(entry.id);
    this.stale.delete(entry);
    this.irregular.delete(entry);
    this.#byPath.delete(path);
    this.#byId[entry.id] = undefined;
    this.#freeIds.push(entry.id);
    this.#unreported.add(entry.id);
  }

  /** Makes these the files. Those that were here before stay as they are. */
  setPaths(paths: readonly string[]): void {
    if (paths.length * ENTRY_BYTES > this.#memoryBytes) throw new IndexTooLarge();
    const kept = new Set(this.count > 0 ? paths : []);
    for (const path of this.paths()) if (!kept.has(path)) this.remove(path);
    for (const path of paths) if (!this.has(path)) this.touch(path);
  }

  /** Finds the files that have changed, where no event would say. */
  compareStamps(): void {
    for (const entry of this.#byPath.values()) {
      if (this.stale.has(entry)) continue;
      this.watcher?.watch(entry.path, false);
      const stats = this.#statsOf(entry.path);
      const wasUnwatched = stats && stats.nlink > 1 && this.watcher?.watch(entry.path, true);
      if (wasUnwatched || !entry.isSettled || !this.isAsIndexed(entry, stats)) this.stale.add(entry);
    }
  }

  /** Marks one file as stale if its stamp has changed. */
  compareStamp(entry: Entry): void {
    if (!this.isAsIndexed(entry, this.#statsOf(entry.path))) this.stale.add(entry);
  }

  /** Reads a file if it is new or may have changed, and returns its id. Throws `IndexTooLarge`. */
  refresh(path: string): number {
    const entry = this.#byPath.get(path) ?? this.#add(path);
    if (!entry.isSettled || !this.isAsIndexed(entry, this.#statsOf(path))) this.update(entry);
    return entry.id;
  }

  /** From now on, the files that are too large to rank are indexed too. */
  includeLargeFiles(): void {
    if (this.#maxFileBytes === ceilings.fileBytes) return;
    this.#maxFileBytes = ceilings.fileBytes;
    for (const entry of this.irregular) if (entry.unread === "oversized") this.stale.add(entry);
  }

  /** Reads a stale file. Throws `IndexTooLarge`. */
  update(entry: Entry): void {
    const { path } = entry;
    const now = Date.now();
    this.watcher?.watch(path, false);
    let read = readBytes(systemPath(this.root, path), this.#maxFileBytes);
    if (read.stats && read.stats.nlink > 1 && this.watcher?.watch(path, true)) {
      read = readBytes(systemPath(this.root, path), this.#maxFileBytes);
    }
    const { stats, content, reason } = read;
    const digest = content && hash("sha256", content);
    if (!reason || LASTING.includes(reason)) this.stale.delete(entry);
    entry.stamp = stats && stampOf(stats);
    entry.isSettled = stats !== undefined && isSettled(stats, now);
    if (entry.version > 0 && digest === entry.hash && reason === entry.unread && stats?.size === entry.bytes) return;

    entry.version = ++this.#versions;
    entry.bytes = stats?.size ?? 0;
    entry.hash = digest;
    entry.unread = reason;
    entry.encoding = !content || isUtf8(content) ? "utf8" : isUtf16(content) ? "utf16" : "other";
    this.words.set(entry.id, path, content && entry.encoding === "utf16" ? Buffer.from(decodeText(content)) : content);
    this.irregular[(reason && reason !== "binary") || entry.encoding !== "utf8" ? "add" : "delete"](entry);
    this.isRanked[entry.id] = Number(entry.bytes <= ceilings.rankedFileBytes);
    this.#unreported.add(entry.id);
    if (this.bytes > this.#memoryBytes) this.#makeRoom();
  }

  updateAll(): void {
    for (const entry of this.stale) this.update(entry);
    if (this.words.needsCompaction) this.words.compact();
    // Only a search needs them, and it asks for the large files first.
    if (this.#maxFileBytes === ceilings.fileBytes) this.words.lexicon.enterNewWords();
  }

  /** What has changed since this was last called. No file may be waiting for its first read. */
  *takeChanges(): Generator<FileChange> {
    for (const id of this.#unreported) {
      const entry = this.#byId[id];
      yield [id, entry ? describe(entry) : null];
    }
    this.#unreported.clear();
  }

  #add(path: string): Entry {
    const id = this.#freeIds.pop() ?? this.#byId.length;
    const entry: Entry = {
      id,
      path,
      version: 0,
      bytes: 0,
      hash: undefined,
      unread: undefined,
      stamp: undefined,
      isSettled: false,
      encoding: "utf8",
    };
    this.#byPath.set(path, entry);
    this.#byId[id] = entry;
    this.isRanked = withRoom(this.isRanked, id + 1);
    return entry;
  }

  #statsOf(path: string): Stats | undefined {
    try {
      return lstatSync(systemPath(this.root, path), { throwIfNoEntry: false });
    } catch {
      return undefined; // Reading the file finds the reason.
    }
  }

  #makeRoom(): void {
    if (this.words.needsCompaction) this.words.compact();
    if (this.bytes > this.#memoryBytes) throw new IndexTooLarge();
  }
}

/** A file as ranking sees it, which does not depend on whether large files are indexed. */
function describe({ path, version, bytes, hash, unread }: Entry): IndexedFile {
  if (bytes > ceilings.rankedFileBytes) return { path, version, unread: "oversized" };
  return unread ? { path, version, unread } : { path, version, bytes, hash: hash as string };
}
