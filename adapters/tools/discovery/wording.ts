import { ceilings } from "../../../generated/discovery/ceilings.js";
import type { Cell, Observation, Query } from "../../../generated/discovery/types.js";
import { clipText } from "../../../generated/support/cuts.js";
import { callerName } from "../../../runtime/call/caller-names.js";
import { counted } from "../../../runtime/text/wording.js";
import { hasGap } from "./cells.js";

/** "49 lines in 12 files", or what can be said if part of the scope was not searched. */
export function describeTotals(lineCount: number, fileCount: number, cells: readonly Cell[]): string {
  if (lineCount === 0) return hasGap(cells) ? "No matches in what could be searched (partial)" : "No matches";
  const totals = `${counted(lineCount, "line")} in ${counted(fileCount, "file")}`;
  return hasGap(cells) ? `At least ${totals} (partial)` : totals;
}

/** The notices of a bounded answer, and how many more it had. */
export function listNotices({
  notices = [],
  noticesOmitted,
}: Pick<Observation, "notices" | "noticesOmitted">): string[] {
  return noticesOmitted ? [...notices, `(${counted(noticesOmitted, "more notice")})`] : notices;
}

export function describeWithheld(): string {
  return `named as a secret; to see its lines, give it in ${callerName("roots")}`;
}

export function quotePattern({ pattern }: Pick<Query, "pattern">): string {
  return `\`${clipText(pattern, ceilings.reportedPattern)}\``;
}
