import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Ranking, Row, Span, Trigger } from "../../../../generated/ranking/types.js";
import { quotePath } from "../../../../runtime/text/printable.js";

/** How much a report may list. */
export interface Layout {
  rows: number;
  spans: number;
  /** For a local ranking, the most that the whole report may take. */
  characters: number;
}

/** A file with less is judged some ten thousand times less likely than the best. */
const LEAST_SHOWN = 0.15;
/** These stay, however long the spans are. */
const LEAST_ROWS = 5;
/** Room for the headings, the counts and the path of a page file. */
const FRAME_CHARACTERS = 285;

export function layoutFor(trigger: Trigger): Layout {
  const characters = ceilings.localReport;
  if (isAskedFor(trigger)) return { rows: ceilings.reportRows, spans: ceilings.spans, characters };
  return { rows: ceilings.adviceRows, spans: ceilings.adviceSpans, characters };
}

export function isAskedFor(trigger: Trigger): boolean {
  return trigger === "tool" || trigger === "child_start";
}

/** The lines of the best spans and rows that fit. */
export function layOut(
  ranking: Pick<Ranking, "rows" | "spans" | "evaluator" | "unscoredBy" | "notices">,
  layout: Layout,
): { spans: string[]; rows: string[]; roomForRows: number } {
  const isLocal = ranking.evaluator === "local";
  const reasonsDiffer = Object.keys(ranking.unscoredBy).length > 1;
  const spans = ranking.spans.slice(0, layout.spans).map(describeSpan);
  const rows = ranking.rows
    .filter((row) => isWorthShowing(row, isLocal))
    .slice(0, layout.rows)
    .map((row) => describeRow(row, reasonsDiffer));
  const wanted = rows.length;
  const fits = (): boolean =>
    [...spans, ...rows, ...ranking.notices].join("\n").length + FRAME_CHARACTERS <= layout.characters;
  while (isLocal && spans.length + rows.length > 1 && !fits()) {
    (rows.length > Math.min(LEAST_ROWS, Math.max(1, spans.length)) ? rows : spans).pop();
  }
  return { spans, rows, roomForRows: rows.length < wanted ? rows.length : layout.rows };
}

/** A local zero says only that next to nothing matched, and a binary file has no words. Neither is worth a line. */
function isWorthShowing({ relevance, reason }: Row, isLocal: boolean): boolean {
  if (relevance === undefined) return reason !== "binary";
  return !isLocal || relevance >= LEAST_SHOWN;
}

function describeSpan({ path, start, end, owner, name, why }: Span): string {
  return `${quotePath(path)}:${start}-${end} ${quotePath(owner ? `${owner}.${name}` : name)} (${why})`;
}

function describeRow(
  { path, relevance, role, matched, answers = {}, reason, cause }: Row,
  reasonsDiffer: boolean,
): string {
  if (relevance === undefined)
    return `? ${quotePath(path)}${reasonsDiffer ? ` (${describeReason(cause ?? reason)})` : ""}`;
  const notes = Object.entries(answers).map(([id, answer]) => {
    const value = answer.type === "predicate" ? answer.probabilityTrue : answer.value;
    return `${id}=${typeof value === "number" ? value.toFixed(2) : quotePath(value)}`;
  });
  if (matched?.length) notes.unshift(matched.slice(0, ceilings.reportWords).join(" "));
  // A local role comes from the path, which the reader sees anyway.
  else if (role !== "implementation") notes.unshift(`${role}`);
  return `${relevance.toFixed(1)} ${quotePath(path)}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

/** A mistyped path has the same reason as a file that vanished, and "changed" alone would mislead. */
export function describeReason(reason: string | undefined): string | undefined {
  return reason === "changed" ? "missing or changed" : reason;
}
