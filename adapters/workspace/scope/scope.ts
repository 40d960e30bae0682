import { join } from "node:path";
import type { FilterMode } from "../../../generated/discovery/types.js";
import { isFolder } from "../../../runtime/system/paths.js";
import type { Runner } from "../../ripgrep/runner.js";
import { Filters } from "../filters/filters.js";
import { Globs } from "../globs/globs.js";
import { type Roots, resolveRoots, type SearchRoot } from "../roots.js";

export interface ScopeRequest {
  /** A folder inside the session's own. */
  workspaceRoot?: string | undefined;
  /** Folders or files. Default: the workspace. */
  roots?: readonly string[] | undefined;
  globs?: readonly string[] | undefined;
  /** Where anchored globs start. Default: at the workspace. */
  globsStartAt?: "workspace" | "root";
  includeHidden?: boolean;
  /** False leaves out the roots' subfolders. */
  recursive?: boolean;
  filterMode?: FilterMode;
}

const HIDDEN = /(?:^|\/)\./;

/** Which files a call is about, apart from what ignore files and git say: the walk adds that. */
export class Scope {
  readonly request: ScopeRequest;
  readonly roots: Roots;
  readonly globs: Globs;
  readonly filters: Filters;

  /** Throws a `ScopeError` over a bad root or glob. */
  static async resolve(request: ScopeRequest, runner: Runner): Promise<Scope> {
    const roots = resolveRoots(runner.session, request.workspaceRoot, request.roots);
    const globs = new Globs(request.globs ?? []);
    const { includeHidden = true, filterMode = "recommended" } = request;
    return new Scope(request, roots, globs, await Filters.gather(roots, filterMode, includeHidden, runner));
  }

  private constructor(request: ScopeRequest, roots: Roots, globs: Globs, filters: Filters) {
    this.request = request;
    this.roots = roots;
    this.globs = globs;
    this.filters = filters;
  }

  /** Whether a workspace path that lies under `root` passes. A file that is the root always does. */
  admits(path: string, root: SearchRoot): boolean {
    if (root.kind === "file") return true;
    const below = pathBelow(root, path);
    const { recursive, includeHidden, globsStartAt } = this.request;
    if ((recursive === false && below.includes("/")) || (includeHidden === false && HIDDEN.test(below))) return false;
    const passesGlobs =
      globsStartAt === "root" ? this.globs.admits(below) : this.globs.admits(path, path.length - below.length);
    return passesGlobs && !this.filters.excludes(below, root);
  }

  /** Whether a file or folder that cannot be read is, or could hold, a file that passes. */
  misses(path: string, root: SearchRoot): boolean {
    if (!isFolder(join(this.roots.workspace, path))) return this.admits(path, root);
    const below = pathBelow(root, path);
    if (this.request.includeHidden === false && path !== root.displayPath && HIDDEN.test(below)) return false;
    const fromTop = this.request.globsStartAt === "root" ? below : path;
    return this.globs.admitsFolders(`${fromTop}/`, fromTop.length - below.length);
  }

  /** Whether Unity generated an admitted file. Asking makes its project known, and so part of `filters.describe()`. */
  isGenerated(path: string, root: SearchRoot): boolean {
    return this.filters.isGenerated(pathBelow(root, path), root);
  }
}

export function pathBelow({ displayPath }: SearchRoot, path: string): string {
  return displayPath === "." ? path : path.slice(displayPath.length + 1);
}
