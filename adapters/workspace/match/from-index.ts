import { isUnder } from "../../../runtime/system/paths.js";
import type { Pattern } from "../../ripgrep/patterns.js";
import { COMPLETE, type Runner } from "../../ripgrep/runner.js";
import { workspaceIndex } from "../index/index.js";
import { readParts } from "../index/parts.js";
import type { ClassifiedLine } from "../line-kind.js";
import type { SearchRoot } from "../roots.js";
import type { Scope } from "../scope/scope.js";
import type { RootWalk } from "../scope/walk.js";
import { type Candidates, checkRegex } from "./candidates.js";

export interface IndexSearch {
  /** For each pattern that the index could serve, the files that are still to be searched. */
  groups: Candidates[];
  /** Files in scope that show a glob to select something. */
  examples: string[];
}

/** Hands `sink` the lines that the word index finds. If it is not ready, it finds none and serves no pattern. */
export async function searchIndex(
  scope: Scope,
  patterns: readonly Pattern[],
  runner: Runner,
  sink: (path: string, roots: readonly SearchRoot[], pattern: Pattern, lines: ClassifiedLine[]) => void,
): Promise<IndexSearch> {
  const { workspace, present } = scope.roots;
  const { globs = [], globsStartAt } = scope.request;
  const folders = present.filter(({ kind }) => kind === "folder");
  const request = {
    workspace,
    folders: folders.map(({ path }) => path),
    globs: globsStartAt === "root" ? [] : globs,
    patterns: patterns.map(({ source, wholeWords, needsUtf8 }) => ({ source, wholeWords, needsUtf8 })),
  };
  // A file that is a root is read whole, and its lines must not come twice.
  const isServable = folders.length > 0 && folders.length === present.length;
  const answering = isServable && runner.session.use(workspaceIndex).search(request, runner.signal);
  scope.filters.prefetch();
  const answer = await answering;
  if (!answer) return { groups: [], examples: [] };

  const holds = (root: SearchRoot, path: string): boolean =>
    isUnder([root.displayPath], path) && scope.admits(path, root);
  const rootsOf = (path: string): SearchRoot[] =>
    present.filter((root) => holds(root, path) && !scope.isGenerated(path, root));
  const groups: Candidates[] = [];
  for (const [index, pattern] of patterns.entries()) {
    const found = answer.patterns[index];
    if (!found) continue;
    const [invalid] = found.isValid ? [] : await checkRegex(pattern, scope, runner);
    await readParts(found.matched, ([path, lines]) => {
      const roots = rootsOf(path);
      if (roots.length > 0) sink(path, roots, pattern, lines);
    });
    const roots = present.map(
      (root): RootWalk => ({
        root,
        files: found.left.filter((path) => holds(root, path)),
        unreadable: answer.unreadable.filter((path) => isUnder([root.displayPath], path) && scope.misses(path, root)),
        outcome: COMPLETE,
      }),
    );
    groups.push(invalid ?? { patterns: [pattern], walk: { roots, gitFailed: answer.gitFailed } });
  }
  return { groups, examples: answer.examples.filter((path) => rootsOf(path).length > 0) };
}
