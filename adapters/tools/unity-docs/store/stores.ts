import { LRUCache } from "lru-cache";
import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { ToolFailure } from "../../../../runtime/call/tool.js";
import { damaged, readDatabase, statDatabase } from "./open.js";
import { loadSqlite } from "./sqlite.js";
import { Store } from "./store.js";

/** A session's open databases. */
class Stores {
  readonly #sqlite = loadSqlite();
  readonly #open = new LRUCache<string, { stamp: string; store: Store }>({
    maxSize: ceilings.openDatabases,
    dispose: ({ store }) => store.close(),
  });

  /** Runs `use` on the file as it is now. The store may be closed once `use` returns, so `use` is synchronous. */
  async read<Value>(path: string, use: (store: Store) => Value): Promise<Value> {
    const sqlite = await this.#sqlite;
    const { ino, size, mtimeMs, ctimeMs } = statDatabase(path);
    const stamp = `${ino} ${size} ${mtimeMs} ${ctimeMs}`;
    try {
      let entry = this.#open.get(path);
      if (entry?.stamp !== stamp) {
        this.#open.delete(path);
        entry = { stamp, store: new Store(new sqlite.Database(readDatabase(path))) };
        this.#open.set(path, entry, { size: Math.min(size || 1, ceilings.openDatabases) });
      }
      return use(entry.store);
    } catch (error) {
      throw error instanceof ToolFailure ? error : damaged(path, (error as Error).message);
    }
  }

  close(): void {
    this.#open.clear();
  }
}

export function stores(): Stores {
  return new Stores();
}
