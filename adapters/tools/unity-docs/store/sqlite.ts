import { createRequire } from "node:module";
import type { InitSqlJsStatic, SqlJsStatic } from "sql.js";

/** sql.js compiles its engine once for a thread. `require` spares the scan for exports that `import` would make. */
export function loadSqlite(): Promise<SqlJsStatic> {
  return (createRequire(import.meta.url)("sql.js") as InitSqlJsStatic)();
}
