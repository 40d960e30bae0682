import { displayPath, isInside } from "../../../../runtime/system/paths.js";
import type { Session } from "../../../../runtime/system/session.js";
import type { FilteredRoot } from "../filters/filtering.js";
import { type Globs, rebaseExclusion } from "../globs.js";
import type { Runner } from "../../../ripgrep/runner.js";

/** Roots that one ripgrep process can search together, and the folder it must run in. */
export interface Scope {
  cwd: string;
  roots: FilteredRoot[];
}

/**
 * Before 15.2, ripgrep misplaces the anchored rules of a parent folder's .gitignore unless it runs in its only root:
 * with two roots it applies one's rules to the other, and skips files that nothing ignores.
 */
export async function canShareRuns(session: Session, runner: Runner, cwd: string): Promise<boolean> {
  const known = session.use(knownVersion);
  known.version ??= await runner.version(cwd);
  const [major = 0, minor = 0] = known.version ?? [];
  return major > 15 || (major === 15 && minor >= 2);
}

function knownVersion(): { version?: number[] } {
  return {};
}

/** Groups the roots into as few scopes as give the same facts as a search of each alone. */
export function planScopes(workspace: string, roots: readonly FilteredRoot[], canShare: boolean): Scope[] {
  const scopes: Scope[] = [];
  for (const root of roots) {
    const staysAlone = !canShare && root.canEnter;
    const cwd = root.boundary ?? (staysAlone ? root.path : workspace);
    const shared = scopes.find(
      (scope) => !staysAlone && scope.cwd === cwd && scope.roots.every((other) => canJoin(root, other)),
    );
    if (shared) shared.roots.push(root);
    else scopes.push({ cwd, roots: [root] });
  }
  return scopes;
}

export function splitByRoot({ cwd, roots }: Scope): Scope[] {
  return roots.map((root) => ({ cwd, roots: [root] }));
}

export function scopePaths({ cwd, roots }: Scope): string[] {
  return roots.map((root) => displayPath(cwd, root.path));
}

export function scopeFlags({ cwd, roots }: Scope, workspace: string, globs: Globs): string[] {
  const exclusions = roots.flatMap((root) =>
    root.excludeGlobs.map((glob) => rebaseExclusion(glob, displayPath(cwd, root.path))),
  );
  return [
    ...globs.flags(cwd === workspace),
    ...exclusions.map((glob) => `--glob=${glob}`),
    ...(roots[0]?.ignoreFiles ?? []).map((file) => `--ignore-file=${file}`),
  ];
}

/** Nested roots stay apart: the inner one may be a folder that the outer one ignores. */
function canJoin(a: FilteredRoot, b: FilteredRoot): boolean {
  return (
    !isInside(a.path, b.path) && !isInside(b.path, a.path) && a.ignoreFiles.join("\0") === b.ignoreFiles.join("\0")
  );
}
