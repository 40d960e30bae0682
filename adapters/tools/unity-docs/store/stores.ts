import type { SqlJsStatic } from "sql.js";
import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { stampOf } from "../../../../runtime/system/file-stamp.js";
import { Vocabulary } from "../../../../runtime/text/vocabulary.js";
import { DocsFailure } from "../failure.js";
import { readDatabase, statDatabase } from "./open.js";
import { loadSqlite } from "./sqlite.js";
import { Store } from "./store.js";

/** Gives the database at a path as the file is now, or throws a `DocsFailure`. */
export type Open = (path: string) => Store;

interface Entry {
  store: Store;
  stamp: string;
  size: number;
  /** The number of the latest call of `use` that opened it. */
  lastUse: number;
}

/** A session's open databases. */
class Stores {
  /** The words that searches have met in pages, so that each is split and stemmed once. */
  readonly vocabulary = new Vocabulary();
  readonly #sqlite = loadSqlite();
  readonly #entries = new Map<string, Entry>();
  #uses = 0;

  /** The stores that `work` opens stay open until it returns, and no longer for certain, so `work` is synchronous. */
  async use<Value>(work: (open: Open) => Value): Promise<Value> {
    const sqlite = await this.#sqlite;
    const use = ++this.#uses;
    let bytes = 0;
    try {
      return work((path) => {
        const known = this.#entries.get(path);
        if (known?.lastUse === use) return known.store;
        const entry = this.#current(sqlite, path, ceilings.selectedDatabases - bytes);
        if (entry.store.damage) throw entry.store.damage;
        entry.lastUse = use;
        bytes += entry.size;
        return entry.store;
      });
    } finally {
      this.#closeUnused();
    }
  }

  read<Value>(path: string, work: (store: Store) => Value): Promise<Value> {
    return this.use((open) => work(open(path)));
  }

  close(): void {
    for (const path of this.#entries.keys()) this.#close(path);
  }

  #current(sqlite: SqlJsStatic, path: string, room: number): Entry {
    const stats = statDatabase(path);
    if (stats.size > room) {
      const problem = `With ${path}, the selected databases are over ${ceilings.selectedDatabases} bytes.`;
      throw new DocsFailure("selection_limit", `${problem} Select fewer docsets.`);
    }
    const stamp = stampOf(stats);
    const known = this.#entries.get(path);
    if (known?.stamp === stamp) return known;
    this.#close(path);
    const store = new Store(path, new sqlite.Database(readDatabase(path)));
    const entry = { store, stamp, size: stats.size, lastUse: 0 };
    this.#entries.set(path, entry);
    return entry;
  }

  /** The next call will most likely read the same databases as this one, so those stay whatever their size. */
  #closeUnused(): void {
    let bytes = 0;
    for (const [path, { size, lastUse }] of [...this.#entries].sort(([, a], [, b]) => b.lastUse - a.lastUse)) {
      bytes += size;
      if (bytes > ceilings.openDatabases && lastUse !== this.#uses) this.#close(path);
    }
  }

  #close(path: string): void {
    this.#entries.get(path)?.store.close();
    this.#entries.delete(path);
  }
}

export function stores(): Stores {
  return new Stores();
}
