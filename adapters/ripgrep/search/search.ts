import { resolve } from "node:path";
import { ceilings } from "../../../generated/discovery/ceilings.js";
import { displayPath } from "../../../runtime/paths.js";
import { rankFiles } from "../answer/rank.js";
import type { Globs } from "../globs.js";
import type { Pattern } from "../patterns.js";
import { holds } from "../roots.js";
import type { Outcome, Runner } from "../runner.js";
import type { MatchedLine } from "../stream.js";
import { Attribution } from "./attribution.js";
import { Findings, type Limits, type Sighting } from "./findings.js";
import { type Scope, scopeFlags, scopePaths, splitByRoot } from "./scopes.js";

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
 * run only shows which patterns are common, and that is a fact about the tree. Those are searched in path order.
 */
export class Search {
  readonly #runner: Runner;
  readonly #workspace: string;
  readonly #globs: Globs;
  readonly #limits: Limits;
  readonly #findings: Findings;

  constructor(runner: Runner, workspace: string, globs: Globs, limits: Limits) {
    this.#runner = runner;
    this.#workspace = workspace;
    this.#globs = globs;
    this.#limits = limits;
    this.#findings = new Findings(limits);
  }

  async run(scopes: readonly Scope[], patterns: readonly Pattern[]): Promise<Findings> {
    const naming = patterns.filter((pattern) => pattern.namesCarriageReturn);
    const others = patterns.filter((pattern) => !pattern.namesCarriageReturn);
    await Promise.all([this.#searchTogether(scopes, others), this.#searchTogether(scopes, naming)]);
    await this.#creditCommonPatterns(patterns);
    return this.#findings;
  }

  async #searchTogether(scopes: readonly Scope[], patterns: readonly Pattern[]): Promise<void> {
    if (scopes.length === 0 || patterns.length === 0) return;
    const attribution = new Attribution(patterns);
    const sweeps = await Promise.all(scopes.map((scope) => this.#sweep(scope, patterns, attribution)));
    await attribution.testRegexes(this.#runner, this.#workspace);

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
      ...common.flatMap((pattern) => scopes.flatMap(splitByRoot).map((scope) => this.#searchInOrder(scope, pattern))),
    ]);
  }

  async #sweep(scope: Scope, patterns: readonly Pattern[], attribution: Attribution): Promise<Sweep> {
    const files: Sweep["files"] = [];
    // A lower count would let a common pattern's lines hide a rare one's. This one only bounds ripgrep's memory.
    const flags = [`--max-count=${ceilings.commonLines * patterns.length + 1}`];
    const outcome = await this.#scan(scope, patterns, flags, (sighting, lines) => {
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

  /** Takes one cell's first files by path, until they could fill the answer alone. */
  async #searchInOrder(scope: Scope, pattern: Pattern): Promise<void> {
    const { maxMatches, maxMatchesPerFile, maxCandidates } = this.#limits;
    let files = 0;
    let matches = 0;
    const flags = ["--sort=path", "--line-buffered", `--max-count=${maxMatchesPerFile}`];
    const outcome = await this.#scan(scope, [pattern], flags, (sighting, lines) => {
      for (const line of lines) this.#findings.add(sighting, pattern, line);
      files += 1;
      matches += lines.length;
      return matches > maxMatches && files >= maxCandidates;
    });
    this.#findings.settle(pattern, scope.roots, outcome);
  }

  /** A file that holds a rare pattern and a common one is the best answer, and path order may not have reached it. */
  async #creditCommonPatterns(patterns: readonly Pattern[]): Promise<void> {
    const found = rankFiles(this.#findings.files);
    const runs = patterns.map(async (pattern) => {
      const unsure = found
        .filter(({ matches, roots }) => !matches.has(pattern) && this.#findings.stoppedEarly(pattern, roots))
        .slice(0, ceilings.matches);
      if (unsure.length === 0) return;
      await this.#runner.search({
        patterns: [pattern],
        flags: [`--max-count=${this.#limits.maxMatchesPerFile}`],
        cwd: this.#workspace,
        subject: unsure.map((file) => file.path),
        onFile: ({ path, lines }) => {
          const file = unsure.find(({ key }) => `./${key}` === path.text);
          if (file) for (const line of lines) this.#findings.credit(file, pattern, line);
        },
      });
    });
    await Promise.all(runs);
  }

  /** Runs ripgrep over a scope, and hands on the files that pass the globs until `take` says that it has enough. */
  #scan(
    scope: Scope,
    patterns: readonly Pattern[],
    flags: readonly string[],
    take: (sighting: Sighting, lines: MatchedLine[]) => boolean,
  ): Promise<Outcome> {
    return this.#runner.search({
      patterns,
      flags: [...flags, ...scopeFlags(scope, this.#workspace, this.#globs)],
      cwd: scope.cwd,
      subject: scopePaths(scope),
      onFile: ({ path: printed, lines }) => {
        const path = displayPath(this.#workspace, resolve(scope.cwd, printed.text));
        const root = scope.roots.find((candidate) => holds(candidate, path));
        if (!root || !this.#globs.admits(path, root.displayPath)) return undefined;
        const key = printed.bytes ? `${path}\0${printed.bytes.toString("hex")}` : path;
        return take({ path, key, root }, lines) ? "stop" : undefined;
      },
    });
  }
}
