import { ceilings } from "../../../../generated/discovery/ceilings.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import type { Outcome } from "../../../ripgrep/runner.js";
import type { MatchedLine } from "../../../ripgrep/stream.js";
import { Attribution } from "./attribution.js";
import { CommonSearch } from "./common.js";
import { Findings, type Limits, type Sighting } from "./findings.js";
import type { Scanner } from "./scanner.js";
import { type Scope, splitByRoot } from "./scopes.js";

interface Sweep {
  scope: Scope;
  outcome: Outcome;
  files: { sighting: Sighting; lines: MatchedLine[] }[];
}

/** Troubles that one root of a scope can cause, and those that one pattern of a union can. */
const ROOT_TROUBLES: readonly Outcome["ending"][] = ["unreadable", "long_line", "binary_file"];
const PATTERN_TROUBLES: readonly Outcome["ending"][] = ["invalid_regex", "long_line", "binary_file"];

/**
 * Searches every pattern in every root, in one pass where that gives the facts that one search per cell would.
 *
 * ripgrep's threads report files in no fixed order, so nothing is kept from a parallel run that was stopped. Such a
 * run only shows which patterns are common, and that is a fact about the tree.
 */
export class Search {
  readonly #scanner: Scanner;
  readonly #findings: Findings;
  readonly #common: CommonSearch;

  constructor(scanner: Scanner, limits: Limits) {
    this.#scanner = scanner;
    this.#findings = new Findings(limits);
    this.#common = new CommonSearch(scanner, this.#findings, limits);
  }

  async run(scopes: readonly Scope[], patterns: readonly Pattern[]): Promise<Findings> {
    const naming = patterns.filter((pattern) => pattern.namesCarriageReturn);
    const others = patterns.filter((pattern) => !pattern.namesCarriageReturn);
    await Promise.all([this.#searchTogether(scopes, others), this.#searchTogether(scopes, naming)]);
    await this.#common.findMeetings(scopes, patterns);
    return this.#findings;
  }

  async #searchTogether(scopes: readonly Scope[], patterns: readonly Pattern[]): Promise<void> {
    if (scopes.length === 0 || patterns.length === 0) return;
    const attribution = new Attribution(patterns);
    const sweeps = await Promise.all(scopes.map((scope) => this.#sweep(scope, patterns, attribution)));
    await attribution.testRegexes(this.#scanner.runner, this.#scanner.workspace);

    const invalid = patterns.filter((pattern) => attribution.of(pattern).trouble?.ending === "invalid_regex");
    const common = patterns.filter((pattern) => attribution.of(pattern).isCommon);
    const rest = patterns.filter((pattern) => !invalid.includes(pattern) && !common.includes(pattern));
    if (rest.length === patterns.length) {
      await Promise.all(sweeps.map((sweep) => this.#conclude(sweep, patterns, attribution)));
      return;
    }

    const roots = scopes.flatMap((scope) => scope.roots);
    for (const pattern of invalid) this.#findings.settle(pattern, roots, { ending: "invalid_regex", exitCode: 2 });
    await Promise.all([
      this.#searchTogether(scopes, rest),
      ...common.map((pattern) => this.#common.sample(scopes, pattern)),
    ]);
  }

  async #sweep(scope: Scope, patterns: readonly Pattern[], attribution: Attribution): Promise<Sweep> {
    const files: Sweep["files"] = [];
    // A lower count would let a common pattern's lines hide a rare one's. This one only bounds ripgrep's memory.
    const flags = [`--max-count=${ceilings.commonLines * patterns.length + 1}`];
    const outcome = await this.#scanner.scan(scope, patterns, flags, (sighting, lines) => {
      files.push({ sighting, lines });
      for (const line of lines) attribution.add(line);
      return attribution.isFlooded;
    });
    return { scope, outcome, files };
  }

  /** Records a sweep, or repeats it in parts so that a trouble costs only the cells that it belongs to. */
  async #conclude({ scope, outcome, files }: Sweep, patterns: readonly Pattern[], found: Attribution): Promise<void> {
    if (scope.roots.length > 1 && ROOT_TROUBLES.includes(outcome.ending)) {
      return this.#searchTogether(splitByRoot(scope), patterns);
    }
    if (patterns.length > 1 && PATTERN_TROUBLES.includes(outcome.ending)) {
      await Promise.all(patterns.map((pattern) => this.#searchTogether([scope], [pattern])));
      return;
    }
    for (const pattern of patterns) {
      const { offsets, trouble } = found.of(pattern);
      this.#findings.settle(pattern, scope.roots, outcome.ending === "complete" && trouble ? trouble : outcome);
      for (const { sighting, lines } of files) {
        for (const line of lines) if (offsets.has(line)) this.#findings.add(sighting, pattern, line, offsets.get(line));
      }
    }
  }
}
