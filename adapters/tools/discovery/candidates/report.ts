import { ceilings } from "../../../../generated/discovery/ceilings.js";
import type { Candidate, Cell, Excerpt, Observation, Query } from "../../../../generated/discovery/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { quotePath } from "../../../../runtime/text/printable.js";
import { counted } from "../../../../runtime/text/wording.js";
import { hasGap } from "../cells.js";
import { describeTotals, describeWithheld, listNotices, quotePattern } from "../wording.js";

export interface ReportStyle {
  /** Lists every cell. */
  detailed: boolean;
  /** Keeps within `defaultReport`. */
  brief: boolean;
}

/** The files come last, so that a report which is cut loses its worst files and none of its caveats. */
export function reportObservation(observation: Observation, { detailed, brief }: ReportStyle): string {
  const shown = [...observation.candidates];
  for (;;) {
    const report = render(observation, shown, detailed);
    if (!brief || report.length <= ceilings.defaultReport || shown.length <= 1) return report;
    // The worst files give up their further lines first, and then their places.
    const index = shown.findLastIndex(({ excerpts }, place) => place > 0 && excerpts.length > 1);
    const file = shown[index];
    if (file) shown[index] = { ...file, excerpts: file.excerpts.slice(0, 1) };
    else shown.pop();
  }
}

function render(observation: Observation, shown: readonly Candidate[], detailed: boolean): string {
  const { queries, roots } = observation;
  return [
    summary(observation, shown),
    ...(queries.length > 1 || detailed ? queries.map((query) => queryLine(query, observation, detailed)) : []),
    ...new Set(roots.flatMap((root) => root.disclosures)),
    ...listNotices(observation),
    ...nextStep(shown[0]),
    ...shown.flatMap((candidate) => candidateLines(candidate, queries.length > 1)),
  ].join("\n");
}

function summary({ census, cells, roots }: Observation, shown: readonly Candidate[]): string {
  const { lineCount = 0, fileCount = 0 } = census ?? {};
  const [only] = roots.length === 1 ? roots : [];
  const place =
    only && only.displayPath !== "."
      ? `${lineCount > 0 || hasGap(cells) ? ", from" : " in"} ${quotePath(only.displayPath)}`
      : "";
  const totals = `${describeTotals(lineCount, fileCount, cells)}${place}.`;
  const accounted = shown.reduce(
    (total, file) => total + (file.withheld ? (file.lineCount ?? 0) : file.excerpts.length),
    0,
  );
  if (accounted >= lineCount) return totals;
  const best = shown.length < fileCount ? `The best ${counted(shown.length, "file")}` : "The best lines";
  return `${totals} ${best}; ${callerName("list_matches")} gives every line.`;
}

function queryLine(query: Query, observation: Observation, detailed: boolean): string {
  const cells = observation.cells.filter(({ queryId }) => queryId === query.id);
  const { lineCount = 0, fileCount = 0 } =
    observation.census?.queries.find(({ queryId }) => queryId === query.id) ?? {};
  const totals = describeTotals(lineCount, fileCount, cells).toLowerCase();
  if (!detailed) return `${query.id} ${quotePattern(query)}: ${totals}`;
  const each = cells.map((cell) => `  ${rootName(cell, observation)}: ${cell.status}, ${cell.matchCount} kept`);
  return [`${query.id} ${quotePattern(query)} (${query.mode}): ${totals}`, ...each].join("\n");
}

function rootName({ root }: Cell, { roots, rootDiagnostics }: Observation): string {
  return quotePath([...roots, ...rootDiagnostics].find(({ path }) => path === root)?.displayPath ?? root);
}

function nextStep(best: Candidate | undefined): string[] {
  const [first] = best?.excerpts ?? [];
  if (!first) return [];
  return [`Read next: ${quotePath(first.path)}:${first.definition ? linesOf(first.definition) : first.line}`];
}

function candidateLines(
  { path, queryIds, lineCount = 0, excerpts, withheld }: Candidate,
  namesQueries: boolean,
): string[] {
  const remarks = [
    ...(lineCount > excerpts.length ? [counted(lineCount, "line")] : []),
    ...(withheld ? [describeWithheld()] : []),
  ];
  const title = [
    quotePath(path),
    namesQueries && `[${queryIds.join(" ")}]`,
    remarks.length > 0 && `(${remarks.join(", ")})`,
  ];
  return [
    title.filter(Boolean).join(" "),
    ...excerpts.map((excerpt) => `  ${excerpt.line}${labelOf(excerpt)}: ${excerpt.text}`),
  ];
}

/** As in `12 definition 10-30`, `52 use in render 40-90` and `7 heading 7-20`. */
function labelOf({ line, kind, definition }: Excerpt): string {
  const word = kind && kind !== "text" ? ` ${kind}` : "";
  if (!definition) return word;
  if (definition.kind === "heading" && definition.start === line) return ` heading ${linesOf(definition)}`;
  if (kind !== "definition" && kind !== "declaration") return `${word} in ${definition.name} ${linesOf(definition)}`;
  const lines = definition.start < definition.end ? ` ${linesOf(definition)}` : "";
  return `${word}${lines}${definition.owner ? ` in ${definition.owner}` : ""}`;
}

function linesOf({ start, end }: { start: number; end: number }): string {
  return start === end ? `${start}` : `${start}-${end}`;
}
