import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Session } from "../../../runtime/system/session.js";
import { configPath, folderWith, VERSION_FILE } from "./known-paths.js";

/** Whether there is a Unity project or a docset. Where there is neither, it loads nothing more of the docs tools. */
export async function usesUnity(session: Session): Promise<boolean> {
  return hasProject(session.workspaceRoot) || hasDocset(session);
}

/** A repository often keeps its Unity project in a subfolder, beside a server or tools. */
function hasProject(workspaceRoot: string): boolean {
  if (folderWith(VERSION_FILE, workspaceRoot)) return true;
  return readdirSync(workspaceRoot, { withFileTypes: true }).some(
    (entry) => entry.isDirectory() && existsSync(join(workspaceRoot, entry.name, VERSION_FILE)),
  );
}

async function hasDocset(session: Session): Promise<boolean> {
  if (!existsSync(configPath(session))) return false;
  const { configuredDocsets } = await import("./config/docsets.js");
  return configuredDocsets(session).length > 0;
}
