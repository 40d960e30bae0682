import { join } from "node:path";
import type { Session } from "../../../../runtime/system/session.js";
import { resolvePath } from "../files.js";
import { docsetId } from "../identity.js";
import { configFolder } from "../known-paths.js";

const DATABASE_FILE = "unity_docs.sqlite";
/** No file with another name is ever replaced or deleted. */
export const DATABASE_NAME = /\.(?:sqlite3?|db)$/i;

/** Where the database of a Unity version or a docset goes unless the user says otherwise. */
export function defaultDatabase(session: Session, name: string): string {
  const { LOCALAPPDATA } = session.env;
  const root = LOCALAPPDATA ? join(LOCALAPPDATA, "pi", "unity-docs") : configFolder(session);
  return join(root, docsetId(name), DATABASE_FILE);
}

/** The file that `db` or `dbDir` names, if either is given. */
export function givenDatabase(session: Session, { db, dbDir }: { db?: string; dbDir?: string }): string | undefined {
  if (db) return resolvePath(session, db);
  if (!dbDir) return undefined;
  const path = resolvePath(session, dbDir);
  return /\.sqlite$/i.test(path) ? path : join(path, DATABASE_FILE);
}
