import type { Row, UnscoredReason } from "../../../../generated/ranking/types.js";
import { readablePath } from "../../../../runtime/system/path-list.js";
import type { IndexedFile } from "../../../workspace/index/protocol.js";
import type { TermFiles } from "../../../workspace/index/words/term-files.js";

/** A file in scope that was searched. One that ripgrep passed over has no hash. */
export interface TextFile {
  path: string;
  bytes: number;
  hash?: string;
}

export interface UnscoredRow extends Row {
  status: "unscored";
  reason: UnscoredReason;
}

/** The files in the scope of one ranking. */
export interface FileSet {
  /** By id, with holes. A file is the same object until it changes. */
  files: readonly (TextFile | undefined)[];
  /** How many `files` holds. */
  count: number;
  /** By path. */
  unread: readonly UnscoredRow[];
}

/** The files in scope, and which of them hold each term of the task. */
export interface Collection extends FileSet {
  terms: TermFiles[];
  /** Further terms in the same files. Gives nothing if that would mean reading them again. */
  lookUp(terms: readonly string[]): Promise<TermFiles[] | undefined>;
}

export function toFileSet(
  inScope: readonly (IndexedFile | undefined)[],
  skipped: readonly UnscoredRow[] = [],
): FileSet {
  const unread = [...skipped];
  let count = 0;
  const files = inScope.map((file) => {
    if (file?.unread) return void unread.push(unscored(readablePath(file.path), file.unread));
    if (file) count++;
    return file;
  });
  return { files, count, unread: unread.sort(byPath) };
}

export function unscored(path: string, reason: UnscoredReason): UnscoredRow {
  return { path, status: "unscored", reason };
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : 1;
}
