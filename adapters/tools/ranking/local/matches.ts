import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import { idf } from "../../../../runtime/text/bm25f.js";
import type { TermFiles } from "../../../workspace/index/words/term-files.js";
import type { FileSet, TextFile } from "../listing/collection.js";
import { PathFacts } from "./path-facts.js";
import { type TaskTerm, VIEWS, weightOf } from "./task/terms.js";

/** A term that some file holds. Its weight in each view includes its idf, and each view's weights sum to 1. */
export interface Term extends TaskTerm, TermFiles {
  idf: number;
}

export interface MatchingFile {
  file: TextFile;
  facts: PathFacts;
}

/** The files in scope that hold a term of the task. */
export interface Matches {
  /** Weightiest first. */
  terms: Term[];
  files: MatchingFile[];
  /** How many of them have a term in their path. Those come first. */
  withTermInPath: number;
  /** From the id of a file to its place in `files`, or -1. */
  rowOf: Int32Array;
  /** The same from its path. */
  rowOfPath(path: string): number;
  /** Orders rows whose scores are equal, since the order of `files` is arbitrary. */
  byPath(a: number, b: number): number;
  /** Of the source files: thousands of tiny fixtures would make every real file look long. */
  averageBytes: number;
}

const known = new WeakMap<TextFile, MatchingFile>();

/** The same object for every task, since a common word matches most files of a large tree. */
export function withFacts(file: TextFile): MatchingFile {
  let matching = known.get(file);
  if (!matching) known.set(file, (matching = { file, facts: new PathFacts(file.path) }));
  return matching;
}

export function findMatches(taskTerms: (TaskTerm & TermFiles)[], fileSet: FileSet): Matches {
  const terms = taskTerms
    .flatMap((term): Term[] => {
      const count = countInScope(term.ids, fileSet) || countInScope(term.inPath, fileSet);
      return count > 0 ? [{ ...term, idf: idf(fileSet.count, count) }] : [];
    })
    .sort((a, b) => weightOf(b) * b.idf - weightOf(a) * a.idf)
    .slice(0, ceilings.taskTerms);
  for (const view of VIEWS) {
    for (const term of terms) term[view] *= term.idf;
    const sum = terms.reduce((sum, term) => sum + term[view], 0) || 1;
    for (const term of terms) term[view] /= sum;
  }

  const files: MatchingFile[] = [];
  const rowOf = new Int32Array(fileSet.files.length).fill(-1);
  const add = (ids: Int32Array): void => {
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] as number;
      const file = rowOf[id] === -1 && fileSet.files[id];
      if (file) rowOf[id] = files.push(withFacts(file)) - 1;
    }
  };
  for (const { inPath } of terms) add(inPath);
  const withTermInPath = files.length;
  for (const { ids } of terms) add(ids);
  const rowOfPath = (path: string): number => rowOf[idsByPath(fileSet.files).get(path) ?? -1] ?? -1;
  const byPath = (a: number, b: number): number =>
    (files[a] as MatchingFile).file.path < (files[b] as MatchingFile).file.path ? -1 : 1;
  return { terms, files, withTermInPath, rowOf, rowOfPath, byPath, averageBytes: averageBytes(files) };
}

const knownIds = new WeakMap<FileSet["files"], Map<string, number>>();

function idsByPath(files: FileSet["files"]): Map<string, number> {
  let ids = knownIds.get(files);
  if (ids) return ids;
  knownIds.set(files, (ids = new Map()));
  for (const [id, file] of files.entries()) if (file) ids.set(file.path, id);
  return ids;
}

export function countInScope(ids: Int32Array, { files }: FileSet): number {
  let count = 0;
  for (const id of ids) if (files[id]) count++;
  return count;
}

function averageBytes(files: MatchingFile[]): number {
  const source = files.filter(({ facts }) => facts.role === "implementation");
  const sample = source.length > 0 ? source : files;
  return sample.reduce((sum, { file }) => sum + file.bytes, 0) / sample.length;
}
