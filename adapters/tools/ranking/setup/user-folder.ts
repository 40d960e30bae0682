import { isAbsolute, join } from "node:path";
import type { Session } from "../../../../runtime/system/session.js";

const FOLDERS = {
  config: { variables: ["XDG_CONFIG_HOME", "APPDATA"], inHome: ".config" },
  state: { variables: ["XDG_STATE_HOME", "LOCALAPPDATA"], inHome: ".local/state" },
};

/** Soffit's folder among the user's own files. A relative setting would point into the workspace, and is ignored. */
export function userFolder(kind: keyof typeof FOLDERS, session: Session): string {
  const { variables, inHome } = FOLDERS[kind];
  const chosen = variables.map((name) => session.env[name]).find((folder) => folder && isAbsolute(folder));
  return join(chosen ?? join(session.home, inHome), "soffit");
}
