import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import { isUnder } from "../../../../runtime/system/paths.js";
import { COMPLETE, type Runner } from "../../../ripgrep/runner.js";
import type { FilterOptions } from "../../../workspace/filters/provider.js";
import { type TermLookup, workspaceIndex } from "../../../workspace/index/index.js";
import type { TermRequest } from "../../../workspace/index/protocol.js";
import { type FileList, summarise } from "../../../workspace/scope/list.js";
import type { Scope } from "../../../workspace/scope/scope.js";
import { type Collection, type FileSet, toFileSet } from "./collection.js";
import { forgetListedFiles } from "./from-paths.js";
import { listInTurn } from "./queue.js";

export interface Found {
  /** Absent if the listing was cancelled before it began. */
  list?: FileList | undefined;
  /** Present if the index answered. */
  collection?: Collection;
  /** Starts the work that only later calls need. */
  onRanked?(): void;
}

interface Selection {
  list: FileList;
  fileSet: FileSet;
}

/** The last selection from each state of the index, so that a warm ranking does not visit every path. */
const selections = new WeakMap<TermLookup["files"], Selection & { key: string }>();

const usage = (): { hasAskedForAll: boolean } => ({ hasAskedForAll: false });

/** The files of a scope: from the index if it is ready or worth waiting for, and otherwise only listed. */
export async function collectWithIndex(scope: Scope, terms: readonly string[], runner: Runner): Promise<Found> {
  const { session } = runner;
  const index = session.use(workspaceIndex);
  const used = session.use(usage);
  const { requested, workspace, present } = scope.roots;
  const isWhole = scope.request.recursive && requested.every((root) => root === workspace);
  const prepare = isWhole ? { onRanked: () => index.prepareSoon() } : {};
  const isReady = index.isReady || (isWhole && used.hasAskedForAll);

  let list: FileList | undefined;
  if (!isReady || present.some(({ kind }) => kind !== "folder")) {
    list = await listInTurn(scope, runner);
    // The index's own listing cannot be cancelled, and gives no files if it fails. So one must finish here first.
    if (!isWhole || list?.ending !== "complete") return { list };
    if (list.files.length <= ceilings.filesWithoutIndex) return { list, ...prepare };
  }
  const isFirst = isWhole && !used.hasAskedForAll;
  if (isFirst) used.hasAskedForAll = true;
  const found = await askIndex(scope, list, terms, runner);
  if (!found) return { list: list ?? (await listInTurn(scope, runner)) };
  if (isFirst) forgetListedFiles(session);
  return { ...found, ...prepare };
}

/** Gives nothing if there can be no index, or if it lacks files of the scope. `listed` has just been made. */
async function askIndex(
  scope: Scope,
  listed: FileList | undefined,
  terms: readonly string[],
  { session, signal }: Runner,
): Promise<Found | undefined> {
  const index = session.use(workspaceIndex);
  // It rejects only once the signal has fired, which the listing then reports.
  const lookUp = (wanted: readonly string[], options: Omit<TermRequest, "terms">): Promise<TermLookup | undefined> =>
    index.lookUp(wanted, signal, options).catch(() => undefined);
  const folders = scope.roots.present.map(({ displayPath }) => displayPath);
  const lookup = await lookUp(terms, { folders, listing: listed && toListing(listed) });
  if (!lookup?.holdsFolders) return undefined;

  const { filterProviders = [] }: FilterOptions = session.options;
  const { roots, globs, recursive } = scope.request;
  const key = JSON.stringify([roots, folders, globs, recursive, lookup.unreadable, lookup.gitFailed]);
  let selection = selections.get(lookup.files);
  if (selection?.key !== key || [...filterProviders].length > 0) {
    selections.set(lookup.files, (selection = { ...select(scope, lookup), key }));
  }
  const collection: Collection = {
    ...selection.fileSet,
    terms: lookup.terms,
    async lookUp(more) {
      const again = await lookUp(more, { isFollowUp: true });
      return again?.files === lookup.files ? again.terms : undefined;
    },
  };
  return { list: { ...selection.list, scope }, collection };
}

function toListing({ files, unreadable, lister, gitFailed }: FileList): TermRequest["listing"] {
  return { paths: files.join("\0"), unreadable, lister, gitFailed };
}

function select(scope: Scope, { files, unreadable, lister, gitFailed }: TermLookup): Selection {
  const paths = files.flatMap((file) => file?.path ?? []);
  const roots = scope.roots.present.map((root) => {
    const own = [root.displayPath];
    return {
      root,
      files: paths.filter((path) => isUnder(own, path) && scope.admits(path, root)),
      unreadable: unreadable.filter((path) => isUnder(own, path) && scope.misses(path, root)),
      outcome: COMPLETE,
    };
  });
  const list = summarise(scope, { roots, lister, gitFailed, tracked: [] });
  const admitted = list.files.length < paths.length && new Set(list.files);
  return {
    list,
    fileSet: toFileSet(admitted ? files.map((file) => (file && admitted.has(file.path) ? file : undefined)) : files),
  };
}
