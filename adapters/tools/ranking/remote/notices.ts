import type { Row, UnscoredCause, UnscoredReason } from "../../../../generated/ranking/types.js";
import { oneLine } from "../result/report.js";
import type { ServiceSettings } from "../setup/settings.js";

const LOCAL_FAVOURITES = 3;

/** What a reader would miss among the rows: good files that sank for want of a score, and failures with a remedy. */
export function noticesFor(rows: Row[], localRows: Row[], service: ServiceSettings): string[] {
  const remedies: Partial<Record<UnscoredReason | UnscoredCause, string>> = {
    auth: `The service refused the key; check ${service.apiKeyEnv} and start a new session.`,
    network: "The service could not be reached; check the network and TYPESAFE_BASE_URL.",
    call_budget: "This session's calls are spent; a new session has its own.",
    ledger: "Calls cannot be recorded, so none is made; check that the user's state folder is writable.",
  };
  const notices = [
    ...new Set(rows.flatMap(({ cause, reason }) => (cause && remedies[cause]) ?? (reason && remedies[reason]) ?? [])),
  ];
  if (rows.every((row) => row.reason)) {
    return localRows[0]?.relevance ? ["The order is that of the local word match.", ...notices] : notices;
  }

  const sunk = rows.slice(0, LOCAL_FAVOURITES).filter((row, index) => row.reason && localRows[index]?.relevance);
  const named = sunk.map((row) => `${oneLine(row.path)} (${row.cause ?? row.reason})`);
  return named.length > 0 ? [`Unscored, but among the best by word match: ${named.join(", ")}.`, ...notices] : notices;
}
