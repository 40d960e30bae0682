import type { Scope as Folders } from "../../../../generated/ranking/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import type { Session } from "../../../../runtime/system/session.js";
import { counted } from "../../../../runtime/text/wording.js";
import { locateFd } from "../../../fd/walk.js";
import { RipgrepMissing, Runner } from "../../../ripgrep/runner.js";
import type { FileList } from "../../../workspace/scope/list.js";
import type { Scope } from "../../../workspace/scope/scope.js";
import type { Found } from "./from-index.js";
import { type Coverage, coverageOf, resolveFolders } from "./list.js";
import { listInTurn } from "./queue.js";

export interface FolderRequest {
  terms: readonly string[];
  /** The caller can wait for the index to be built. */
  mayUseIndex: boolean;
  listingMs: number;
  signal: AbortSignal;
}

export type Listing = Coverage & Found;

/** The workspace's files in some directories that match some patterns. */
export async function listFolders(folders: Folders, request: FolderRequest, session: Session): Promise<Listing> {
  const { listingMs, signal } = request;
  const runner = new Runner(session, signal, listingMs);
  const scope = await resolveFolders(folders, runner);
  try {
    const found = await listOrLookUp(scope, runner, request);
    const { list } = found;
    if (!list) return { complete: false, notices: [] };

    const coverage = coverageOf(list);
    if (list.lister === "rg" && !locateFd(session))
      coverage.notices.push("fd was not found, so ripgrep listed the files.");
    if (coverage.complete && folders.recursive === undefined && !scope.request.recursive) {
      coverage.notices.push(...(await describeSubfolders(folders, list, runner)));
    }
    return { ...coverage, ...found };
  } catch (error) {
    if (error instanceof RipgrepMissing) return { complete: false, notices: [error.message] };
    throw error;
  }
}

async function listOrLookUp(scope: Scope, runner: Runner, request: FolderRequest): Promise<Found> {
  if (!request.mayUseIndex || runner.session.oneShot) return { list: await listInTurn(scope, runner) };
  const { collectWithIndex } = await import("./from-index.js");
  return collectWithIndex(scope, request.terms, runner);
}

/** A caller that names a folder may not know that it lists only the files directly inside. */
async function describeSubfolders(folders: Folders, shallow: FileList, runner: Runner): Promise<string[]> {
  const deep = await listInTurn(await resolveFolders({ ...folders, recursive: true }, runner), runner);
  const remedy = `for those, add ${callerName("recursive", true)}.`;
  if (deep?.ending !== "complete") return [`Files in subfolders were left out; ${remedy}`];
  const deeper = deep.files.length - shallow.files.length;
  return deeper > 0 ? [`Left out: ${counted(deeper, "file")} in subfolders; ${remedy}`] : [];
}
