import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { stampOf } from "../../../../runtime/system/file-stamp.js";
import { DocsFailure } from "../failure.js";
import { Connection } from "./connection.js";
import { readDatabase, statDatabase } from "./open.js";
import { PageCache } from "./page-cache.js";
import { loadSqlite } from "./sqlite.js";
import { Store } from "./store.js";

/** Gives the database at a path, or throws the `DocsFailure` of opening it. */
export type Open = (path: string) => Store;

interface Entry {
  stamp: string;
  size: number;
  opening: Promise<Store>;
  /** Set once it is open. */
  store?: Store;
  /** How many calls hold it now, and the number of the latest that did. */
  holders: number;
  lastUse: number;
}

/** A session's open databases. */
class Stores {
  readonly pages = new PageCache();
  readonly #current = new Map<string, Entry>();
  /** The current entries, and those whose file has changed but which a call still holds. */
  readonly #entries = new Map<Entry, string>();
  #uses = 0;

  /** Runs `work` on the files as they are now. They may be closed once it returns, so it is synchronous. */
  async use<Value>(paths: string[], work: (open: Open) => Value, signal?: AbortSignal): Promise<Value> {
    const use = ++this.#uses;
    const outcomes = new Map<string, Store | Error>();
    const held: Entry[] = [];
    let room: number = ceilings.selectedDatabases;
    try {
      for (const path of new Set(paths)) {
        signal?.throwIfAborted();
        try {
          const entry = this.#entryFor(path, room);
          held.push(entry);
          entry.holders++;
          entry.lastUse = use;
          room -= entry.size;
          outcomes.set(path, (entry.store ??= await entry.opening));
        } catch (error) {
          outcomes.set(path, error as Error);
        }
      }
      return work((path) => {
        const outcome = outcomes.get(path);
        if (outcome instanceof Store && !outcome.damage) return outcome;
        throw outcome instanceof Store ? outcome.damage : outcome;
      });
    } finally {
      for (const entry of held) entry.holders--;
      this.#closeUnused();
    }
  }

  close(): void {
    for (const { store } of this.#entries.keys()) store?.close();
  }

  #entryFor(path: string, room: number): Entry {
    const stats = statDatabase(path);
    if (stats.size > room) {
      const problem = `With ${path}, the selected databases are over ${ceilings.selectedDatabases} bytes.`;
      throw new DocsFailure("selection_limit", `${problem} Select fewer docsets.`);
    }
    const stamp = stampOf(stats);
    const known = this.#current.get(path);
    if (known?.stamp === stamp) return known;
    const entry = { stamp, size: stats.size, opening: openStore(path), holders: 0, lastUse: 0 };
    this.#current.set(path, entry);
    this.#entries.set(entry, path);
    return entry;
  }

  /** The next call will most likely read the same databases as the latest, so those stay whatever their size. */
  #closeUnused(): void {
    let bytes = 0;
    for (const [entry, path] of [...this.#entries].sort(([a], [b]) => b.lastUse - a.lastUse)) {
      const isCurrent = this.#current.get(path) === entry;
      bytes += entry.size;
      const isKept = isCurrent && entry.store && (bytes <= ceilings.openDatabases || entry.lastUse === this.#uses);
      if (isKept || entry.holders > 0) continue;
      entry.store?.close();
      this.#entries.delete(entry);
      if (isCurrent) this.#current.delete(path);
    }
  }
}

/** The file is read on another thread while this one loads SQLite. */
async function openStore(path: string): Promise<Store> {
  const [file, { Database }] = await Promise.all([readDatabase(path), loadSqlite()]);
  return new Store(new Connection(path, new Database(file)));
}

export function stores(): Stores {
  return new Stores();
}
