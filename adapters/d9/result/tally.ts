import type { Counts, Ranking, Row, Summary } from "../../../generated/ranking/types.js";

export function tally(rows: readonly Row[]): Pick<Ranking, "counts" | "unscoredBy"> {
  const counts: Counts = { discovered: rows.length, evaluated: 0, cached: 0, unscored: 0, failed: 0 };
  const unscoredBy: Record<string, number> = {};
  for (const { status, reason, cause } of rows) {
    counts[status === "scored" ? "evaluated" : status]++;
    if (!reason) continue;
    if (reason !== "not_evaluated") counts.failed++;
    const label = cause ?? reason;
    unscoredBy[label] = (unscoredBy[label] ?? 0) + 1;
  }
  return { counts, unscoredBy };
}

type Judgement = Pick<Summary, "status" | "reason" | "discoveryComplete" | "evaluationComplete">;

export function judge(counts: Counts, discoveryComplete: boolean, cancelled: boolean): Judgement {
  const evaluationComplete = counts.unscored === 0;
  const coverage = { discoveryComplete, evaluationComplete };
  if (cancelled) return { status: "cancelled", reason: "cancelled", ...coverage };
  if (counts.discovered === 0 && !discoveryComplete) {
    return { status: "unavailable", reason: "discovery_unavailable", ...coverage };
  }
  if (counts.failed > 0 && counts.unscored === counts.discovered) return { status: "unavailable", ...coverage };
  return { status: discoveryComplete && evaluationComplete ? "complete" : "partial", ...coverage };
}
