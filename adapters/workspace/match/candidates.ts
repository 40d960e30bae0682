import { NOT_UTF8, type Pattern } from "../../ripgrep/patterns.js";
import type { Runner } from "../../ripgrep/runner.js";
import { searchWithRipgrep } from "../../ripgrep/search.js";
import type { Scope } from "../scope/scope.js";
import { type Walk, walkScope } from "../scope/walk.js";

/** The files that may hold some patterns, or the one pattern that ripgrep rejects and why. */
export type Candidates = { patterns: readonly Pattern[] } & (
  | { walk: Pick<Walk, "roots" | "gitFailed"> }
  | { regexError: string }
);

/** Narrows a scope to the files that may match, in one pass over it if the patterns can share one. */
export async function findCandidates(
  scope: Scope,
  patterns: readonly Pattern[],
  runner: Runner,
): Promise<Candidates[]> {
  const shared = patterns.filter(({ canShareRun }) => canShareRun);
  const groups = [shared, ...patterns.filter((pattern) => !shared.includes(pattern)).map((pattern) => [pattern])];
  return (await Promise.all(groups.map((group) => walkTogether(scope, group, runner)))).flat();
}

async function walkTogether(scope: Scope, patterns: readonly Pattern[], runner: Runner): Promise<Candidates[]> {
  if (patterns.length === 0) return [];
  const needsUtf8 = patterns.some((pattern) => pattern.needsUtf8);
  const walk = await walkScope(scope, runner, { patterns: needsUtf8 ? [...patterns, NOT_UTF8] : patterns });
  const endings = walk.roots.filter(({ root }) => root.kind === "folder").map(({ outcome }) => outcome.ending);
  if (endings.length > 0 && !endings.includes("invalid_regex")) return [{ patterns, walk }];

  const invalid = (await Promise.all(patterns.map((pattern) => checkRegex(pattern, scope, runner)))).flat();
  const valid = patterns.filter((pattern) => !invalid.some((rejected) => rejected.patterns.includes(pattern)));
  if (invalid.length > 0) return [...invalid, ...(await walkTogether(scope, valid, runner))];
  if (endings.length === 0 || patterns.length === 1) return [{ patterns, walk }];
  // Valid regexes can fail as a union: they may share a group's name, or be too large together.
  return (await Promise.all(patterns.map((pattern) => walkTogether(scope, [pattern], runner)))).flat();
}

export async function checkRegex(pattern: Pattern, scope: Scope, runner: Runner): Promise<Candidates[]> {
  if (pattern.isLiteral) return [];
  const request = { pattern, cwd: scope.roots.workspace, subject: Buffer.alloc(0), onLines() {} };
  const { regexError } = await searchWithRipgrep(runner, request);
  return regexError === undefined ? [] : [{ patterns: [pattern], regexError }];
}
