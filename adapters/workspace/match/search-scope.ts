import type { Pattern } from "../../ripgrep/patterns.js";
import type { Outcome, Runner } from "../../ripgrep/runner.js";
import { workspaceIndex } from "../index/index.js";
import type { ClassifiedLine } from "../line-kind.js";
import type { SearchRoot } from "../roots.js";
import { summarise } from "../scope/list.js";
import type { Scope } from "../scope/scope.js";
import { type Walk, walkScope } from "../scope/walk.js";
import { findCandidates } from "./candidates.js";
import { LineFinder, type Unsearched } from "./find-lines.js";
import { searchIndex } from "./from-index.js";

/** Takes one pattern's lines in one file, in order, with the roots that hold the file. Files come in any order. */
export type MatchSink = (path: string, roots: readonly SearchRoot[], pattern: Pattern, lines: ClassifiedLine[]) => void;

/** How far the search of one pattern in one root got. */
export interface CellSearch {
  pattern: Pattern;
  root: SearchRoot;
  outcome: Outcome;
  unsearched: Unsearched[];
}

export interface ScopeSearch {
  /** Pattern by pattern, in the order of the roots. */
  cells: CellSearch[];
  regexErrors: Map<Pattern, string>;
  emptyGlobs: string[];
  /** The globs leave no file at all. */
  isEmpty: boolean;
  gitFailed: boolean;
}

/** Hands every matching line in a scope to `sink`, and says what could not be searched. */
export async function searchScope(
  scope: Scope,
  patterns: readonly Pattern[],
  runner: Runner,
  sink: MatchSink,
): Promise<ScopeSearch> {
  const matched = new Set<string>();
  const take: MatchSink = (path, roots, pattern, lines) => {
    matched.add(path);
    sink(path, roots, pattern, lines);
  };
  const indexed = await searchIndex(scope, patterns, runner, take);
  const others = patterns.filter((pattern) => !indexed.groups.some((group) => group.patterns.includes(pattern)));
  const groups =
    others.length > 0 ? [...indexed.groups, ...(await findCandidates(scope, others, runner))] : indexed.groups;
  const regexErrors = new Map<Pattern, string>();
  const cells = await Promise.all(
    groups.map(async (group): Promise<CellSearch[]> => {
      if ("walk" in group) return searchFiles(scope, group.walk, group.patterns, runner, take);
      const [pattern] = group.patterns as [Pattern];
      regexErrors.set(pattern, group.regexError);
      const outcome: Outcome = { ending: "invalid_regex", exitCode: 2 };
      return scope.roots.present.map((root) => ({ pattern, root, outcome, unsearched: [] }));
    }),
  );
  const globs = await checkGlobs(scope, [...matched, ...indexed.examples], runner);
  runner.session.use(workspaceIndex).prepareSoon();
  return {
    cells: cells.flat().sort((a, b) => patterns.indexOf(a.pattern) - patterns.indexOf(b.pattern)),
    regexErrors,
    ...globs,
    gitFailed: groups.some((group) => "walk" in group && group.walk.gitFailed),
  };
}

async function searchFiles(
  scope: Scope,
  walk: Pick<Walk, "roots">,
  patterns: readonly Pattern[],
  runner: Runner,
  sink: MatchSink,
): Promise<CellSearch[]> {
  const rootsByFile = new Map<string, SearchRoot[]>();
  for (const { root, files } of walk.roots) {
    for (const path of files) rootsByFile.set(path, [...(rootsByFile.get(path) ?? []), root]);
  }
  const rootsOf = (path: string): SearchRoot[] =>
    rootsByFile.get(path)?.filter((root) => !scope.isGenerated(path, root)) ?? [];

  const finder = new LineFinder(scope.roots.workspace, runner, (path, pattern, lines) => {
    const roots = rootsOf(path);
    if (roots.length > 0) sink(path, roots, pattern, lines);
  });
  if (rootsByFile.size > 0) await finder.search(rootsByFile.keys(), patterns);

  // Binary files are out of scope, unless one is asked for by name.
  const belongs = ({ path, cause }: Unsearched, root: SearchRoot): boolean =>
    cause === "binary_file" ? path === root.displayPath : rootsOf(path).includes(root);
  return patterns.flatMap((pattern) =>
    walk.roots.map(({ root, outcome, unreadable }) => ({
      pattern,
      root,
      outcome: outcome.ending === "complete" ? finder.outcomeOf(pattern) : outcome,
      unsearched: [
        ...unreadable.map((path): Unsearched => ({ path, cause: "unreadable" })),
        ...finder.unsearched.filter((file) => (file.pattern ?? pattern) === pattern && belongs(file, root)),
      ],
    })),
  );
}

/** A glob that selects no file must not pass for an absence. Only if no match vouches for one is the scope listed. */
async function checkGlobs(
  scope: Scope,
  matched: string[],
  runner: Runner,
): Promise<Pick<ScopeSearch, "emptyGlobs" | "isEmpty">> {
  const hasFolders = scope.roots.present.some(({ kind }) => kind === "folder");
  if (!hasFolders || scope.globs.unmatchedBy(matched).length === 0) return { emptyGlobs: [], isEmpty: false };
  const { emptyGlobs, files } = summarise(scope, await walkScope(scope, runner));
  return { emptyGlobs, isEmpty: emptyGlobs.length > 0 && files.length === 0 };
}
