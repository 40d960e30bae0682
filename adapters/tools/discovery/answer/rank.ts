import type { Candidate, Excerpt } from "../../../../generated/discovery/types.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import type { SearchRoot } from "../roots.js";
import { byPath, type FoundFile, type Limits } from "../search/findings.js";

/** More queries beat more roots, which beat more matches. */
function scoreOf(file: FoundFile): number {
  return 1000 * file.matches.size + 100 * file.roots.size + Math.min(countLines(file), 99);
}

function countLines(file: FoundFile): number {
  return new Set([...file.matches.values()].flat().map((match) => match.line)).size;
}

/** Best first; ties by path. */
export function rankFiles(files: readonly FoundFile[]): FoundFile[] {
  return files
    .map((file) => ({ file, score: scoreOf(file) }))
    .sort((a, b) => b.score - a.score || byPath(a.file, b.file))
    .map(({ file }) => file);
}

/** The ranked files as candidates. Each query's best file is among the first `maxCandidates` if there is room. */
export function listCandidates(
  ranked: readonly FoundFile[],
  patterns: readonly Pattern[],
  roots: readonly SearchRoot[],
  { maxCandidates, maxExcerptsPerCandidate }: Limits,
): Candidate[] {
  const filesOf = (pattern: Pattern): FoundFile[] => ranked.filter((file) => file.matches.has(pattern));
  const rarestFirst = patterns.toSorted((a, b) => filesOf(a).length - filesOf(b).length);
  const best = patterns.map((pattern) => filesOf(pattern)[0]);
  const bestFiles = ranked.filter((file) => best.includes(file));

  return bringForward(ranked, bestFiles, maxCandidates).map((file) => {
    const excerpts = excerptsOf(file);
    // The excerpts that are shown cover as many queries as they can, the most telling first.
    const telling = rarestFirst.flatMap((pattern) =>
      excerpts.filter(({ line }) => line === file.matches.get(pattern)?.[0]?.line),
    );
    return {
      path: file.path,
      queryIds: patterns.filter((pattern) => file.matches.has(pattern)).map(({ query }) => query.id),
      roots: roots.filter((root) => file.roots.has(root)).map((root) => root.path),
      matchCount: excerpts.length,
      score: scoreOf(file),
      excerpts: bringForward(excerpts, telling, maxExcerptsPerCandidate),
      excerptsOmitted: 0,
    };
  });
}

/** One for each matching line, at its first match. */
function excerptsOf({ path, matches }: FoundFile): Excerpt[] {
  return [...matches.values()]
    .flat()
    .sort((a, b) => a.line - b.line || a.column - b.column)
    .filter((match, index, sorted) => match.line !== sorted[index - 1]?.line)
    .map((match) => ({ path, ...match }));
}

/** Reorders as little as it takes for the favoured items to be among the first `count`, which keep their order. */
function bringForward<Item>(items: readonly Item[], favoured: readonly Item[], count: number): Item[] {
  const front = new Set([...new Set([...favoured, ...items])].slice(0, count));
  return [...items.filter((item) => front.has(item)), ...items.filter((item) => !front.has(item))];
}
