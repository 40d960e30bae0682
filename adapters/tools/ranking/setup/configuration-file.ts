import { statSync } from "node:fs";
import { join } from "node:path";
import type { Session } from "../../../../runtime/system/session.js";

export const CONFIGURATION_FILE = ".ai/system1.json";

/** The session's one look for the file. It has no `path` if there was none, which settles things without a reader. */
export function configurationFile(session: Session): { path?: string } {
  const path = join(session.workspaceRoot, CONFIGURATION_FILE);
  try {
    return statSync(path, { throwIfNoEntry: false }) ? { path } : {};
  } catch {
    return { path }; // The reader will say what is wrong with it.
  }
}
