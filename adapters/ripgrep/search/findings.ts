import type { EffectiveLimits } from "../../../generated/discovery/types.js";
import type { Pattern } from "../patterns.js";
import type { SearchRoot } from "../roots.js";
import type { Outcome } from "../runner.js";
import type { MatchedLine } from "../stream.js";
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

export interface FoundFile {
  path: string;
  key: string;
  roots: Set<SearchRoot>;
  /** Each pattern's first matching lines. */
  matches: Map<Pattern, Match[]>;
}

/** What a search has established: the matches of each file, and how the search of each cell ended. */
export class Findings {
  readonly #files = new Map<string, FoundFile>();
  readonly #outcomes = new Map<Pattern, Map<SearchRoot, Outcome>>();
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get files(): FoundFile[] {
    return [...this.#files.values()];
  }

  add({ path, key, root }: Sighting, pattern: Pattern, line: MatchedLine, offset?: number): void {
    const file: FoundFile = this.#files.get(key) ?? { path, key, roots: new Set(), matches: new Map() };
    this.#files.set(key, file);
    file.roots.add(root);
    this.credit(file, pattern, line, offset);
  }

  /** Every run reports a file's lines in order, so a line that two of them see is kept once. */
  credit(file: FoundFile, pattern: Pattern, line: MatchedLine, offset = line.offset): void {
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

  stoppedEarly(pattern: Pattern, roots: Iterable<SearchRoot>): boolean {
    return [...roots].some((root) => this.outcome(pattern, root).ending === "stopped");
  }
}
