import type { Cell, CellStatus, Observation, UnsearchedFile } from "../../../generated/discovery/types.js";
import { readablePath } from "../../../runtime/system/path-list.js";
import type { FilteredRoot } from "../../workspace/filters/filtering.js";
import type { CellSearch } from "../../workspace/match/search-scope.js";
import type { Search } from "./search.js";

const NOT_RUN: readonly CellStatus[] = ["not_run_global_limit", "not_run_failure", "root_unavailable"];

/** The matches that an answer keeps of one cell, and whether a cap may have cost it more. */
export interface CellCount {
  matchCount: number;
  isCapped: boolean;
}

/** Query by query, with the roots that are missing last. */
export function describeCells(search: Search, countOf: (cell: CellSearch) => CellCount): Cell[] {
  const searched = search.cells.map((cell): Cell => {
    const root = search.filtering.roots.find(({ path }) => path === cell.root.path) as FilteredRoot;
    const count = countOf(cell);
    return {
      queryId: cell.pattern.query.id,
      root: root.path,
      ...statusOf(cell, count, search.isEmpty),
      matchCount: count.matchCount,
      filterDecision: root.decision,
      appliedIgnoreFileCount: root.ignoreFiles.length,
    };
  });
  const missing = search.patterns.flatMap(({ query }) =>
    search.scope.roots.missing.map(
      ({ path, status }): Cell => ({
        queryId: query.id,
        root: path,
        status,
        matchCount: 0,
        filterDecision: "skipped",
        appliedIgnoreFileCount: 0,
      }),
    ),
  );
  return [...searched, ...missing];
}

export function describeCoverage(cells: readonly Cell[]): Pick<Observation, "coverage" | "completeness"> {
  const count = (test: (status: CellStatus) => boolean): number => cells.filter(({ status }) => test(status)).length;
  const completeCellCount = count((status) => status === "matched" || status === "no_matches");
  const coverage = {
    ranCellCount: count((status) => !NOT_RUN.includes(status)),
    completeCellCount,
    incompleteCellCount: cells.length - completeCellCount,
    negativeEvidenceCellCount: count((status) => status === "no_matches"),
  };
  if (coverage.ranCellCount === 0) return { coverage, completeness: "blocked" };
  return { coverage, completeness: coverage.incompleteCellCount === 0 ? "complete" : "partial" };
}

/** Whether part of the scope went unsearched, as opposed to matches being counted and not kept. */
export function hasGap(cells: readonly Cell[]): boolean {
  return cells.some(({ status }) => status !== "matched" && status !== "no_matches" && status !== "partial_limit");
}

/** Each once, by path. */
export function listUnsearched({ cells }: Search): UnsearchedFile[] {
  const files = new Map(
    cells
      .flatMap((cell) => cell.unsearched)
      .map(({ path, cause }) => [`${path}\0${cause}`, { path: readablePath(path), cause }]),
  );
  return [...files.keys()].sort().map((key) => files.get(key) as UnsearchedFile);
}

function statusOf(
  { outcome: { ending, exitCode }, unsearched }: CellSearch,
  { matchCount, isCapped }: CellCount,
  isEmpty: boolean,
): Pick<Cell, "status" | "cause" | "exitCode"> {
  switch (ending) {
    case "complete": {
      const [cause] = unsearched.map((file) => file.cause).sort();
      if (cause || isEmpty) return { status: "error", cause: cause ?? "no_files" };
      if (isCapped) return { status: "partial_limit" };
      return { status: matchCount > 0 ? "matched" : "no_matches" };
    }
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
