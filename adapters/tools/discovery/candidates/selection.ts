import type { Candidate, Excerpt } from "../../../../generated/discovery/types.js";
import { readablePath } from "../../../../runtime/system/path-list.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import type { CellSearch } from "../../../workspace/match/search-scope.js";
import type { CellCount } from "../cells.js";
import { type Limits, shareBudget } from "./budget.js";
import type { Match } from "./findings.js";
import { byRank, type FileOrder, type RankedFile, scoreOf } from "./order.js";

/** The files and lines that an answer keeps of all that matched. */
export class Selection {
  readonly ranked: readonly RankedFile[];
  /** The files with a kept line. Each query's best file is among the first `maxCandidates` if there is room. */
  readonly files: readonly RankedFile[];
  readonly #kept: ReadonlySet<Match>;
  readonly #order: FileOrder;
  readonly #patterns: readonly Pattern[];
  readonly #rarestFirst: readonly Pattern[];
  readonly #limits: Limits;

  constructor(order: FileOrder, patterns: readonly Pattern[], limits: Limits) {
    const best = patterns.length > 1 ? patterns.flatMap((pattern) => order.bestFor(pattern) ?? []) : [];
    const ranked = order.ranked(limits.maxCandidates);
    const favoured = ranked.filter((file, index) => index === 0 || best.includes(file));
    this.ranked = bringForward(ranked, favoured, limits.maxCandidates);
    this.#kept = shareBudget(this.ranked, patterns, limits);
    this.#order = order;
    this.#patterns = patterns;
    this.#limits = limits;
    this.files = this.ranked.filter((file) => patterns.some((pattern) => this.#keptOf(file, pattern).length > 0));
    const filesWith = (pattern: Pattern): number => this.files.filter(({ hits }) => hits.has(pattern)).length;
    this.#rarestFirst = patterns.toSorted((a, b) => filesWith(a) - filesWith(b));
  }

  countOf({ pattern, root }: CellSearch): CellCount {
    const count = { matchCount: 0, isCapped: false };
    for (const file of this.ranked) {
      const found = file.hits.get(pattern)?.numbers.length;
      if (!found || !file.roots.includes(root)) continue;
      const kept = this.#keptOf(file, pattern).length;
      count.matchCount += kept;
      count.isCapped ||= kept < found || kept === this.#limits.maxMatchesPerFile;
    }
    return count;
  }

  /** The files that become candidates. */
  get shown(): RankedFile[] {
    return this.files.slice(0, this.#limits.maxCandidates);
  }

  candidates(withheldPaths: ReadonlySet<string>): Candidate[] {
    return this.shown.map((file) => {
      this.#order.outline(file);
      const path = readablePath(file.path);
      const matches = this.#linesOf(file);
      const withheld = withheldPaths.has(file.path);
      return {
        path,
        queryIds: this.#patterns.filter((pattern) => file.hits.has(pattern)).map(({ query }) => query.id),
        roots: file.roots.map((root) => root.path),
        matchCount: matches.length,
        lineCount: file.lineCount,
        score: scoreOf(file),
        excerpts: withheld ? [] : matches.map((match) => toExcerpt(path, match)),
        excerptsOmitted: withheld ? matches.length : 0,
        withheld: withheld || undefined,
      };
    });
  }

  /** Each kept line once, best first. Those that are shown cover as many queries as they can, the rarest first. */
  #linesOf(file: RankedFile): Match[] {
    const lines = this.#patterns
      .flatMap((pattern) => this.#keptOf(file, pattern))
      .sort(byRank)
      .filter((match, index, all) => all.findIndex(({ line }) => line === match.line) === index);
    const firsts = this.#rarestFirst.flatMap((pattern) => {
      const [first] = this.#keptOf(file, pattern);
      return lines.find(({ line }) => line === first?.line) ?? [];
    });
    return bringForward(lines, [...lines.slice(0, 1), ...firsts], this.#limits.maxExcerptsPerCandidate);
  }

  #keptOf({ hits }: RankedFile, pattern: Pattern): Match[] {
    return hits.get(pattern)?.matches.filter((match) => this.#kept.has(match)) ?? [];
  }
}

function toExcerpt(path: string, { excerpt, role }: Match): Excerpt {
  const { line, column, text, textTruncated } = excerpt;
  const found = role?.definition;
  const definition = found && {
    name: found.name,
    owner: found.owner,
    kind: found.kind,
    start: found.start,
    end: found.end,
  };
  return { path, line, column, text, textTruncated, kind: role?.kind, definition };
}

/** Reorders as little as it takes for the favoured items to be among the first `count`, which keep their order. */
function bringForward<Item>(items: readonly Item[], favoured: readonly Item[], count: number): Item[] {
  const front = new Set([...new Set([...favoured, ...items.slice(0, count)])].slice(0, count));
  return [...items.filter((item) => front.has(item)), ...items.filter((item) => !front.has(item))];
}
