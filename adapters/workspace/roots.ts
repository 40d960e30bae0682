import { existsSync, realpathSync, statSync } from "node:fs";
import nativePath, { basename, dirname, join, type PlatformPath, sep } from "node:path";
import type { RootDiagnostic } from "../../generated/discovery/types.js";
import { displayPath, expandHome, isInside } from "../../runtime/system/paths.js";
import type { Session } from "../../runtime/system/session.js";
import { ScopeError } from "./scope-error.js";

export interface SearchRoot {
  /** Absolute, with links resolved. */
  path: string;
  displayPath: string;
  /** A locked folder is one that no process can enter. */
  kind: "file" | "folder" | "locked";
}

export interface Roots {
  workspace: string;
  requested: string[];
  present: SearchRoot[];
  missing: RootDiagnostic[];
}

/** Resolves the workspace and roots of one call. A root that leaves the workspace fails it; a missing one does not. */
export function resolveRoots(session: Session, workspaceRoot = ".", names: readonly string[] = ["."]): Roots {
  const cwd = realPath(session.workspaceRoot);
  if (kindOf(cwd) !== "folder") {
    throw new ScopeError("root", `The workspace "${session.workspaceRoot}" is not an existing folder. Check its path.`);
  }
  const workspace = locate(cwd, workspaceRoot, session);
  if (workspace !== cwd && !(isInside(cwd, workspace) && kindOf(workspace) === "folder")) {
    const message = `workspaceRoot must be an existing folder inside the working directory, and "${workspaceRoot}" is not.`;
    throw new ScopeError("root", message);
  }

  const roots: Roots = { workspace, requested: [], present: [], missing: [] };
  for (const name of names) {
    const path = locate(workspace, name, session);
    if (!isInside(workspace, path)) {
      const message = `"${name}" lies or leads outside the workspace. Name a path inside the workspace, ${workspace}.`;
      throw new ScopeError("root", message);
    }
    if (roots.requested.includes(path)) continue;
    roots.requested.push(path);

    const root = { path, displayPath: displayPath(workspace, path) };
    const kind = kindOf(path);
    if (kind) roots.present.push({ ...root, kind: kind === "folder" && !kindOf(`${path}${sep}.`) ? "locked" : kind });
    else {
      const message = "No readable file or folder has this path. Roots are relative to the workspace.";
      roots.missing.push({ ...root, requestedRoot: name, status: "root_unavailable", message });
    }
  }
  return roots;
}

/** A name as it is written and as it may be meant: models write `@src` for `src`, and `src\lib` for `src/lib`. */
export function readingsOf(base: string, name: string, platform: PlatformPath = nativePath): [string, string] {
  return [platform.resolve(base, name), platform.resolve(base, name.replace(/^@/, "").replaceAll("\\", "/"))];
}

/** A name that exists is taken as it is written: `@types`. Accents may be saved in either of their two forms. */
function locate(base: string, name: string, session: Session): string {
  if (name === ".") return base;
  const [written] = readingsOf(base, name);
  const meant = [name, name.normalize("NFC"), name.normalize("NFD")].map(
    (form) => readingsOf(base, expandHome(form, session))[1],
  );
  return realPath([written, ...meant].find((path) => existsSync(path)) ?? (meant[0] as string));
}

/** Resolves links as far as the path exists, so that a missing root behind a link is placed correctly too. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    const parent = dirname(path);
    return parent === path ? path : join(realPath(parent), basename(path));
  }
}

/** Pipes and devices are neither: ripgrep would wait on them for ever. */
function kindOf(path: string): "file" | "folder" | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : undefined;
  } catch {
    return undefined;
  }
}
