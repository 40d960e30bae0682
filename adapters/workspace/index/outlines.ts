import { LRUCache } from "lru-cache";
import { ceilings as outlineCeilings } from "../../../generated/outline/ceilings.js";
import { ceilings } from "../../../generated/word-index/ceilings.js";
import { systemPath } from "../../../runtime/system/path-list.js";
import { decodeText } from "../../../runtime/text/decode.js";
import { canOutline, type Outline, outlineOf } from "../outline/outline.js";
import { readBytes } from "../read-text.js";
import type { Entry, IndexedFiles } from "./indexed-files.js";

/** Outlines made ahead of time, since outlining one source file takes longer than a whole search. */
export class Outlines {
  readonly #files: IndexedFiles;
  readonly #byId = new LRUCache<number, { version: number; outline: Outline }>({
    maxSize: ceilings.outlineMemory,
    sizeCalculation: ({ outline }) => outline.bytes,
  });
  /** The next is last. */
  #ahead: Entry[] = [];
  /** A search would have used these. */
  readonly #missed = new Set<Entry>();

  constructor(files: IndexedFiles) {
    this.#files = files;
  }

  /** The outline of a file that is not stale, if it has been made. */
  get(entry: Entry): Outline | undefined {
    const known = this.#byId.get(entry.id);
    if (known?.version === entry.version) return known.outline;
    if (isOutlinable(entry)) this.#missed.add(entry);
    return undefined;
  }

  /** Plans to outline every file while there is room, the largest first, since they save the most. */
  planAll(): void {
    if (this.#files.count > ceilings.outlinedAhead) return;
    const isMissing = (entry: Entry): boolean => this.#byId.peek(entry.id)?.version !== entry.version;
    this.#ahead = [...this.#files.entries()].filter((entry) => isMissing(entry) && isOutlinable(entry));
    this.#ahead.sort((a, b) => a.bytes - b.bytes);
  }

  /** False if no outline was waiting to be made. */
  makeNext(): boolean {
    const [missed] = this.#missed;
    const entry = missed ?? this.#ahead.pop();
    if (!entry) return false;
    this.#missed.delete(entry);
    const { stats, content } = readBytes(systemPath(this.#files.root, entry.path), outlineCeilings.text);
    const outline = content && this.#files.isAsIndexed(entry, stats) && outlineOf(entry.path, decodeText(content));
    if (!outline) return true;
    if (!missed && this.#byId.calculatedSize + outline.bytes > ceilings.outlineMemory) this.#ahead = [];
    else this.#byId.set(entry.id, { version: entry.version, outline });
    return true;
  }
}

function isOutlinable({ path, bytes, unread }: Entry): boolean {
  return !unread && bytes <= outlineCeilings.text && canOutline(path);
}
