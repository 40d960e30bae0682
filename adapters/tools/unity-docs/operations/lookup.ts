import type { Lookup, Row, Source } from "../../../../generated/unity-docs/types.js";
import { gapsIn, type Origin } from "./consult.js";

export interface Hit {
  row: Row;
  score: number;
}

export function toHit({ score, ...found }: Omit<Row, "docsetId"> & { score: number }, origin: Origin): Hit {
  return { score, row: { ...found, obsolete: found.obsolete || undefined, ...origin } };
}

/** The best hits of all docsets. Between equal scores, the docset that was selected first wins. */
export function mergeHits(
  hits: Hit[],
  limit: number,
  coverage: Source[],
): Lookup & { completeness: "complete" | "partial" } {
  const rows = hits
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ row }) => row);
  return {
    rows,
    coverage,
    completeness: gapsIn(coverage).length > 0 || coverage.some(({ lacks }) => lacks) ? "partial" : "complete",
    observedRows: rows.length,
    queryLimited: true,
    omissions: { rows: 0, fields: 0 },
  };
}
