import { ceilings } from "../../../../generated/discovery/ceilings.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import type { Outcome, Target } from "../../../ripgrep/runner.js";
import type { RawText } from "../../../ripgrep/stream.js";
import { byPromise, type Findings, type FoundFile, type Limits } from "./findings.js";
import type { Scanner } from "./scanner.js";
import { type Scope, splitByRoot } from "./scopes.js";

/** Searches for the patterns that match too many lines to read them all. */
export class CommonSearch {
  readonly #scanner: Scanner;
  readonly #findings: Findings;
  readonly #limits: Limits;

  constructor(scanner: Scanner, findings: Findings, limits: Limits) {
    this.#scanner = scanner;
    this.#findings = findings;
    this.#limits = limits;
  }

  /** Takes each cell's first files by path, until they could fill the answer alone. */
  async sample(scopes: readonly Scope[], pattern: Pattern): Promise<void> {
    this.#findings.uncounted.add(pattern);
    const outcomes = await Promise.all(scopes.flatMap(splitByRoot).map((scope) => this.#sampleCell(scope, pattern)));
    if (outcomes.every(({ ending }) => ending === "complete")) await this.#countSample(pattern);
  }

  /**
   * The best files hold several patterns, and path order may not have reached them. The other patterns' files show
   * where to look for one common pattern. Where two meet, only a count of every file can show.
   */
  async findMeetings(scopes: readonly Scope[], patterns: readonly Pattern[]): Promise<void> {
    const common = patterns.filter((pattern) => this.#findings.uncounted.has(pattern));
    if (common.length === 0) return;
    if (common.length > 1) {
      const longestFirst = common.toSorted((a, b) => b.query.pattern.length - a.query.pattern.length);
      const counted = longestFirst.slice(0, ceilings.countedQueries);
      await Promise.all(counted.map((pattern) => this.#countEverywhere(scopes, pattern)));
    }
    const promising = byPromise(this.#findings.files).slice(0, ceilings.revisitedFiles);
    await Promise.all(common.map((pattern) => this.#revisit(promising, pattern)));
  }

  async #sampleCell(scope: Scope, pattern: Pattern): Promise<Outcome> {
    const { maxMatches, maxMatchesPerFile, maxCandidates } = this.#limits;
    let files = 0;
    let matches = 0;
    const flags = ["--sort=path", "--line-buffered", `--max-count=${maxMatchesPerFile}`];
    const outcome = await this.#scanner.scan(scope, [pattern], flags, (sighting, lines) => {
      for (const line of lines) this.#findings.add(sighting, pattern, line);
      files += 1;
      matches += lines.length;
      return matches > maxMatches && files >= maxCandidates;
    });
    this.#findings.settle(pattern, scope.roots, outcome);
    return outcome;
  }

  /** For a sample that reached the end: its lines are many or long, but its files are few. */
  async #countSample(pattern: Pattern): Promise<void> {
    const files = this.#findings.files.filter(({ tallies }) => tallies.has(pattern));
    if (files.length === 0) return;
    const isWhole = await this.#scanner.runner.count(this.#target(files, pattern), (path, lines) => {
      const file = fileNamed(path, files);
      if (file) this.#findings.count(file, pattern, lines);
    });
    if (isWhole) this.#findings.uncounted.delete(pattern);
  }

  async #countEverywhere(scopes: readonly Scope[], pattern: Pattern): Promise<void> {
    const runs = scopes.map((scope) =>
      this.#scanner.count(scope, pattern, (sighting, lines) =>
        this.#findings.count(this.#findings.enter(sighting), pattern, lines),
      ),
    );
    if ((await Promise.all(runs)).every(Boolean)) this.#findings.uncounted.delete(pattern);
  }

  /** Reads the lines of a counted pattern where they are missing, and weighs an uncounted one beside the others. */
  async #revisit(files: readonly FoundFile[], pattern: Pattern): Promise<void> {
    const isCounted = !this.#findings.uncounted.has(pattern);
    const unsure = files.filter(({ matches, tallies }) =>
      isCounted ? tallies.has(pattern) && !matches.has(pattern) : tallies.size > 1 || !tallies.has(pattern),
    );
    if (unsure.length === 0) return;
    await this.#scanner.runner.search({
      ...this.#target(unsure, pattern),
      flags: [`--max-count=${isCounted ? this.#limits.maxMatchesPerFile : ceilings.weighedLines}`],
      onFile: ({ path, lines }) => {
        const file = fileNamed(path, unsure);
        if (file) for (const line of lines) this.#findings.credit(file, pattern, line);
      },
    });
  }

  #target(files: readonly FoundFile[], pattern: Pattern): Target {
    return { patterns: [pattern], flags: [], cwd: this.#scanner.workspace, subject: files.map(({ path }) => path) };
  }
}

function fileNamed(printed: RawText, files: readonly FoundFile[]): FoundFile | undefined {
  return files.find(({ key }) => `./${key}` === printed.text);
}
