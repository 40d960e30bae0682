import type { Scope } from "../../../../generated/ranking/types.js";
import { isUnder } from "../../../../runtime/system/paths.js";
import type { Session } from "../../../../runtime/system/session.js";
import { roleOf } from "../../../workspace/role.js";
import { namesOfWorkspace, realWorkspace, workspacePath } from "../workspace-paths.js";
import { type Collection, unscored, type UnscoredRow } from "./collection.js";
import type { FolderRequest, Listing } from "./folders.js";
import { collectFromPaths } from "./from-paths.js";
import { pathChecker } from "./named-paths.js";

export interface CollectRequest extends FolderRequest {
  scope: Scope;
  /** The files that lie elsewhere are only counted. */
  readRoots: readonly string[] | undefined;
}

export interface Collected extends Omit<Listing, "list"> {
  collection: Collection;
  /** How many paths the caller may not see. */
  hidden: number;
}

/** The files that a scope names, and which of them hold each term: from the index, by reading them, or through ripgrep. */
export async function collect(request: CollectRequest, session: Session): Promise<Collected> {
  const { scope, readRoots, terms, signal } = request;
  let listing: Listing = { complete: true, notices: [] };
  if (scope.directories?.length || scope.patterns?.length) {
    const { listFolders } = await import("./folders.js");
    const mayUseIndex = request.mayUseIndex && !scope.paths?.length && !readRoots;
    listing = await listFolders(scope, { ...request, mayUseIndex }, session);
  }
  const { list, collection: indexed, ...coverage } = listing;
  if (indexed) return { ...coverage, collection: indexed, hidden: 0 };

  const isVisible = (path: string): boolean => !readRoots || isUnder(readRoots, path);
  const names = namesOfWorkspace(session);
  const check = pathChecker(session.use(realWorkspace).root);
  const all = new Set(list?.files);
  const outside = new Set<string>();
  const skipped: UnscoredRow[] = [];
  for (const given of scope.paths ?? []) {
    const path = workspacePath(names, given);
    if (path === undefined) outside.add(given);
    if (path === undefined || all.has(path)) continue;
    all.add(path);
    const reason = isVisible(path) && check(path);
    if (reason) skipped.push(unscored(path, reason));
  }
  for (const { path } of skipped) all.delete(path);
  const paths = sourceFirst([...all].filter(isVisible));

  let collection = await collectFromPaths(paths, skipped, terms, signal, session);
  if (!collection) {
    const { collectWithRipgrep } = await import("./from-ripgrep.js");
    collection = await collectWithRipgrep(paths, list, skipped, terms, signal, session);
  }
  return { ...coverage, collection, hidden: outside.size + all.size - paths.length };
}

/** If time runs out, it is assets and fixtures that go unread. */
function sourceFirst(paths: string[]): string[] {
  const source: string[] = [];
  const rest: string[] = [];
  for (const path of paths) (roleOf(path) === "implementation" ? source : rest).push(path);
  return source.concat(rest);
}
