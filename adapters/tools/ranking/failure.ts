import { ceilings } from "../../../generated/ranking/ceilings.js";
import type { ErrorCode, Status } from "../../../generated/ranking/types.js";
import { clipText } from "../../../generated/support/cuts.js";
import { ToolFailure } from "../../../runtime/call/tool.js";

export const RankingFailure = ToolFailure<ErrorCode>;

/** What stands in for a ranking that was never made. */
export interface Declined {
  status: Status;
  reason: ErrorCode;
  message: string;
}

const SKIPS: ReadonlySet<ErrorCode> = new Set([
  "missing_task",
  "consumer_off",
  "invalid_config",
  "migration_required",
  "parent_only",
  "fewer_than_two_candidates",
  "unparseable_output",
]);

export function statusOf(reason: ErrorCode): Status {
  if (reason === "cancelled") return "cancelled";
  return SKIPS.has(reason) ? "skipped" : "unavailable";
}

/** What may be said of a system error. Its message may hold a private path. */
export function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "unknown error";
}

export function declinedBy(error: unknown): Declined {
  // Another error's message may hold a private path or a key.
  const { code, message } =
    error instanceof RankingFailure ? error : { code: "failed" as const, message: "The ranking failed unexpectedly." };
  return { status: statusOf(code), reason: code, message: clipText(message, ceilings.message) };
}
