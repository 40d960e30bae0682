import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, posix, win32 } from "node:path";
import { isObject } from "../../../../generated/support/violation.js";
import { isFolder } from "../../../../runtime/system/paths.js";
import type { Session } from "../../../../runtime/system/session.js";
import { namesIn, readSettings } from "../files.js";
import { compareVersions } from "./versions.js";

export interface CoreSource {
  version: string;
  sourcePath: string;
}

interface Editor {
  version: string;
  folder: string;
}

const DOCS_IN_EDITOR = [
  "Editor/Data/Documentation/en",
  "Unity.app/Contents/Documentation/en",
  "Unity.app/Contents/Resources/Documentation/en",
  "Documentation/en",
];

/** The folders in which Unity Hub keeps one folder per editor version: its defaults, and the one that its user chose. */
export function editorFolders(session: Session, platform: NodeJS.Platform = process.platform): string[] {
  const { env, home } = session;
  const path = platform === "win32" ? win32 : posix;
  const roots = {
    win32: [path.join(env.ProgramFiles ?? "C:\\Program Files", "Unity")],
    darwin: ["/Applications/Unity", path.join(home, "Applications", "Unity")],
  }[platform as string] ?? [path.join(home, "Unity"), "/opt/Unity", "/opt/unity"];
  const chosen = hubSettings(session, "secondaryInstallPath.json", platform).filter(isAbsolutePath);
  return [...roots.map((root) => path.join(root, "Hub", "Editor")), ...chosen];
}

/** Installed editors that have the Documentation module, newest first. */
export function installedDocs(session: Session): CoreSource[] {
  const installed = editorFolders(session).flatMap((parent) =>
    namesIn(parent).map((version) => ({ version, folder: join(parent, version) })),
  );
  const sources = new Map<string, CoreSource>();
  for (const { version, folder } of [...locatedEditors(session), ...installed]) {
    const sourcePath = DOCS_IN_EDITOR.map((docs) => join(folder, docs)).find((docs) => isFolder(join(docs, "Manual")));
    if (sourcePath && !sources.has(sourcePath)) sources.set(sourcePath, { version, sourcePath });
  }
  return [...sources.values()].sort((a, b) => compareVersions(b.version, a.version));
}

/** Editors that the user installed elsewhere and showed to the Hub. Older Hubs keep them by version in editors.json. */
function locatedEditors(session: Session): Editor[] {
  const lists = ["editors-v2.json", "editors.json"].flatMap((name) => hubSettings(session, name)).filter(isObject);
  const entries = lists
    .flatMap((list) => (Array.isArray(list.data) ? list.data : Object.values(list)))
    .filter(isObject);
  return entries.flatMap(({ version, location }) => {
    if (typeof version !== "string") return [];
    // The location is the program: Unity.app, or Unity.exe or Unity in the folder Editor.
    const programs = [location].flat().filter(isAbsolutePath);
    return programs.flatMap((program) =>
      [dirname(program), dirname(dirname(program))].map((folder) => ({ version, folder })),
    );
  });
}

/** The value of one of the Hub's files, wherever it exists. One that is broken only means that less is found. */
function hubSettings({ env, home }: Session, name: string, platform: NodeJS.Platform = process.platform): unknown[] {
  const settings = {
    win32: env.APPDATA || join(home, "AppData", "Roaming"),
    darwin: join(home, "Library", "Application Support"),
  }[platform as string];
  const parent = settings ?? (env.XDG_CONFIG_HOME || join(home, ".config"));
  const files = ["UnityHub", "unityhub"].map((folder) => join(parent, folder, name)).filter((file) => existsSync(file));
  return files.flatMap((file) => {
    try {
      return [JSON.parse(readSettings(file, "source_invalid"))];
    } catch {
      return [];
    }
  });
}

function isAbsolutePath(value: unknown): value is string {
  return typeof value === "string" && isAbsolute(value);
}
