import { realpathSync } from "node:fs";
import path, { type PlatformPath } from "node:path";
import type { Discovery, Scope } from "../../../generated/ranking/types.js";
import { displayPath, isInside, isUnder } from "../../../runtime/paths.js";
import type { Session } from "../../../runtime/session.js";
import { codeOf, RankingFailure } from "../failure.js";
import type { Listing } from "./list.js";
import { settings } from "../setup/settings.js";

export interface Candidates {
  /** Distinct, relative to the workspace, with forward slashes. */
  paths: string[];
  hidden: number;
  complete: boolean;
  notices: string[];
  discovery: Discovery | undefined;
}

/** Anything that could make a path differ from its shortest relative form, on any system. */
const UNUSUAL = /[\\:]|(?:^|\/)\.{0,2}(?:\/|$)/;

/** The workspace with its links resolved. */
export function realWorkspace(session: Session): { root: string } {
  try {
    return { root: realpathSync.native(session.workspaceRoot) };
  } catch (error) {
    throw new RankingFailure("invalid_directory", `The workspace cannot be opened (${codeOf(error)}); check its path.`);
  }
}

/** `given` relative to the first of the workspace's `names` that holds it. */
export function workspacePath(names: string[], given: string, platform: PlatformPath = path): string | undefined {
  if (!UNUSUAL.test(given)) return given;
  for (const root of names) {
    const absolute = platform.resolve(root, given);
    if (isInside(root, absolute, platform)) return displayPath(root, absolute, platform);
  }
  return undefined;
}

export function namesOfWorkspace(session: Session): string[] {
  return [session.workspaceRoot, session.use(realWorkspace).root];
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
  if (listing?.lister === "rg") notices.push("fd was not found, so ripgrep listed the files.");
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
