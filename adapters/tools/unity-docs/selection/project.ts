import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Session } from "../../../../runtime/system/session.js";
import { DocsFailure } from "../failure.js";
import { readSettings, resolvePath } from "../files.js";

const VERSION_FILE = join("ProjectSettings", "ProjectVersion.txt");
const EDITOR_VERSION = /^[ \t]*m_EditorVersion[ \t]*:[ \t]*["']?(\d+\.\d+[\w.-]*)/im;

/** The nearest folder at or above `start` that holds `marker`. */
export function folderWith(marker: string, start: string): string | undefined {
  if (existsSync(join(start, marker))) return start;
  return dirname(start) === start ? undefined : folderWith(marker, dirname(start));
}

/** The Unity version of the project around `projectPath` or the working directory, if there is a project. */
export function projectVersion(session: Session, projectPath?: string): string | undefined {
  const start = resolvePath(session, projectPath || ".");
  const root = folderWith(VERSION_FILE, start);
  if (!root) {
    if (!projectPath || existsSync(start)) return undefined;
    throw new DocsFailure("invalid_project", `${start} does not exist. Give a Unity project's folder.`);
  }
  const file = join(root, VERSION_FILE);
  const version = EDITOR_VERSION.exec(readSettings(file, "invalid_project"))?.[1];
  if (version) return version;
  throw new DocsFailure("invalid_project", `${file} has no m_EditorVersion line. Mend it, or give a version.`);
}
