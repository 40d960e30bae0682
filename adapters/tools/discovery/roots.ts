import { existsSync, realpathSync, statSync } from "node:fs";
import nativePath, { basename, dirname, join, type PlatformPath, sep } from "node:path";
import type { RootDiagnostic } from "../../../generated/discovery/types.js";
import { displayPath, isInside } from "../../../runtime/system/paths.js";
import { DiscoveryFailure } from "./failure.js";

export interface SearchRoot {
  /** Absolute, with links resolved. */
  path: string;
  displayPath: string;
  /** A folder that a process can run in, rather than a file or a locked folder. */
  canEnter: boolean;
}

export interface Roots {
  workspace: string;
  requested: string[];
  present: SearchRoot[];
  missing: RootDiagnostic[];
}

/** Resolves the workspace and roots of one call. A root that leaves the workspace fails it; a missing one does not. */
export function resolveRoots(cwd: string, workspaceRoot = ".", names: readonly string[] = ["."]): Roots {
  if (kindOf(cwd) !== "folder") {
    throw new DiscoveryFailure("execution_failed", `The workspace "${cwd}" is not an existing folder. Check its path.`);
  }
  const workspace = locate(cwd, workspaceRoot);
  if (!isInside(realPath(cwd), workspace) || kindOf(workspace) !== "folder") {
    throw new DiscoveryFailure(
      "execution_failed",
      `workspaceRoot must be an existing folder inside the working directory, and "${workspaceRoot}" is not.`,
    );
  }

  const roots: Roots = { workspace, requested: [], present: [], missing: [] };
  for (const name of names) {
    const path = locate(workspace, name);
    if (!isInside(workspace, path)) {
      throw new DiscoveryFailure(
        "execution_failed",
        `Roots must lie inside the workspace, also after following links, and "${name}" is outside it.`,
      );
    }
    if (roots.requested.includes(path)) continue;
    roots.requested.push(path);

    const root = { path, displayPath: displayPath(workspace, path) };
    if (kindOf(path)) roots.present.push({ ...root, canEnter: kindOf(`${path}${sep}.`) === "folder" });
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

/** A name that exists is taken as it is written: `@types`. */
function locate(base: string, name: string): string {
  const [written, meant] = readingsOf(base, name);
  return realPath(written === meant || existsSync(written) ? written : meant);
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
