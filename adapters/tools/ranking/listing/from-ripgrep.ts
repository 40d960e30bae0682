import escapeRegex from "escape-string-regexp";
import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import type { Session } from "../../../../runtime/system/session.js";
import { rootOfTerm } from "../../../../runtime/text/terms.js";
import { Runner } from "../../../ripgrep/runner.js";
import { IndexTooLarge } from "../../../workspace/index/indexed-files.js";
import { ListedFiles } from "../../../workspace/index/listed-files.js";
import type { IndexedFile } from "../../../workspace/index/protocol.js";
import type { FileList } from "../../../workspace/scope/list.js";
import { walkScope } from "../../../workspace/scope/walk.js";
import { realWorkspace } from "../workspace-paths.js";
import { type Collection, type TextFile, toFileSet, unscored, type UnscoredRow } from "./collection.js";

/**
 * For more files than an index may hold. Ripgrep chooses those of the listing that have a word of the task. They are
 * read in batches, and only their counts are kept.
 */
export async function collectWithRipgrep(
  paths: readonly string[],
  list: FileList | undefined,
  skipped: readonly UnscoredRow[],
  terms: readonly string[],
  signal: AbortSignal,
  session: Session,
): Promise<Collection> {
  const passedOver = list ? await filesWithoutTerms(list, terms, signal, session) : new Set();
  const chosen = paths.filter((path) => !passedOver.has(path));
  const read: IndexedFile[] = [];
  const found = terms.map(() => ({ ids: [] as number[], counts: [] as number[], inPath: [] as number[] }));
  for (let size: number = ceilings.batchFiles; read.length < chosen.length && !signal.aborted; ) {
    const first = read.length;
    try {
      const batch = await new ListedFiles(session.use(realWorkspace).root).lookUp(
        chosen.slice(first, first + size),
        terms,
        signal,
      );
      read.push(...(batch.files as IndexedFile[]));
      for (const [index, { ids, counts, inPath }] of batch.terms.entries()) {
        found[index]?.ids.push(...ids.map((id) => first + id));
        found[index]?.counts.push(...counts);
        found[index]?.inPath.push(...inPath.map((id) => first + id));
      }
    } catch (error) {
      if (!(error instanceof IndexTooLarge) || size === 1) throw error;
      size >>= 1;
    }
  }

  const unreached = chosen.slice(read.length).map((path) => unscored(path, "cancelled"));
  const { files, count, unread } = toFileSet(read, [...skipped, ...unreached]);
  const others = paths.filter((path) => passedOver.has(path)).map((path): TextFile => ({ path, bytes: 0 }));
  return {
    files: [...files, ...others],
    count: count + others.length,
    unread,
    terms: found.map(({ ids, counts, inPath }) => ({
      ids: Int32Array.from(ids),
      counts: Int32Array.from(counts),
      inPath: Int32Array.from(inPath),
    })),
    lookUp: async () => undefined,
  };
}

/** If ripgrep does not finish, nothing is known of any file, and all are read. */
async function filesWithoutTerms(
  { scope, files }: FileList,
  terms: readonly string[],
  signal: AbortSignal,
  session: Session,
): Promise<Set<string>> {
  const source = [...new Set(terms.map(rootOfTerm))].map((root) => escapeRegex(root)).join("|");
  const patterns = [{ source: `(?i:${source})` }];
  const { roots } = await walkScope(scope, new Runner(session, signal, ceilings.jobMs), { patterns });
  if (roots.some(({ outcome }) => outcome.ending !== "complete")) return new Set();
  const matching = new Set(roots.flatMap((root) => [...root.files, ...root.unreadable]));
  const inPath = new RegExp(source, "i");
  return new Set(files.filter((path) => !matching.has(path) && !inPath.test(path)));
}
