import type { Session } from "../../../../runtime/system/session.js";
import { IndexTooLarge } from "../../../workspace/index/indexed-files.js";
import { ListedFiles } from "../../../workspace/index/listed-files.js";
import type { IndexOptions } from "../../../workspace/index/protocol.js";
import { realWorkspace } from "../workspace-paths.js";
import { type Collection, toFileSet, unscored, type UnscoredRow } from "./collection.js";

/** `tooMany` is the least number of paths that did not fit in memory. */
const listedFiles = (): { index?: ListedFiles | undefined; tooMany: number } => ({ tooMany: Infinity });

/** Frees the words that were kept here, once the workspace's index has them. */
export function forgetListedFiles(session: Session): void {
  session.use(listedFiles).index = undefined;
}

/** Reads these files on this thread, and keeps their words for later calls. Gives nothing if they are too many. */
export async function collectFromPaths(
  paths: readonly string[],
  skipped: readonly UnscoredRow[],
  terms: readonly string[],
  signal: AbortSignal,
  session: Session,
): Promise<Collection | undefined> {
  const kept = session.use(listedFiles);
  if (paths.length >= kept.tooMany) return undefined;
  const { index: limits }: IndexOptions = session.options;
  const isNew = !kept.index;
  const index = (kept.index ??= new ListedFiles(
    session.use(realWorkspace).root,
    limits ? limits.memoryBytes : undefined,
  ));
  try {
    const lookup = await index.lookUp(paths, terms, signal);
    const unreached = paths.slice(lookup.files.filter(Boolean).length).map((path) => unscored(path, "cancelled"));
    const lookUp: Collection["lookUp"] = async (more) => index.lookUpAgain(more);
    return { ...toFileSet(lookup.files, [...skipped, ...unreached]), terms: lookup.terms, lookUp };
  } catch (error) {
    if (!(error instanceof IndexTooLarge)) throw error;
    kept.index = undefined;
    // The files of earlier calls may have taken the room.
    if (isNew) kept.tooMany = paths.length;
    return collectFromPaths(paths, skipped, terms, signal, session);
  }
}
