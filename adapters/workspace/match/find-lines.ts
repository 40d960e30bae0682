import { readFileSync } from "node:fs";
import type { ErrorCause } from "../../../generated/discovery/types.js";
import { ceilings as runtimeCeilings } from "../../../generated/runtime/ceilings.js";
import { ceilings } from "../../../generated/workspace/ceilings.js";
import { systemPath } from "../../../runtime/system/path-list.js";
import { forEachInTurns } from "../../../runtime/system/turns.js";
import { type Expression, NOT_UTF8, type Pattern } from "../../ripgrep/patterns.js";
import { COMPLETE, type Outcome, type Runner } from "../../ripgrep/runner.js";
import { searchWithRipgrep } from "../../ripgrep/search.js";
import type { MatchedLine } from "../../ripgrep/stream.js";
import { readText } from "../read-text.js";
import { LineMatcher } from "../regex/line-matcher.js";
import { parseRegex } from "../regex/regex-syntax.js";

/** Takes one pattern's lines in one file, in order. A long file's come in parts. */
export type LineSink = (path: string, pattern: Pattern, lines: MatchedLine[]) => void;

/** A file or folder that was not searched, for one pattern or for any. */
export interface Unsearched {
  path: string;
  cause: ErrorCause;
  pattern?: Pattern;
}

interface PatternSearch {
  pattern: Pattern;
  matcher: LineMatcher | undefined;
  /** The files that are left to ripgrep. */
  undecided: string[];
}

/** Finds the matching lines of given files: in process where that is exact and quick, and otherwise with ripgrep. */
export class LineFinder {
  readonly unsearched: Unsearched[] = [];
  readonly #outcomes = new Map<Pattern, Outcome>();
  readonly #workspace: string;
  readonly #runner: Runner;
  readonly #sink: LineSink;

  constructor(workspace: string, runner: Runner, sink: LineSink) {
    this.#workspace = workspace;
    this.#runner = runner;
    this.#sink = sink;
  }

  outcomeOf(pattern: Pattern): Outcome {
    return this.#outcomes.get(pattern) ?? COMPLETE;
  }

  async search(files: Iterable<string>, patterns: readonly Pattern[]): Promise<void> {
    const searches = patterns.map(
      (pattern): PatternSearch => ({ pattern, matcher: matcherOf(pattern), undecided: [] }),
    );
    const irregular: string[] = [];
    const { signal, deadlineMs } = this.#runner;
    const endsAt = performance.now() + deadlineMs;
    const read = (path: string): void => {
      const file = readText(systemPath(this.#workspace, path), ceilings.inProcessBytes);
      if ("text" in file && !file.text.includes("\ufffd")) this.#findInProcess(path, file.text, searches);
      else if ("text" in file || file.reason === "oversized" || file.reason === "changed") irregular.push(path);
      else this.unsearched.push({ path, cause: file.reason === "binary" ? "binary_file" : "unreadable" });
    };
    if (!(await forEachInTurns(files, read, () => signal.aborted || performance.now() > endsAt))) {
      const ending = signal.aborted ? "cancelled" : "timeout";
      for (const pattern of patterns) this.#record(pattern, { ending, exitCode: null });
      return;
    }

    const needingUtf8 = patterns.filter(({ needsUtf8 }) => needsUtf8);
    await Promise.all([
      ...searches.map(({ pattern, undecided }) => this.#findWithRipgrep([...undecided, ...irregular], pattern)),
      this.#findOtherEncodings(irregular, needingUtf8),
    ]);
  }

  #findInProcess(path: string, text: string, searches: readonly PatternSearch[]): void {
    for (const { pattern, matcher, undecided } of searches) {
      const lines = matcher?.match(text, 1, performance.now() + runtimeCeilings.turnMs);
      if (!lines) undecided.push(path);
      else if (lines.length > 0) this.#sink(path, pattern, lines);
    }
  }

  #findWithRipgrep(files: readonly string[], pattern: Pattern): Promise<void> {
    return this.#runRipgrep(files, pattern, [pattern], (path, lines) => this.#sink(path, pattern, lines));
  }

  async #findOtherEncodings(files: readonly string[], patterns: readonly Pattern[]): Promise<void> {
    if (patterns.length === 0) return;
    await this.#runRipgrep(files, NOT_UTF8, patterns, (path) => {
      for (const pattern of patterns) this.unsearched.push({ path, cause: "not_utf8", pattern });
    });
  }

  /** What goes wrong is charged to `patterns`. */
  async #runRipgrep(
    files: readonly string[],
    expression: Expression,
    patterns: readonly Pattern[],
    onLines: (path: string, lines: MatchedLine[]) => void,
  ): Promise<void> {
    const run = async (subject: string[] | Buffer, pipedPath?: string): Promise<void> => {
      const { ending, exitCode, unreadable, longLines } = await searchWithRipgrep(this.#runner, {
        pattern: expression,
        cwd: this.#workspace,
        subject,
        maxLines: expression === NOT_UTF8 ? 1 : undefined,
        onLines: (path, lines) => onLines(pipedPath ?? path, lines),
      });
      for (const pattern of patterns) {
        this.#record(pattern, { ending, exitCode });
        for (const path of unreadable) this.unsearched.push({ path, cause: "unreadable", pattern });
        for (const path of longLines) this.unsearched.push({ path: pipedPath ?? path, cause: "long_line", pattern });
      }
    };
    // A name that is not UTF-8 cannot be an argument.
    const unnameable = files.filter((path) => !path.isWellFormed());
    await Promise.all([
      ...inBatches(files.filter((path) => path.isWellFormed())).map((batch) => run(batch)),
      ...unnameable.map(async (path) => run(readFileSync(systemPath(this.#workspace, path)), path)),
    ]);
  }

  #record(pattern: Pattern, outcome: Outcome): void {
    if (this.outcomeOf(pattern).ending === "complete") this.#outcomes.set(pattern, outcome);
  }
}

function matcherOf({ source, wholeWords }: Pattern): LineMatcher | undefined {
  const node = parseRegex(source, wholeWords);
  return node && LineMatcher.for(node);
}

function inBatches(paths: readonly string[]): string[][] {
  const maxBytes = process.platform === "win32" ? ceilings.windowsArgumentBytes : ceilings.argumentBytes;
  const batches: string[][] = [];
  let room = 0;
  for (const path of paths) {
    const bytes = Buffer.byteLength(`./${path} `);
    if (bytes > room) {
      batches.push([]);
      room = maxBytes;
    }
    batches.at(-1)?.push(path);
    room -= bytes;
  }
  return batches;
}
