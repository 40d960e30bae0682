import { ceilings } from "../../../../generated/discovery/ceilings.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import { classifyLine } from "../../../workspace/line-kind.js";
import type { Outline } from "../../../workspace/outline/outline.js";
import { countLines, type FoundFile, type Match } from "./findings.js";
import { rankOf, WORST_RANK } from "./line-rank.js";

export interface RankedFile extends FoundFile {
  lineCount: number;
  /** That of its best line. */
  rank: number;
  isOutlined: boolean;
}

type Order = (a: RankedFile, b: RankedFile) => number;

const byLinesThenPath: Order = (a, b) => b.lineCount - a.lineCount || (a.path < b.path ? -1 : 1);
const overall: Order = (a, b) => b.hits.size - a.hits.size || a.rank - b.rank || byLinesThenPath(a, b);

export const byRank = (a: Match, b: Match): number => a.rank - b.rank || a.line - b.line;

/** Never rises along the order of the files. */
export function scoreOf({ hits, rank, lineCount }: RankedFile): number {
  return 10_000 * hits.size + 100 * (WORST_RANK - rank) + Math.min(lineCount, 99);
}

/**
 * Orders files by the queries that they hold, then by their best line. A line's true rank needs its file's outline,
 * which is costly, and is no better than its first estimate. So files are outlined best first, until none could gain.
 */
export class FileOrder {
  readonly #files: RankedFile[];
  readonly #outlineOf: (path: string) => Outline | undefined;
  #outlinesLeft: number = ceilings.outlinedFiles;

  constructor(files: Iterable<FoundFile>, outlineOf: (path: string) => Outline | undefined) {
    this.#outlineOf = outlineOf;
    this.#files = Array.from(files, (file) => ({
      ...file,
      lineCount: countLines(file),
      rank: sortMatches(file),
      isOutlined: false,
    }));
  }

  /** All files, of which the first `count` are sure of their places. */
  ranked(count: number): RankedFile[] {
    return this.#settle(this.#files, overall, count);
  }

  /** The file with one pattern's best line, however few other patterns it holds. */
  bestFor(pattern: Pattern): RankedFile | undefined {
    const best = (file: RankedFile): number => file.hits.get(pattern)?.matches[0]?.rank ?? WORST_RANK;
    const holding = this.#files.filter(({ hits }) => hits.has(pattern));
    return this.#settle(holding, (a, b) => best(a) - best(b) || overall(a, b), 1)[0];
  }

  /** Gives each of the file's lines its kind and its true rank. */
  outline(file: RankedFile): void {
    if (file.isOutlined) return;
    const isClassified = [...file.hits.values()].every(({ matches }) => matches.every(({ role }) => role));
    const outline = isClassified ? undefined : this.#outlineOf(file.path);
    for (const { matches } of file.hits.values()) {
      for (const match of matches) {
        match.role ??= classifyLine(outline, match);
        match.rank = rankOf(match, file.kind, match.role);
      }
    }
    file.rank = sortMatches(file);
    file.isOutlined = true;
  }

  #settle(files: readonly RankedFile[], order: Order, count: number): RankedFile[] {
    const estimated = files.toSorted(order);
    let best: RankedFile[] = [];
    for (const file of estimated) {
      const last = best[count - 1];
      if ((last && order(last, file) < 0) || (!file.isOutlined && this.#outlinesLeft-- <= 0)) break;
      this.outline(file);
      best = [...best, file].sort(order).slice(0, count);
    }
    return [...best, ...estimated.filter((file) => !best.includes(file)).sort(order)];
  }
}

/** Puts each pattern's best line first, and gives the best rank of all. */
function sortMatches({ hits }: FoundFile): number {
  let best = WORST_RANK;
  for (const { matches } of hits.values()) best = Math.min(best, matches.sort(byRank)[0]?.rank ?? best);
  return best;
}
