import { existsSync } from "node:fs";
import { rm, rmdir } from "node:fs/promises";
import { dirname } from "node:path";
import type { Session } from "../../../runtime/system/session.js";
import { configuredDocsets, type Docset } from "./config/docsets.js";
import { DATABASE_NAME, defaultDatabase } from "./config/locations.js";
import { forgetDocset } from "./config/update.js";
import { choices, DocsFailure } from "./failure.js";
import { docsetId } from "./identity.js";
import { docsetsNamed } from "./selection/named.js";

export interface Removed {
  docsetId: string;
  dbPath: string;
  /** False if there was no such file, another docset reads it too, or its name is not a database's. */
  deleted: boolean;
}

/** Takes a docset out of config.json and its profiles, and then deletes its database. */
export async function removeDocset(session: Session, name: string): Promise<Removed> {
  const docsets = configuredDocsets(session);
  const named = docsetsNamed(docsets, docsetId(name));
  if (named.length > 1) {
    const known = choices(
      "Name one of them",
      named.map(({ id }) => id),
    );
    throw new DocsFailure("invalid_arguments", `Several docsets are built of "${name}". ${known}`);
  }
  const docset = named[0] as Docset;
  const { id, dbPath } = docset;
  await forgetDocset(session, id);

  const isShared = docsets.some((other) => other !== docset && other.dbPath === dbPath);
  const deleted = !isShared && DATABASE_NAME.test(dbPath) && existsSync(dbPath);
  if (deleted) {
    await rm(dbPath).catch(({ message }: Error) => {
      throw new DocsFailure("write_failed", `${id} is removed, but ${dbPath} cannot be deleted (${message}).`);
    });
    // The folder stays if the user chose it, or if anything else is in it.
    if (dbPath === defaultDatabase(session, docset.unityVersion ?? id)) await rmdir(dirname(dbPath)).catch(() => {});
  }
  return { docsetId: id, dbPath, deleted };
}
