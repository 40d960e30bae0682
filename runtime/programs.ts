import { delimiter, dirname, isAbsolute } from "node:path";
import which from "which";
import { isInside } from "./paths.js";
import type { Session } from "./session.js";

/** The first of `names` on PATH. Folders in the workspace don't count: a cloned repository must not pick what runs. */
export function findProgram(names: readonly string[], session: Session): string | undefined {
  const folders = (session.env.PATH ?? session.env.Path ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !isInside(session.workspaceRoot, folder));
  if (folders.length === 0) return undefined;
  return names
    .flatMap((name) => which.sync(name, { path: folders.join(delimiter), all: true, nothrow: true }) ?? [])
    .find((program) => !isInside(session.workspaceRoot, dirname(program))); // Windows also tries the working directory.
}
