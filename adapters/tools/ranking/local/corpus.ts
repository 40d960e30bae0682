import { lstatSync, realpathSync, type Stats, statSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import { isInside } from "../../../../runtime/system/paths.js";
import { type Document, toDocument } from "./document.js";
import { Lexicon } from "./lexicon.js";
import { readSource, reasonOf, type UnreadReason } from "../../../workspace/read-text.js";

export type Content = { document: Document; hash: string } | { reason: UnreadReason };

interface Entry {
  content: Content;
  inode: number;
  size: number;
  modified: number;
  changed: number;
  /** The file was last written well before it was read, so that any later write must show in its times. */
  settled: boolean;
}

/** Twice the longest tick of a file system that keeps fractions of a second, and of one that does not. */
const TICK_MS = { fine: 40, coarse: 4000 };
/** What an entry holds of the heap beside its words, roughly. */
const ENTRY_BYTES = 700;

/** The files of one workspace as documents. Each is read again as soon as it may have changed. */
export class Corpus {
  readonly lexicon = new Lexicon();
  readonly #root: string;
  readonly #entries = new Map<string, Entry>();
  #entryBytes = 0;

  constructor(root: string) {
    this.#root = root;
  }

  get bytes(): number {
    return this.#entryBytes + this.lexicon.bytes;
  }

  /** What was read from `path`, if the file is provably the same. */
  recall(path: string): Content | undefined {
    const entry = this.#entries.get(path);
    if (!entry?.settled) return undefined;
    try {
      const { ino, size, mtimeMs, ctimeMs } = statSync(this.#root + sep + path);
      const same =
        ino === entry.inode && size === entry.size && mtimeMs === entry.modified && ctimeMs === entry.changed;
      return same ? entry.content : undefined;
    } catch {
      return undefined; // `read` finds the reason.
    }
  }

  /** Makes a reader for one job, which remembers the folders that it found to lie in the workspace. */
  reader(): (path: string) => Content {
    const verdicts = new Map<string, boolean>();
    let realRoot: string | undefined;
    const leadsInside = (target: string): boolean => {
      realRoot ??= realpathSync.native(this.#root);
      if (!verdicts.has(target)) verdicts.set(target, isInside(realRoot, realpathSync.native(target)));
      return verdicts.get(target) as boolean;
    };

    return (path) => {
      const target = resolve(this.#root, path);
      // Whether a file outside exists is not for a row to tell.
      if (path.includes("..") && !isInside(this.#root, target)) return { reason: "denied" };
      try {
        const now = Date.now();
        const own = lstatSync(target);
        if (own.isDirectory()) return { reason: "not_a_file" };
        if (!leadsInside(own.isSymbolicLink() ? target : dirname(target))) return { reason: "denied" };
        return this.#read(path, target, own.isSymbolicLink() ? statSync(target) : own, now);
      } catch (error) {
        return { reason: reasonOf(error) };
      }
    };
  }

  #read(path: string, target: string, stats: Stats, now: number): Content {
    const source = stats.isFile() ? readSource(target, ceilings.fileBytes) : { reason: "not_a_file" as const };
    // Only these two reasons last as long as the file does.
    if ("reason" in source && source.reason !== "binary" && source.reason !== "oversized") return source;

    const earlier = this.#entries.get(path)?.content;
    let content: Content;
    if ("reason" in source) content = source;
    else if (earlier && "hash" in earlier && earlier.hash === source.hash) content = earlier;
    else content = { document: toDocument(path, source.text, this.lexicon.words), hash: source.hash };

    const written = Math.max(stats.mtimeMs, stats.ctimeMs);
    const settled = now - written > (stats.ctimeMs % 1000 === 0 ? TICK_MS.coarse : TICK_MS.fine);
    this.#entries.set(path, {
      content,
      inode: stats.ino,
      size: stats.size,
      modified: stats.mtimeMs,
      changed: stats.ctimeMs,
      settled,
    });
    this.#entryBytes += bytesOf(content) - (earlier ? bytesOf(earlier) : 0);
    return content;
  }
}

function bytesOf(content: Content): number {
  return ENTRY_BYTES + ("document" in content ? content.document.words.byteLength : 0);
}
