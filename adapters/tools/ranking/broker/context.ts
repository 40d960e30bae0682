import type { Session } from "../../../../runtime/system/session.js";
import { declinedBy } from "../failure.js";
import { ADVICE_HEADING, describeRanking } from "../result/report.js";
import { rankThroughParent } from "./client.js";

/** What a child reads before its first step: the ranking of its lease's scope, or why there is none. */
export async function startingContext(session: Session, signal?: AbortSignal): Promise<string> {
  try {
    const ranking = await rankThroughParent({ type: "context" }, signal, session);
    return ADVICE_HEADING + describeRanking(ranking);
  } catch (error) {
    const { reason, message } = declinedBy(error);
    return `No files were ranked for this task (${reason}). ${message}`;
  }
}
