import { resolve } from "node:path";
import { displayPath, isUnder } from "../../../../runtime/system/paths.js";
import type { Globs } from "../globs.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import type { Outcome, Runner, Target } from "../../../ripgrep/runner.js";
import type { MatchedLine, RawText } from "../../../ripgrep/stream.js";
import type { Sighting } from "./findings.js";
import { type Scope, scopeFlags, scopePaths } from "./scopes.js";

/** Runs ripgrep over scopes, and hands on the files that pass the globs. */
export class Scanner {
  readonly runner: Runner;
  readonly workspace: string;
  readonly #globs: Globs;

  constructor(runner: Runner, workspace: string, globs: Globs) {
    this.runner = runner;
    this.workspace = workspace;
    this.#globs = globs;
  }

  /** Goes on until `take` says that it has enough. */
  scan(
    scope: Scope,
    patterns: readonly Pattern[],
    flags: readonly string[],
    take: (sighting: Sighting, lines: MatchedLine[]) => boolean,
  ): Promise<Outcome> {
    return this.runner.search({
      ...this.#target(scope, patterns, flags),
      onFile: ({ path, lines }) => {
        const sighting = this.#sight(scope, path);
        return sighting && take(sighting, lines) ? "stop" : undefined;
      },
    });
  }

  /** Hands on each file's number of matching lines. Resolves to whether the whole scope was counted. */
  count(scope: Scope, pattern: Pattern, take: (sighting: Sighting, lines: number) => void): Promise<boolean> {
    return this.runner.count(this.#target(scope, [pattern], []), (path, lines) => {
      const sighting = this.#sight(scope, path);
      if (sighting) take(sighting, lines);
    });
  }

  #target(scope: Scope, patterns: readonly Pattern[], flags: readonly string[]): Target {
    const filters = scopeFlags(scope, this.workspace, this.#globs);
    return { patterns, flags: [...flags, ...filters], cwd: scope.cwd, subject: scopePaths(scope) };
  }

  #sight(scope: Scope, printed: RawText): Sighting | undefined {
    const path = displayPath(this.workspace, resolve(scope.cwd, printed.text));
    const root = scope.roots.find((candidate) => isUnder([candidate.displayPath], path));
    if (!root || !this.#globs.admits(path, root.displayPath)) return undefined;
    return { path, key: printed.bytes ? `${path}\0${printed.bytes.toString("hex")}` : path, root };
  }
}
