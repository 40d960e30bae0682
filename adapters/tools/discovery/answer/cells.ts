import type { Cell, CellStatus, Coverage, Observation, RootDiagnostic } from "../../../../generated/discovery/types.js";
import type { FilteredRoot } from "../filters/filtering.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import type { Outcome } from "../../../ripgrep/runner.js";
import type { FoundFile } from "../search/findings.js";

const NOT_RUN: readonly CellStatus[] = ["not_run_global_limit", "not_run_failure", "root_unavailable"];

/** The cell of a root that exists. `kept` is what the budget left of `found`. */
export function describeCell(
  pattern: Pattern,
  root: FilteredRoot,
  outcome: Outcome,
  { found, kept }: Record<"found" | "kept", readonly FoundFile[]>,
  maxMatchesPerFile: number,
): Cell {
  const countsIn = (files: readonly FoundFile[]): number[] =>
    files.filter((file) => file.roots.has(root)).map((file) => file.matches.get(pattern)?.length ?? 0);
  const counts = countsIn(found);
  const matchCount = sum(countsIn(kept));
  const isCapped = matchCount < sum(counts) || counts.includes(maxMatchesPerFile);
  return {
    queryId: pattern.query.id,
    root: root.path,
    ...statusOf(outcome, matchCount, isCapped),
    matchCount,
    filterDecision: root.decision,
    appliedIgnoreFileCount: root.ignoreFiles.length,
  };
}

export function describeMissingCell({ query }: Pattern, { path, status }: RootDiagnostic): Cell {
  return { queryId: query.id, root: path, status, matchCount: 0, filterDecision: "skipped", appliedIgnoreFileCount: 0 };
}

export function isComplete({ status }: Cell): boolean {
  return status === "matched" || status === "no_matches";
}

export function describeCoverage(cells: readonly Cell[]): Pick<Observation, "coverage" | "completeness"> {
  const completeCellCount = cells.filter(isComplete).length;
  const coverage: Coverage = {
    ranCellCount: cells.filter(({ status }) => !NOT_RUN.includes(status)).length,
    completeCellCount,
    incompleteCellCount: cells.length - completeCellCount,
    negativeEvidenceCellCount: cells.filter(({ status }) => status === "no_matches").length,
  };
  if (coverage.ranCellCount === 0) return { coverage, completeness: "blocked" };
  return { coverage, completeness: coverage.incompleteCellCount === 0 ? "complete" : "partial" };
}

function statusOf(
  { ending, exitCode }: Outcome,
  matchCount: number,
  isCapped: boolean,
): Pick<Cell, "status" | "cause" | "exitCode"> {
  switch (ending) {
    case "complete":
      if (isCapped) return { status: "partial_limit" };
      return { status: matchCount > 0 ? "matched" : "no_matches" };
    case "stopped":
      return { status: "partial_limit" };
    case "not_run":
      return { status: "not_run_failure" };
    case "invalid_regex":
    case "timeout":
    case "cancelled":
      return { status: ending, exitCode };
    default:
      return { status: "error", cause: ending, exitCode };
  }
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}
