import { delimiter, dirname, isAbsolute } from "node:path";
import which from "which";
import { isInside } from "./paths.js";
import type { Environment, Session } from "./session.js";

/** What ripgrep and fd need to start and to find the global git ignore. Keys and their own settings stay behind. */
const INHERITED_VARIABLES = [
  "PATH",
  "HOME",
  "USERPROFILE",
  "XDG_CONFIG_HOME",
  "GIT_CONFIG_GLOBAL",
  "GIT_CONFIG_SYSTEM",
  "SystemRoot",
];

export function programEnvironment(session: Session): Environment {
  return Object.fromEntries(INHERITED_VARIABLES.map((name) => [name, session.env[name]]));
}

/** The first of `names` on PATH. Folders in the workspace don't count: a cloned repository must not pick what runs. */
export function findProgram(names: readonly string[], session: Session): string | undefined {
  const folders = (session.env.PATH ?? session.env.Path ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && !isInside(session.workspaceRoot, folder));
  for (const name of names) {
    for (const path of folders) {
      // Windows also tries the working directory.
      const found = which.sync(name, { path, all: true, nothrow: true });
      const program = found?.find((candidate) => !isInside(session.workspaceRoot, dirname(candidate)));
      if (program) return program;
    }
  }
  return undefined;
}
