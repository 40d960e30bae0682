import type { Lookup, Row, Source } from "../../../../generated/unity-docs/types.js";
import { gapsIn } from "./coverage.js";

/** What the answers of a search and of a symbol look-up have in common. */
export function lookupOf(
  rows: Row[],
  advice: string[],
  coverage: Source[],
): Lookup & { completeness: "complete" | "partial" } {
  return {
    rows,
    advice: advice.length > 0 ? advice : undefined,
    coverage,
    completeness:
      gapsIn(coverage).length > 0 || coverage.some(({ lacks, edited }) => lacks || edited) ? "partial" : "complete",
    observedRows: rows.length,
    queryLimited: true,
    omissions: { rows: 0, fields: 0 },
  };
}
