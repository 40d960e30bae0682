import type { Counts, Ranking, Row, Summary } from "../../../../generated/ranking/types.js";

export function countRows(rows: readonly Row[]): Counts {
  const counts: Counts = { discovered: rows.length, evaluated: 0, cached: 0, unscored: 0, failed: 0 };
  for (const { status, reason } of rows) {
    counts[status === "scored" ? "evaluated" : status]++;
    if (reason && reason !== "not_evaluated") counts.failed++;
  }
  return counts;
}

export function countUnscored(files: readonly Row[]): Ranking["unscoredBy"] {
  const unscoredBy: Record<string, number> = {};
  for (const { reason, cause } of files) {
    const label = cause ?? reason;
    if (label) unscoredBy[label] = (unscoredBy[label] ?? 0) + 1;
  }
  return unscoredBy;
}

/** An image has nothing to score, so it leaves no gap. */
export function isTextUnscored(unscoredBy: Ranking["unscoredBy"]): boolean {
  return Object.keys(unscoredBy).some((reason) => reason !== "binary");
}

type Coverage = Pick<Summary, "discoveryComplete" | "evaluationComplete">;

export function statusOfRows(
  counts: Counts,
  coverage: Coverage,
  cancelled: boolean,
): Pick<Summary, "status" | "reason"> {
  const { discoveryComplete, evaluationComplete } = coverage;
  if (cancelled) return { status: "cancelled", reason: "cancelled" };
  if (counts.discovered === 0 && !discoveryComplete) return { status: "unavailable", reason: "discovery_unavailable" };
  if (counts.failed > 0 && counts.unscored === counts.discovered) return { status: "unavailable" };
  return { status: discoveryComplete && evaluationComplete ? "complete" : "partial" };
}
