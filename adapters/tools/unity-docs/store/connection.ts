import type { Database, SqlValue, Statement } from "sql.js";
import { DamagedDatabase } from "./open.js";

/** Enough for the way from the root of each table to a leaf. */
const CACHED_TREE_PAGES = 16;

/** Runs statements on one open database. Anything amiss throws a `DamagedDatabase`. */
export class Connection {
  /** The first fault that was met. */
  damage: DamagedDatabase | undefined;
  readonly #path: string;
  readonly #database: Database;
  readonly #statements = new Map<string, Statement>();

  constructor(path: string, database: Database) {
    this.#path = path;
    this.#database = database;
    // Nobody else can reach this copy. Without the lock, SQLite would look for a journal before every statement.
    this.rows("PRAGMA locking_mode = EXCLUSIVE");
    // The file is in memory already. SQLite's own two megabytes of each would double what a project's packages take.
    this.rows(`PRAGMA cache_size = ${CACHED_TREE_PAGES}`);
  }

  row<Row extends SqlValue[]>(sql: string, ...parameters: SqlValue[]): Row {
    return this.rows<Row>(sql, ...parameters)[0] ?? this.#fail("a row is missing");
  }

  rows<Row extends SqlValue[]>(sql: string, ...parameters: SqlValue[]): Row[] {
    return this.guarded(() => {
      const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
      this.#statements.set(sql, statement);
      statement.bind(parameters);
      const rows: Row[] = [];
      while (statement.step()) rows.push(statement.get() as Row);
      return rows;
    });
  }

  /** For work on what a row holds, such as inflating it. Its failure is the database's too. */
  guarded<Value>(work: () => Value): Value {
    try {
      return work();
    } catch (error) {
      return this.#fail((error as Error).message);
    }
  }

  close(): void {
    this.#database.close();
  }

  #fail(cause: string): never {
    throw (this.damage ??= new DamagedDatabase(this.#path, cause));
  }
}
