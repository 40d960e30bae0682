import type { Pattern } from "../../../ripgrep/patterns.js";
import type { SearchRoot } from "../../../workspace/roots.js";
import type { FoundFile, Match } from "./findings.js";

export interface Limits {
  maxCandidates: number;
  maxExcerptsPerCandidate: number;
  maxMatches: number;
  maxMatchesPerFile: number;
}

/**
 * Keeps `maxMatches` of the ranked files' matches. Queries take turns, and so do each query's roots, so that a common
 * word cannot starve a rare one and no part of the budget is left over.
 */
export function shareBudget(
  ranked: readonly FoundFile[],
  patterns: readonly Pattern[],
  { maxMatches, maxMatchesPerFile, maxCandidates }: Limits,
): Set<Match> {
  const queues = patterns.map((pattern) => {
    // The root with the best file comes first.
    const cells = new Map<SearchRoot, Match[][]>();
    for (const { roots, hits } of ranked) {
      const matches = hits.get(pattern)?.matches;
      for (const root of matches ? roots : []) {
        const files = cells.get(root) ?? [];
        if (matches && files.length < maxMatches) cells.set(root, [...files, matches.slice(0, maxMatchesPerFile)]);
      }
    }
    return takeTurns(
      [...cells.values()].map((files) => candidatesFirst(files, maxCandidates)),
      maxMatches,
    );
  });
  return new Set(takeTurns(queues, maxMatches));
}

/** The files that could be candidates come before the others. In each group, a first match comes before a second. */
function candidatesFirst(files: readonly Match[][], maxCandidates: number): Match[] {
  const groups = [files.slice(0, maxCandidates), files.slice(maxCandidates)];
  return groups.flatMap((group) => takeTurns(group, Number.POSITIVE_INFINITY));
}

/** The first `count` distinct items, one from each queue in turn. */
function takeTurns<Item>(queues: readonly Item[][], count: number): Item[] {
  const taken = new Set<Item>();
  const longest = Math.max(0, ...queues.map((queue) => queue.length));
  for (let turn = 0; turn < longest && taken.size < count; turn++) {
    for (const queue of queues) if (turn < queue.length && taken.size < count) taken.add(queue[turn] as Item);
  }
  return [...taken];
}
