import type { Census, QueryCensus } from "../../../../generated/discovery/types.js";
import type { Pattern } from "../../../ripgrep/patterns.js";
import type { SearchRoot } from "../roots.js";
import type { Findings } from "../search/findings.js";

/** Counts what the search met, before any cap. */
export function takeCensus(findings: Findings, patterns: readonly Pattern[], roots: readonly SearchRoot[]): Census {
  const files = findings.files;
  const queries = patterns.map((pattern): QueryCensus => {
    const tallies = files.flatMap((file) => file.tallies.get(pattern) ?? []);
    return {
      queryId: pattern.query.id,
      fileCount: tallies.length,
      lineCount: tallies.reduce((total, { lines }) => total + lines, 0),
      extent: extentOf(findings, pattern, roots),
    };
  });
  return { fileCount: files.length, queries };
}

function extentOf(findings: Findings, pattern: Pattern, roots: readonly SearchRoot[]): QueryCensus["extent"] {
  if (findings.uncounted.has(pattern)) return "sampled";
  const endings = roots.map((root) => findings.outcome(pattern, root).ending);
  return endings.every((ending) => ending === "complete" || ending === "stopped") ? "all" : "cut_short";
}
