import { ceilings } from "../../../../generated/discovery/ceilings.js";
import type { EffectiveLimits } from "../../../../generated/discovery/types.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import type { SearchRoot } from "../roots.js";
import type { Outcome } from "../../../ripgrep/runner.js";
import type { MatchedLine } from "../../../ripgrep/stream.js";
import { type Match, toMatch } from "./excerpt.js";

export interface Limits extends EffectiveLimits {
  maxCandidates: number;
  maxExcerptsPerCandidate: number;
}

/** A file as the search of one root met it. */
export interface Sighting {
  /** Relative to the workspace. */
  path: string;
  /** The same, unless the name is not UTF-8 and so may read like another. */
  key: string;
  root: SearchRoot;
}

/** How many lines of a file match a pattern, up to and including line `through`. */
interface Tally {
  lines: number;
  through: number;
}

export interface FoundFile {
  path: string;
  key: string;
  roots: Set<SearchRoot>;
  /** Each pattern's first matching lines. */
  matches: Map<Pattern, Match[]>;
  /** Also of the lines that were not kept, or never read. */
  tallies: Map<Pattern, Tally>;
}

/** What a search has established: the matches of each file, and how the search of each cell ended. */
export class Findings {
  /** The common patterns whose tallies cover only some of their files and lines. */
  readonly uncounted = new Set<Pattern>();

  readonly #files = new Map<string, FoundFile>();
  readonly #outcomes = new Map<Pattern, Map<SearchRoot, Outcome>>();
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get files(): FoundFile[] {
    return [...this.#files.values()];
  }

  /** The files with a line to show, as opposed to those that were only counted. */
  get readFiles(): FoundFile[] {
    return this.files.filter(({ matches }) => matches.size > 0);
  }

  enter({ path, key, root }: Sighting): FoundFile {
    const file = this.#files.get(key) ?? { path, key, roots: new Set(), matches: new Map(), tallies: new Map() };
    this.#files.set(key, file);
    file.roots.add(root);
    return file;
  }

  add(sighting: Sighting, pattern: Pattern, line: MatchedLine, offset?: number): void {
    this.credit(this.enter(sighting), pattern, line, offset);
  }

  /** Records how many lines of the whole file match. */
  count(file: FoundFile, pattern: Pattern, lines: number): void {
    file.tallies.set(pattern, { lines, through: Number.POSITIVE_INFINITY });
  }

  /** Every run reports a file's lines in order, so a line that two of them see is kept once. */
  credit(file: FoundFile, pattern: Pattern, line: MatchedLine, offset = line.offset): void {
    const { lines = 0, through = 0 } = file.tallies.get(pattern) ?? {};
    if (line.number > through) file.tallies.set(pattern, { lines: lines + 1, through: line.number });

    const matches = file.matches.get(pattern) ?? [];
    if (matches.length >= this.#limits.maxMatchesPerFile || line.number <= (matches.at(-1)?.line ?? 0)) return;
    matches.push(toMatch(line, offset, this.#limits.maxSnippetChars));
    file.matches.set(pattern, matches);
  }

  settle(pattern: Pattern, roots: readonly SearchRoot[], outcome: Outcome): void {
    const outcomes = this.#outcomes.get(pattern) ?? new Map();
    for (const root of roots) outcomes.set(root, outcome);
    this.#outcomes.set(pattern, outcomes);
  }

  outcome(pattern: Pattern, root: SearchRoot): Outcome {
    return this.#outcomes.get(pattern)?.get(root) ?? { ending: "not_run", exitCode: null };
  }
}

/** The files with more patterns first, then those in more roots, then those with more matching lines. */
export function byPromise(files: readonly FoundFile[]): FoundFile[] {
  return files
    .map((file) => ({ file, patterns: file.tallies.size, roots: file.roots.size, lines: weighLines(file) }))
    .sort((a, b) => b.patterns - a.patterns || b.roots - a.roots || b.lines - a.lines || byPath(a.file, b.file))
    .map(({ file }) => file);
}

export function byPath(a: FoundFile, b: FoundFile): number {
  return a.key < b.key ? -1 : 1;
}

function weighLines({ tallies }: FoundFile): number {
  return [...tallies.values()].reduce((total, { lines }) => total + Math.min(lines, ceilings.weighedLines), 0);
}
