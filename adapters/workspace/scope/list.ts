import type { Session } from "../../../runtime/system/session.js";
import { locateFd } from "../../fd/walk.js";
import { type Outcome, Runner } from "../../ripgrep/runner.js";
import { pathBelow, Scope, type ScopeRequest } from "./scope.js";
import { type Walk, walkScope } from "./walk.js";

export interface ListRequest extends ScopeRequest {
  signal: AbortSignal;
  /** For each process and each filter provider. */
  deadlineMs: number;
}

export interface FileList extends Pick<Walk, "lister" | "gitFailed" | "tracked"> {
  scope: Scope;
  /** Distinct, relative to the workspace, in no fixed order. `systemPath` opens them and `readablePath` shows them. */
  files: string[];
  /** Folders that could not be read. */
  unreadable: string[];
  /** The globs that select no file. */
  emptyGlobs: string[];
  /** Unless it is complete, `files` holds what was found until then. */
  ending: Outcome["ending"];
}

/** Every file in a scope. Throws a `ScopeError` over a bad root or glob, and `RipgrepMissing`. */
export async function listFiles(session: Session, request: ListRequest): Promise<FileList> {
  const runner = new Runner(session, request.signal, request.deadlineMs);
  return listScope(await Scope.resolve(request, runner), runner);
}

/** Throws `RipgrepMissing`. */
export async function listScope(scope: Scope, runner: Runner): Promise<FileList> {
  return summarise(scope, await walkScope(scope, runner, { fd: locateFd(runner.session) }));
}

export function summarise(scope: Scope, { roots, lister, gitFailed, tracked }: Walk): FileList {
  const lists = roots.map(({ root, files }) => files.filter((path) => !scope.isGenerated(path, root)));
  const files = lists.length === 1 ? (lists[0] as string[]) : [...new Set(lists.flat())];
  const ending = roots.find(({ outcome }) => outcome.ending !== "complete")?.outcome.ending ?? "complete";
  const globbed = (): string[] =>
    scope.request.globsStartAt === "root"
      ? roots.flatMap(({ root }, index) => lists[index]?.map((path) => pathBelow(root, path)) ?? [])
      : files;
  const emptyGlobs = scope.globs.isEmpty || ending !== "complete" ? [] : scope.globs.unmatchedBy(globbed());
  const unreadable = [...new Set(roots.flatMap((walk) => walk.unreadable))].sort();
  return { scope, files, unreadable, emptyGlobs, ending, lister, gitFailed, tracked };
}
