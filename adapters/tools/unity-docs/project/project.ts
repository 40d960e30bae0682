import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Session } from "../../../../runtime/system/session.js";
import { DocsFailure } from "../failure.js";
import { readSettings, resolvePath } from "../files.js";
import { folderWith, VERSION_FILE } from "../known-paths.js";

export interface Project {
  root: string;
  unityVersion: string;
}

const EDITOR_VERSION = /^[ \t]*m_EditorVersion[ \t]*:[ \t]*["']?(\d+\.\d+[\w.-]*)/im;

/** The Unity project around `projectPath` or the working directory, if there is one. */
export function findProject(session: Session, projectPath?: string, read?: string[]): Project | undefined {
  const start = resolvePath(session, projectPath || ".");
  const root = folderWith(VERSION_FILE, start, read);
  if (!root) {
    if (!projectPath || existsSync(start)) return undefined;
    throw new DocsFailure("invalid_project", `${start} does not exist. Give a Unity project's folder.`);
  }
  return { root, unityVersion: editorVersion(root) as string };
}

/** Undefined if the folder has no ProjectVersion.txt. */
export function editorVersion(root: string): string | undefined {
  const file = join(root, VERSION_FILE);
  if (!existsSync(file)) return undefined;
  const version = EDITOR_VERSION.exec(readSettings(file, "invalid_project"))?.[1];
  if (version) return version;
  throw new DocsFailure("invalid_project", `${file} has no m_EditorVersion line. Correct it, or give a version.`);
}
