import type { Discovery, Scope } from "../../../../generated/ranking/types.js";
import { isUnder } from "../../../../runtime/system/paths.js";
import type { Session } from "../../../../runtime/system/session.js";
import { locateFd } from "../../../fd/walk.js";
import { RankingFailure } from "../failure.js";
import type { Listing } from "./list.js";
import { settings } from "../setup/settings.js";
import { namesOfWorkspace, workspacePath } from "../workspace-paths.js";

export interface Candidates {
  /** Distinct, relative to the workspace, with forward slashes. */
  paths: string[];
  hidden: number;
  complete: boolean;
  notices: string[];
  discovery: Discovery | undefined;
}

/** The files that a scope names. Those that the caller may not see are only counted. */
export async function gatherCandidates(
  scope: Scope,
  readRoots: readonly string[] | undefined,
  signal: AbortSignal,
  session: Session,
): Promise<Candidates> {
  const names = namesOfWorkspace(session);
  const listing = scope.directories?.length || scope.patterns?.length ? await list(scope, signal, session) : undefined;
  let paths = listing?.paths ?? [];
  const outside = new Set<string>();
  if (scope.paths?.length) {
    const distinct = new Set(paths);
    for (const given of scope.paths) {
      const file = workspacePath(names, given);
      if (file === undefined) outside.add(given);
      else distinct.add(file);
    }
    paths = [...distinct];
  }
  const visible = readRoots ? paths.filter((file) => isUnder(readRoots, file)) : paths;

  const notices = listing?.message ? [listing.message] : [];
  if (listing?.lister === "rg" && !locateFd(session)) notices.push("fd was not found, so ripgrep listed the files.");
  if (listing && scope.recursive === undefined && !isRecursive(scope)) {
    notices.push('Subfolders were not listed; set "recursive" for them.');
  }
  const complete = !listing || listing.ending === "complete";
  const discovery = listing?.lister && { lister: listing.lister, listed: listing.paths.length };
  return { paths: visible, hidden: outside.size + paths.length - visible.length, complete, notices, discovery };
}

function isRecursive({ recursive, directories = [], patterns = [] }: Scope): boolean {
  return recursive ?? (directories.includes(".") && patterns.length === 0);
}

async function list(scope: Scope, signal: AbortSignal, session: Session): Promise<Listing> {
  const { directories = [], patterns = [] } = scope;
  const recursive = isRecursive(scope);
  const deadlineMs = session.use(settings).limits.discoveryMs;
  const { listInTurn } = await import("./queue.js");
  const listing = await listInTurn({ directories, patterns, recursive, deadlineMs, signal }, session);

  const message = listing.message ?? "";
  if (listing.ending === "invalid_pattern") throw new RankingFailure("invalid_pattern", message);
  const noneExists = listing.ending === "failed" && !listing.lister && !scope.paths?.length;
  if (listing.ending === "denied" || noneExists) throw new RankingFailure("invalid_directory", message);
  return listing;
}
