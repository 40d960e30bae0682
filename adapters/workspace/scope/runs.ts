import { displayPath, isInside } from "../../../runtime/system/paths.js";
import { repositoryOf } from "../../git/run.js";
import type { RipgrepTraversal } from "../../ripgrep/walk.js";
import { Globs } from "../globs/globs.js";
import type { SearchRoot } from "../roots.js";
import { IgnoredRoots } from "./ignored-root.js";
import type { Scope } from "./scope.js";

/** Roots that one process can walk together. */
export interface PlannedRun extends RipgrepTraversal {
  roots: SearchRoot[];
}

/** Groups the scope's folders into as few runs as give the same files as a walk of each alone. */
export function planRuns(scope: Scope, canShare: boolean): PlannedRun[] {
  const { workspace, present } = scope.roots;
  const { recursive, includeHidden = true, globsStartAt } = scope.request;
  const groups: Pick<PlannedRun, "cwd" | "inRepository" | "rules" | "roots">[] = [];
  const ignored = new IgnoredRoots();
  for (const root of present.filter(({ kind }) => kind === "folder")) {
    const inRepository = repositoryOf(root.path) !== undefined;
    const rules = ignored.rulesObeyedIn(root);
    const shared = groups.find(
      (group) =>
        group.inRepository === inRepository &&
        group.rules === rules &&
        group.roots.every((other) => areApart(root, other)),
    );
    if (canShare && shared) shared.roots.push(root);
    else groups.push({ cwd: canShare ? workspace : root.path, inRepository, rules, roots: [root] });
  }

  const filtered = scope.filters.describe().roots;
  return groups.map(({ cwd, inRepository, rules, roots }) => {
    const folders = roots.map(({ path }) => displayPath(cwd, path));
    const exclusions = roots.flatMap((root, index) =>
      new Globs(filtered.find(({ path }) => path === root.path)?.excludeGlobs ?? []).pruning(folders[index]),
    );
    const globBase = cwd === workspace && globsStartAt !== "root" ? "." : undefined;
    const pruning = [...scope.globs.pruning(globBase), ...exclusions];
    return {
      cwd,
      folders,
      roots,
      inRepository,
      rules,
      includeHidden,
      maxDepth: recursive === false ? 1 : undefined,
      pruning,
    };
  });
}

/** Nested roots stay apart: the inner one may be a folder that the outer one ignores. */
function areApart(a: SearchRoot, b: SearchRoot): boolean {
  return !isInside(a.path, b.path) && !isInside(b.path, a.path);
}
