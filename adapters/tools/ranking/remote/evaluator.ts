import pMap from "p-map";
import type { Row } from "../../../../generated/ranking/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import type { Progress } from "../../../../runtime/call/tool.js";
import { settings } from "../setup/settings.js";
import { EvaluationRequest, type RemoteJob } from "./evaluation-request.js";
import { noticesFor } from "./notices.js";
import { unscored } from "./outcome.js";
import { scheduler } from "./scheduler.js";

interface RemoteRequest extends RemoteJob {
  /** In local order, which is the order in which they go out. */
  rows: Row[];
  progress?: ((progress: Progress) => void) | undefined;
}

const PROGRESS_STEP = 16;

/** Has the service score each row that may be exported. The others follow the scored ones, in local order. */
export async function rankRemotely(
  request: RemoteRequest,
  session: Session,
): Promise<{ rows: Row[]; notices: string[] }> {
  const rows = await scoreAll(request, session);
  return { rows: rows.toSorted(byRelevance), notices: noticesFor(rows, request.rows, request.service) };
}

async function scoreAll({ rows, progress, ...job }: RemoteRequest, session: Session): Promise<Row[]> {
  const { limits } = session.use(settings);
  const shared = session.use(scheduler);
  if (shared.jobs > limits.maxQueuedJobs)
    return rows.map((row) => unscored(row, { reason: row.reason ?? "queue_full" }));

  const request = new EvaluationRequest(job, session);
  const total = Math.min(rows.length, limits.maxEvaluationsPerJob);
  let done = 0;
  const score = async (row: Row): Promise<Row> => {
    const result = await request.score(row);
    if (result.status === "scored" && ++done % PROGRESS_STEP === 0) {
      progress?.({ message: `System 1 has scored ${done} of up to ${total} files`, done, total });
    }
    return result;
  };

  shared.jobs++;
  // Twice as many as can be sent, so that the next file is read and screened before a slot is free.
  return pMap(rows, score, { concurrency: 2 * limits.concurrency }).finally(() => shared.jobs--);
}

function byRelevance(a: Row, b: Row): number {
  if (a.reason && b.reason) return 0;
  return (b.relevance ?? -1) - (a.relevance ?? -1) || (a.path < b.path ? -1 : 1);
}
