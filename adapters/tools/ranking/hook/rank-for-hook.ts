import { resolve } from "node:path";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { ErrorCode, Ranking, Trigger } from "../../../../generated/ranking/types.js";
import { clipText } from "../../../../generated/support/cuts.js";
import type { Session } from "../../../../runtime/system/session.js";
import { isChild } from "../setup/assignment.js";
import { diagnostics } from "../diagnostics.js";
import { rank } from "../engine.js";
import { type Declined, declinedBy, statusOf } from "../failure.js";

export interface HookRequest {
  trigger: Trigger;
  /** What the agent searched for, if anything. */
  query?: string | undefined;
  /** Absolute, or relative to the workspace. */
  paths: string[];
  /** False if the tool cut its listing short. */
  complete: boolean;
  signal: AbortSignal;
}

/** Ranks the files that another tool found for the current task; in a child, through its parent. Never throws. */
export async function advise(request: HookRequest, session: Session): Promise<Ranking | Declined> {
  const { trigger, paths, complete, signal } = request;
  const query = request.query && clipText(request.query, ceilings.task);
  try {
    if (!isChild(session.env))
      return await rank({ trigger, query, scope: { paths }, cutShort: !complete, signal }, session);
    const { rankThroughParent } = await import("../broker/client.js");
    const absolute = paths.map((path) => resolve(session.workspaceRoot, path));
    return await rankThroughParent({ type: "rank", trigger, query, paths: absolute, complete }, signal, session);
  } catch (error) {
    return declinedBy(error);
  }
}

/** Says, and records, why a hook did not ask for a ranking. */
export function decline(reason: ErrorCode, message: string, trigger: Trigger, session: Session): Declined {
  const declined = { status: statusOf(reason), reason, message };
  session.use(diagnostics).observe(trigger)(declined);
  return declined;
}
