import type { Pattern } from "../../../ripgrep/patterns.js";
import type { SearchRoot } from "../roots.js";
import type { Match } from "../search/excerpt.js";
import type { FoundFile, Limits } from "../search/findings.js";

/**
 * Keeps `maxMatches` of the ranked files' matches. Queries take turns, and so do each query's roots, so that a common
 * word cannot starve a rare one and no part of the budget is left over.
 */
export function shareBudget(
  ranked: readonly FoundFile[],
  patterns: readonly Pattern[],
  roots: readonly SearchRoot[],
  { maxMatches, maxCandidates }: Limits,
): FoundFile[] {
  const queues = patterns.map((pattern) => {
    const files = ranked.filter((file) => file.matches.has(pattern));
    // The root with the best file goes first.
    const rootsWithMatches = new Set(files.flatMap((file) => roots.filter((root) => file.roots.has(root))));
    const cells = [...rootsWithMatches].map((root) => {
      const matches = files.filter((file) => file.roots.has(root)).map((file) => file.matches.get(pattern) ?? []);
      return inOrderOfWorth(matches, maxCandidates);
    });
    return takeTurns(cells, maxMatches);
  });
  const kept = new Set(takeTurns(queues, maxMatches));

  return ranked.flatMap((file) => {
    const entries = [...file.matches]
      .map(([pattern, matches]) => [pattern, matches.filter((match) => kept.has(match))] as const)
      .filter(([, matches]) => matches.length > 0);
    return entries.length > 0 ? [{ ...file, matches: new Map(entries) }] : [];
  });
}

/** The files that could be candidates come before the others. In each group, a first match comes before a second. */
function inOrderOfWorth(files: readonly Match[][], maxCandidates: number): Match[] {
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
