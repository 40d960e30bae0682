import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Row, UnscoredCause, UnscoredReason } from "../../../../generated/ranking/types.js";
import { quotePath } from "../../../../runtime/text/printable.js";
import type { ServiceSettings } from "../setup/settings.js";

const MODEL = "`model` in .ai/system1.json";

/** Names the best files by word match that got no score, and gives the remedy for each failure that has one. */
export function noticesFor(rows: Row[], localRows: Row[], service: ServiceSettings): string[] {
  const remedies: Partial<Record<UnscoredReason | UnscoredCause, string>> = {
    auth: `The service refused the key; check ${service.apiKeyEnv} and start a new session.`,
    network: "The service could not be reached; check the network and TYPESAFE_BASE_URL.",
    payment_required: "The service asks for payment; add credit to the key's account, then rank again.",
    wrong_endpoint: `The service knows no such address or model; check TYPESAFE_BASE_URL and ${MODEL}.`,
    invalid_request: `The service refused the request; check ${MODEL}.`,
    not_json: "The reply did not come from the ranking service; check TYPESAFE_BASE_URL and any proxy.",
    call_budget: "This session's calls are spent; a new session has its own.",
    ledger: "Calls cannot be recorded, so none is made; check that the user's state folder is writable.",
  };
  const remedyFor = ({ cause, reason }: Row): string | undefined => {
    const label = cause ?? reason;
    return label && remedies[label];
  };
  const notices = [...new Set(rows.flatMap((row) => remedyFor(row) ?? []))];
  if (rows.every((row) => row.reason)) {
    return localRows[0]?.relevance ? ["The order is that of the local word match.", ...notices] : notices;
  }

  const unscoredBest = rows
    .slice(0, ceilings.namedUnscored)
    .filter((row, index) => row.reason && localRows[index]?.relevance);
  const named = unscoredBest.map((row) => `${quotePath(row.path)} (${row.cause ?? row.reason})`);
  return named.length > 0 ? [`Unscored, but among the best by word match: ${named.join(", ")}.`, ...notices] : notices;
}
