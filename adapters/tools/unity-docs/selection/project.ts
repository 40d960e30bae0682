import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Session } from "../../../../runtime/system/session.js";
import { DocsFailure } from "../failure.js";
import { readSettings, resolvePath } from "../files.js";
import { folderWith, VERSION_FILE } from "../known-paths.js";

const EDITOR_VERSION = /^[ \t]*m_EditorVersion[ \t]*:[ \t]*["']?(\d+\.\d+[\w.-]*)/im;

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
