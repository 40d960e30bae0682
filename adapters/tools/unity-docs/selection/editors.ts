import { posix, win32, join } from "node:path";
import { isFolder } from "../../../../runtime/system/paths.js";
import type { Session } from "../../../../runtime/system/session.js";
import { namesIn } from "../files.js";
import { compareVersions } from "./versions.js";

export interface CoreSource {
  version: string;
  sourcePath: string;
}

const DOCS_IN_EDITOR = [
  "Editor/Data/Documentation/en",
  "Unity.app/Contents/Documentation/en",
  "Unity.app/Contents/Resources/Documentation/en",
  "Documentation/en",
];

/** The folders in which Unity Hub keeps one folder per editor version. */
export function editorFolders({ env, home }: Session, platform: NodeJS.Platform = process.platform): string[] {
  const path = platform === "win32" ? win32 : posix;
  const roots = {
    win32: [env.ProgramFiles ?? "C:\\Program Files"],
    darwin: ["/Applications", path.join(home, "Applications")],
  }[platform as string];
  if (roots) return roots.map((root) => path.join(root, "Unity", "Hub", "Editor"));
  return [path.join(home, "Unity"), "/opt/Unity", "/opt/unity"].map((root) => path.join(root, "Hub", "Editor"));
}

/** Installed editors that have the Documentation module, newest first. */
export function installedDocs(session: Session): CoreSource[] {
  return editorFolders(session)
    .flatMap((folder) =>
      namesIn(folder).flatMap((version) => {
        const sourcePath = DOCS_IN_EDITOR.map((docs) => join(folder, version, docs)).find((docs) =>
          isFolder(join(docs, "Manual")),
        );
        return sourcePath ? [{ version, sourcePath }] : [];
      }),
    )
    .sort((a, b) => compareVersions(b.version, a.version));
}
