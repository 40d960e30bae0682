import { displayPath, isUnder } from "../../../runtime/system/paths.js";
import { walkWithFd } from "../../fd/walk.js";
import type { Expression } from "../../ripgrep/patterns.js";
import { COMPLETE, type Outcome, type Runner } from "../../ripgrep/runner.js";
import { walkWithRipgrep } from "../../ripgrep/walk.js";
import type { SearchRoot } from "../roots.js";
import { type PlannedRun, planRuns } from "./runs.js";
import type { Scope } from "./scope.js";
import { findTrackedFiles } from "./tracked.js";

export interface RootWalk {
  root: SearchRoot;
  /** Those that the scope admits, relative to the workspace, in no fixed order. */
  files: string[];
  /** Files and folders that could not be read. */
  unreadable: string[];
  /** Unless it is complete, `files` holds what was found until then. */
  outcome: Outcome;
}

export interface Walk {
  roots: RootWalk[];
  lister: "fd" | "rg";
  /** git could not name its tracked files, so those that an ignore rule matches are missing. */
  gitFailed: boolean;
  /** The paths that git tracks though an ignore rule matches, present or not. */
  tracked: string[];
}

export const GIT_FAILED =
  "git failed here, so tracked files that an ignore rule matches were left out. See `git status`.";

export interface WalkOptions {
  /** Leaves out files that hold none of these. Some may stay all the same. */
  patterns?: readonly Expression[];
  /** The program that lists, if it can give ripgrep's set. */
  fd?: string | undefined;
}

/** The one answer to "which files?": what no rule ignores and what git tracks, as far as the scope admits them. */
export async function walkScope(scope: Scope, runner: Runner, { patterns, fd }: WalkOptions = {}): Promise<Walk> {
  const { workspace, present } = scope.roots;
  const [tracked, runs] = await Promise.all([
    findTrackedFiles(workspace, present, runner),
    fd ? listWithFd(fd, scope, runner) : searchOrList(scope, runner, patterns),
  ]);

  const roots = present.map((root): RootWalk => {
    const run = runs.find(({ roots }) => roots.includes(root));
    if (!run) {
      const named = [root.displayPath];
      return {
        root,
        outcome: COMPLETE,
        ...(root.kind === "file" ? { files: named, unreadable: [] } : { files: [], unreadable: named }),
      };
    }
    const isOwn = (path: string): boolean => isUnder([root.displayPath], path);
    const missed = tracked.paths.filter(isOwn);
    const walked = run.roots.length > 1 ? run.paths.filter(isOwn) : run.paths;
    const files = missed.length > 0 ? [...new Set([...walked, ...missed])] : walked;
    return {
      root,
      files: files.filter((path) => scope.admits(path, root)),
      unreadable: run.unreadable.filter((path) => isOwn(path) && scope.misses(path, root)),
      outcome: run.outcome,
    };
  });
  return {
    roots,
    lister: runs.some(({ lister }) => lister === "fd") ? "fd" : "rg",
    gitFailed: tracked.failed,
    tracked: tracked.named,
  };
}

interface FinishedRun extends Pick<RootWalk, "outcome" | "unreadable">, Pick<Walk, "lister"> {
  roots: readonly SearchRoot[];
  paths: string[];
}

async function searchOrList(scope: Scope, runner: Runner, patterns?: readonly Expression[]): Promise<FinishedRun[]> {
  const { workspace, present } = scope.roots;
  const canShare = present.filter(({ kind }) => kind === "folder").length > 1 && (await runner.canWalkSeveralRoots());
  return Promise.all(planRuns(scope, canShare).map((run) => runRipgrep(run, workspace, runner, patterns)));
}

/** fd has the flaw of older ripgreps with several roots, so each gets a process. */
function listWithFd(fd: string, scope: Scope, runner: Runner): Promise<FinishedRun[]> {
  const { workspace } = scope.roots;
  return Promise.all(
    planRuns(scope, false).map(async (run): Promise<FinishedRun> => {
      const listed = run.rules === "all" && (await walkWithFd(fd, run, runner));
      if (!listed) return runRipgrep(run, workspace, runner);
      const paths = inWorkspace(listed.paths, run.cwd, workspace);
      return {
        roots: run.roots,
        lister: "fd",
        paths,
        unreadable: [],
        outcome: { ending: listed.ending, exitCode: null },
      };
    }),
  );
}

async function runRipgrep(
  run: PlannedRun,
  workspace: string,
  runner: Runner,
  patterns?: readonly Expression[],
): Promise<FinishedRun> {
  const { paths, unreadable, ending, exitCode } = await walkWithRipgrep(runner, run, patterns);
  return {
    roots: run.roots,
    lister: "rg",
    paths: inWorkspace(paths, run.cwd, workspace),
    unreadable: inWorkspace(unreadable, run.cwd, workspace),
    outcome: { ending, exitCode },
  };
}

function inWorkspace(paths: string[], cwd: string, workspace: string): string[] {
  if (cwd === workspace) return paths.includes("") ? paths.map((path) => path || ".") : paths;
  const folder = displayPath(workspace, cwd);
  return paths.map((path) => (path ? `${folder}/${path}` : folder));
}
