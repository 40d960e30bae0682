import { ceilings } from "../../../../generated/discovery/ceilings.js";
import type { Candidate, Cell, Observation, Query, QueryCensus } from "../../../../generated/discovery/types.js";
import { clipText } from "../../../../generated/support/cuts.js";
import { counted } from "../../../../runtime/text/wording.js";
import { findGaps, suggestRetry } from "./advice.js";
import { isComplete } from "./cells.js";

/** The candidates come last, so that a report which is cut loses its worst files and none of its caveats. */
export function reportObservation(observation: Observation, detailed: boolean): string {
  const { candidates, queries } = observation;
  return [
    summary(observation),
    `Workspace: ${observation.workspaceRoot}; roots: ${observation.roots.map((root) => root.displayPath).join(", ")}`,
    ...filtering(observation),
    ...queries.map((query) => queryLine(query, observation, detailed)),
    ...findGaps(observation).map(({ kind, cells, advice }) => `${kind}: ${place(cells, observation)}. ${advice}`),
    nextStep(observation),
    ...(candidates.length > 0 ? [""] : []),
    ...candidates.flatMap((candidate) => candidateLines(candidate, observation)),
  ].join("\n");
}

/** The error message has the advice; this says where. */
export function reportEvidence(observation: Observation): string {
  return findGaps(observation)
    .map(({ kind, cells }) => `${kind}: ${place(cells, observation)}`)
    .join("\n");
}

function summary({ candidateCount: { returned, total }, census, completeness }: Observation): string {
  const files = census?.fileCount ?? total;
  if (census?.queries.some(({ extent }) => extent !== "all")) {
    return `${counted(returned, "file")} of an unknown number, ${completeness}.`;
  }
  return `${returned < files ? `Best ${returned} of ` : ""}${counted(files, "file")}, ${completeness}.`;
}

function filtering({ filters, roots, provenance }: Observation): string[] {
  const skipped = `Skipped: ignored, ${filters.includeHidden ? "" : "hidden, "}linked and binary files`;
  const globs = filters.globs.length > 0 ? `; globs: ${filters.globs.join(" ")}` : "";
  return [
    `${skipped}${globs}${filters.mode === "native-only" ? "; filters: native-only" : ""}`,
    ...new Set(roots.flatMap((root) => root.disclosures)),
    ...provenance.fallbacks
      .filter(({ action }) => action === "degraded")
      .map(({ code, summary }) => `Filtering degraded (${code}): ${summary}`),
  ];
}

function queryLine(query: Query, observation: Observation, detailed: boolean): string {
  const cells = observation.cells.filter(({ queryId }) => queryId === query.id);
  const caseRule = query.caseSensitive === undefined ? "" : query.caseSensitive ? ", exact case" : ", any case";
  const title = `${query.id} \`${clipText(query.pattern, ceilings.reportedPattern)}\` (${query.mode}${caseRule})`;
  const census = observation.census?.queries.find(({ queryId }) => queryId === query.id);
  const each = cells.map((cell) => `  ${rootName(cell, observation)}: ${cell.status}, ${cell.matchCount} kept`);
  return [`${title}: ${census ? amount(census) : "unknown"}`, ...(detailed ? each : [])].join("\n");
}

function amount({ extent, lineCount, fileCount }: QueryCensus): string {
  if (extent === "sampled") return "too common to count, so sampled in path order";
  if (lineCount === 0) return extent === "all" ? "no matches" : "unknown";
  return `${extent === "all" ? "" : "at least "}${counted(lineCount, "line")} in ${counted(fileCount, "file")}`;
}

/** Names cells briefly: queries that share their roots are listed together, and "every root" goes without saying. */
function place(cells: readonly Cell[], observation: Observation): string {
  const names = (some: readonly Cell[]): string =>
    [...new Set(some.map((cell) => rootName(cell, observation)))].join(", ");
  if (cells[0]?.status === "root_unavailable") return names(cells);

  const queriesByRoots = new Map<string, string[]>();
  for (const id of new Set(cells.map(({ queryId }) => queryId))) {
    const own = cells.filter(({ queryId }) => queryId === id);
    const roots = own.length === observation.requestedRoots.length ? "" : ` in ${names(own)}`;
    queriesByRoots.set(roots, [...(queriesByRoots.get(roots) ?? []), id]);
  }
  return [...queriesByRoots].map(([roots, ids]) => ids.join(", ") + roots).join("; ");
}

function rootName({ root }: Cell, { roots, rootDiagnostics }: Observation): string {
  return [...roots, ...rootDiagnostics].find(({ path }) => path === root)?.displayPath ?? root;
}

function nextStep(observation: Observation): string {
  const [best] = observation.candidates;
  if (!best) return suggestRetry(observation);
  return `Read next: ${oneLine(best.path)}${best.excerpts[0] ? `:${best.excerpts[0].line}` : ""}`;
}

function candidateLines(candidate: Candidate, { queries, cells }: Observation): string[] {
  const { path, queryIds, roots, excerpts, excerptsOmitted } = candidate;
  const held = queries.length > 1 ? ` [${queryIds.join(" ")}]` : "";
  const isWhole = cells.every(
    (cell) => isComplete(cell) || !queryIds.includes(cell.queryId) || !roots.includes(cell.root),
  );
  const more = excerptsOmitted > 0 ? ` (${isWhole ? excerptsOmitted : `${excerptsOmitted}+`} more)` : "";
  return [oneLine(path) + held + more, ...excerpts.map(({ line, text }) => `  ${line}: ${text}`)];
}

/** A file name may hold a line break, which must not pass for a line of the report. */
function oneLine(path: string): string {
  return path.includes("\n") ? JSON.stringify(path) : path;
}
