import { lstatSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import pLimit from "p-limit";
import { ceilings } from "../../../generated/workspace/ceilings.js";
import { systemPath } from "../../../runtime/system/path-list.js";
import { displayPath, isInside, subfolderNames } from "../../../runtime/system/paths.js";
import { trackedButIgnored } from "../../git/ignored-files.js";
import { isRepository, repositoryOf } from "../../git/run.js";
import { submodulePaths } from "../../git/submodules.js";
import type { Runner } from "../../ripgrep/runner.js";
import { walkWithRipgrep } from "../../ripgrep/walk.js";
import { realPath, type SearchRoot } from "../roots.js";
import { IgnoredRoots } from "./ignored-root.js";

export interface TrackedFiles {
  /** Relative to the workspace. */
  paths: string[];
  /** With those that are no regular file now, and would be in scope if they became one. */
  named: string[];
  /** git could not say for some repository. */
  failed: boolean;
}

/** The files that a walk misses: git tracks them, though an ignore rule matches. */
export async function findTrackedFiles(
  workspace: string,
  roots: readonly SearchRoot[],
  runner: Runner,
): Promise<TrackedFiles> {
  const folders = roots.filter(({ kind }) => kind === "folder");
  const clones = await Promise.all(folders.map((folder) => clonesIn(folder, runner)));
  const foldersByRepository = new Map<string, string[]>();
  for (const folder of [...folders.map(({ path }) => path), ...clones.flat()]) {
    const repository = repositoryOf(folder);
    if (repository) foldersByRepository.set(repository, [...(foldersByRepository.get(repository) ?? []), folder]);
  }

  const { session, signal, deadlineMs } = runner;
  const limit = pLimit(ceilings.processes);
  // A repository names the files of a submodule that it ignores, but knows nothing of the submodule's own rules.
  const listsOf = async (cwd: string, within: string[]): Promise<(string[] | undefined)[]> => {
    const request = { cwd, signal, deadlineMs };
    const names = within.map((folder) => displayPath(cwd, folder));
    const [paths, declared] = await limit(() =>
      Promise.all([trackedButIgnored(session, names, request), submodulePaths(session, request)]),
    );
    const submodules = [...new Set(declared.map((path) => resolve(cwd, path)))].filter(
      (path) =>
        !foldersByRepository.get(path)?.includes(path) &&
        path !== cwd &&
        within.some((folder) => isInside(folder, path)) &&
        isRepository(path) &&
        realPath(path) === path,
    );
    const inner = await Promise.all(submodules.map((path) => listsOf(path, [path])));
    return [paths?.map((path) => displayPath(workspace, join(cwd, path))), ...inner.flat()];
  };
  const lists = (await Promise.all([...foldersByRepository].map(([cwd, within]) => listsOf(cwd, within)))).flat();
  const named = lists.flatMap((list) => list ?? []);
  return { paths: named.filter((path) => isRegularFile(workspace, path)), named, failed: lists.includes(undefined) };
}

/** The repositories directly inside a root that no rule ignores, as in a workspace of several clones. */
async function clonesIn(root: SearchRoot, runner: Runner): Promise<string[]> {
  const folder = root.path;
  const names = subfolderNames(folder).filter((name) => isRepository(join(folder, name)));
  if (names.length === 0) return [];
  const inRepository = repositoryOf(folder) !== undefined;
  const traversal = { cwd: folder, folders: ["."], maxDepth: 2, includeHidden: true, inRepository, pruning: [] };
  const { paths } = await walkWithRipgrep(runner, { ...traversal, rules: new IgnoredRoots().rulesObeyedIn(root) });
  return names.filter((name) => paths.some((path) => path.startsWith(`${name}/`))).map((name) => join(folder, name));
}

/** git's index may name a file that is gone, or that has become a link or lies behind one. */
function isRegularFile(workspace: string, path: string): boolean {
  const folder = join(workspace, posix.dirname(path));
  try {
    return lstatSync(systemPath(workspace, path)).isFile() && realPath(folder) === folder;
  } catch {
    return false;
  }
}
