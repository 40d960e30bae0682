import { createRequire } from "node:module";
import type { InitSqlJsStatic, SqlJsStatic } from "sql.js";

/** sql.js compiles its engine once for a thread. `require` spares the scan for exports that `import` would make. */
export function loadSqlite(): Promise<SqlJsStatic> {
  return (createRequire(import.meta.url)("sql.js") as InitSqlJsStatic)();
}

/** V8 compiles each of SQLite's functions on its first use, which is most of what a first look-up takes. */
export async function warmUpSqlite(): Promise<void> {
  const database = new (await loadSqlite()).Database();
  database.exec(`
    CREATE TABLE pairs (key TEXT PRIMARY KEY, value BLOB) WITHOUT ROWID;
    INSERT INTO pairs VALUES ('a', x'00');
    SELECT value FROM pairs WHERE key = 'a';
    SELECT group_concat(key), json_group_array(length(value)) FROM pairs;`);
  database.close();
}
