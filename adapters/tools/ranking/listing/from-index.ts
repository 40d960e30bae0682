import type { Session } from "../../../../runtime/system/session.js";
import { COMPLETE } from "../../../ripgrep/runner.js";
import type { FilterOptions } from "../../../workspace/filters/provider.js";
import { type TermLookup, workspaceIndex } from "../../../workspace/index/index.js";
import type { TermRequest } from "../../../workspace/index/protocol.js";
import { type FileList, summarise } from "../../../workspace/scope/list.js";
import type { Scope } from "../../../workspace/scope/scope.js";
import { type Collection, type FileSet, toFileSet } from "./collection.js";

interface Selection {
  list: FileList;
  fileSet: FileSet;
}

/** The last selection from each state of the index, so that a warm ranking does not visit every path. */
const selections = new WeakMap<TermLookup["files"], Selection & { key: string }>();

/**
 * The files that a scope admits of the whole workspace, and their terms. Gives nothing if there can be no index.
 * `listed` is a listing of that scope that has just been made.
 */
export async function collectFromIndex(
  scope: Scope,
  listed: FileList | undefined,
  terms: readonly string[],
  signal: AbortSignal,
  session: Session,
): Promise<{ list: FileList; collection: Collection } | undefined> {
  const index = session.use(workspaceIndex);
  // It rejects only once the signal has fired, which the listing then reports.
  const lookUp = (wanted: readonly string[], options: Omit<TermRequest, "terms">): Promise<TermLookup | undefined> =>
    index.lookUp(wanted, signal, options).catch(() => undefined);
  const lookup = await lookUp(terms, { listing: listed && toListing(listed) });
  if (!lookup) return undefined;

  const { filterProviders = [] }: FilterOptions = session.options;
  const key = JSON.stringify([scope.request.globs, lookup.unreadable, lookup.gitFailed]);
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
    onRanked: () => index.prepareSoon(),
  };
  return { list: selection.list, collection };
}

function toListing({ files, unreadable, lister, gitFailed }: FileList): TermRequest["listing"] {
  return { paths: files.join("\0"), unreadable, lister, gitFailed };
}

function select(scope: Scope, { files, unreadable, lister, gitFailed }: TermLookup): Selection {
  const paths = files.flatMap((file) => file?.path ?? []);
  const roots = scope.roots.present.map((root) => ({
    root,
    files: paths.filter((path) => scope.admits(path, root)),
    unreadable: unreadable.filter((path) => scope.misses(path, root)),
    outcome: COMPLETE,
  }));
  const list = summarise(scope, { roots, lister, gitFailed, tracked: [] });
  const admitted = list.files.length < paths.length && new Set(list.files);
  return {
    list,
    fileSet: toFileSet(admitted ? files.map((file) => (file && admitted.has(file.path) ? file : undefined)) : files),
  };
}
