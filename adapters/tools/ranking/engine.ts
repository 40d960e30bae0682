import { hash } from "node:crypto";
import { ceilings } from "../../../generated/ranking/ceilings.js";
import type { Ranking, Summary } from "../../../generated/ranking/types.js";
import { Deadline } from "../../../runtime/system/deadline.js";
import type { Session } from "../../../runtime/system/session.js";
import { currentTask } from "./current-task.js";
import { cutTask } from "./cut-task.js";
import { diagnostics, type Meter } from "./diagnostics.js";
import { evaluateLocally, evaluateRemotelyIfAllowed } from "./evaluate.js";
import { declinedBy, RankingFailure } from "./failure.js";
import { type Job, type Running, timeFor } from "./job.js";
import { layoutFor, layOut } from "./result/layout.js";
import { paginate } from "./result/pages.js";
import { countRows, countUnscored, isTextUnscored, statusOfRows } from "./result/tally.js";
import { chooseEvaluator } from "./setup/activation.js";
import { settings } from "./setup/settings.js";

const POLICY_VERSION = "file-discovery/policy/v1";
const QUESTION_VERSION = "file-discovery/questions/v1";
const TASK_CUT = `The task was too long; only its first ${ceilings.task} characters counted.`;

/** The one path of every ranking: list, order locally, cap, ask the service if allowed, and page. */
export async function rank(job: Job, session: Session): Promise<Ranking> {
  if (session.closed) throw new RankingFailure("closed", "The session has ended.");
  const record = session.use(diagnostics).observe(job.trigger, job.lease?.identity);
  const { refusal } = session.use(settings);
  const current = session.use(currentTask);
  const task = job.lease?.task ?? (job.task?.trim() || current.text);

  const isExhaustive = job.trigger === "tool" && !refusal && !chooseEvaluator(session).service;
  const endsAt = Math.min(
    performance.now() + timeFor("jobTimeoutMs", isExhaustive, session),
    job.lease?.expiresAt ?? Infinity,
  );
  const deadline = new Deadline(job.signal, Math.max(0, endsAt - performance.now()));
  const owner = job.lease?.signal ?? (task === current.text ? current.signal : undefined);
  owner?.addEventListener("abort", deadline.cancel);
  try {
    if (refusal) throw refusal;
    if (!task?.trim()) throw new RankingFailure("missing_task", 'No task is known; say what you are doing in "task".');
    const meter: Meter = { calls: 0, tokens: 0 };
    const ranking = await session.track(
      run({ ...job, task, isExhaustive, deadline, endsAt, meter }, session),
      deadline.cancel,
    );
    record(ranking, meter);
    return ranking;
  } catch (error) {
    record(declinedBy(error));
    throw error;
  } finally {
    owner?.removeEventListener("abort", deadline.cancel);
    deadline.release();
  }
}

async function run(job: Running, session: Session): Promise<Ranking> {
  const { query, deadline } = job;
  const questions = job.questions?.length ? job.questions : undefined;
  const task = cutTask(job.task);
  const withCutTask = { ...job, task };
  const { found, local } = await evaluateLocally(withCutTask, session);
  const { rows, evaluator, model, notices, ...remarks } = await evaluateRemotelyIfAllowed(local, withCutTask, session);
  const { count, unread } = found.collection;
  const beyondCap = count + unread.length - rows.length;
  const unreadBeyondCap = unread.slice(Math.max(0, rows.length - count)).map((row) => ({ ...row }));
  const unscored = [...rows.filter((row) => row.status === "unscored"), ...unreadBeyondCap];
  if (deadline.expired) for (const row of unscored) if (row.reason === "cancelled") row.reason = "deadline";
  const current = session.use(currentTask);
  if (!job.lease && job.task === current.text) current.rankedPaths = rows.map((row) => row.path);

  const counts = countRows(rows);
  const unscoredBy = countUnscored(unscored);
  const listingComplete = found.complete && !job.cutShort;
  const discoveryComplete = listingComplete && beyondCap === 0;
  const evaluationComplete = !isTextUnscored(unscoredBy);
  // Such a ranking has scored the files past the default cap too, and lacks only their rows.
  const sawAll = job.isExhaustive && rows.length === ceilings.maxCandidates ? listingComplete : discoveryComplete;
  const cancelled = job.signal.aborted || (deadline.signal.aborted && !deadline.expired);
  const summary: Omit<Summary, "resultId"> = {
    taskHash: hash("sha256", task),
    queryHash: hash("sha256", JSON.stringify([task, query, questions, model, POLICY_VERSION, QUESTION_VERSION])),
    evaluator,
    model,
    policyVersion: POLICY_VERSION,
    questionVersion: QUESTION_VERSION,
    ...statusOfRows(counts, { discoveryComplete: sawAll, evaluationComplete }, cancelled),
    discoveryComplete,
    evaluationComplete,
    remaining: discoveryComplete ? 0 : "unknown",
    hidden: found.hidden,
    counts,
  };

  const taskCut = task !== job.task;
  const { spans } = local;
  const allNotices = [...found.notices, ...notices, ...(taskCut ? [TASK_CUT] : [])];
  const { roomForRows } = layOut({ rows, spans, evaluator, unscoredBy, notices: allNotices }, layoutFor(job.trigger));
  const { problem, ...firstPage } = paginate(summary, rows, roomForRows, session);
  return {
    ...summary,
    ...(problem && !summary.reason && { status: "unavailable", reason: "page_unavailable" }),
    ...firstPage,
    spans,
    ...(taskCut && { taskCut }),
    listingComplete,
    beyondCap,
    ...(found.discovery && { discovery: found.discovery }),
    unscoredBy,
    ...remarks,
    notices: [...(problem ? [problem] : []), ...allNotices],
    omissions: { rows: 0, fields: 0 },
  };
}
