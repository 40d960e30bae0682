import { hash } from "node:crypto";
import { ceilings } from "../../../generated/ranking/ceilings.js";
import type { Ranking, Row, Scope, Summary, Trigger } from "../../../generated/ranking/types.js";
import { Deadline } from "../../../runtime/system/deadline.js";
import type { Session } from "../../../runtime/system/session.js";
import type { Progress } from "../../../runtime/call/tool.js";
import { chooseEvaluator, remedyFor } from "./setup/activation.js";
import type { Lease } from "./leases.js";
import { gatherCandidates } from "./listing/candidates.js";
import { diagnostics, type Meter } from "./diagnostics.js";
import { declinedBy, RankingFailure } from "./failure.js";
import { type LocalRow, rankLocally, type UnscoredRow } from "./local/evaluator.js";
import { tellingWords } from "./local/task.js";
import { paginate } from "./result/pages.js";
import type { Question } from "./questions.js";
import { settings } from "./setup/settings.js";
import { countRows, countUnscored, judge } from "./result/tally.js";
import { taskOf } from "./task.js";

export interface Job {
  trigger: Trigger;
  /** Default: the lease's task, or else the current one. */
  task?: string | undefined;
  /** What the agent searched for. Only the local evaluator sees it. */
  query?: string | undefined;
  scope: Scope;
  /** The caller's own listing was cut short. */
  cutShort?: boolean;
  questions?: Question[] | undefined;
  /** The child that asks, if one does. */
  lease?: Lease;
  signal: AbortSignal;
  progress?(progress: Progress): void;
}

const POLICY_VERSION = "file-discovery/policy/v1";
const QUESTION_VERSION = "file-discovery/questions/v1";
const LOCAL_MODEL = "bm25f";

/** The one path of every ranking: list, order locally, cap, ask the service if allowed, and page. */
export async function rank(job: Job, session: Session): Promise<Ranking> {
  if (session.closed) throw new RankingFailure("closed", "The session has ended.");
  const record = session.use(diagnostics).observe(job.trigger, job.lease?.identity);
  const { limits, refusal } = session.use(settings);
  const current = taskOf(session);
  const task = job.lease?.task ?? (job.task?.trim() || current.text);

  const endsAt = Math.min(performance.now() + limits.jobTimeoutMs, job.lease?.expiresAt ?? Infinity);
  const deadline = new Deadline(job.signal, Math.max(0, endsAt - performance.now()));
  const owner = job.lease?.signal ?? (task === current.text ? current.signal : undefined);
  owner?.addEventListener("abort", deadline.cancel);
  try {
    if (refusal) throw refusal;
    if (!task?.trim()) throw new RankingFailure("missing_task", 'No task is known; say what you are doing in "task".');
    const meter: Meter = { calls: 0, tokens: 0 };
    const ranking = await session.track(run({ ...job, task, deadline, endsAt, meter }, session), deadline.cancel);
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

type Running = Job & { task: string; deadline: Deadline; endsAt: number; meter: Meter };

async function run(job: Running, session: Session): Promise<Ranking> {
  const { task, query, questions, deadline } = job;
  const found = await gatherCandidates(job.scope, job.lease?.readRoots, deadline.signal, session);
  const unasked = job.trigger !== "tool" && job.trigger !== "child_start";
  if (unasked && found.paths.length < 2) throw new RankingFailure("fewer_than_two_candidates", "Nothing to order.");

  const { rows, rowless, evaluator, model, notices, ...remarks } = await evaluate(found.paths, job, session);
  const unscored = [...rows, ...rowless].filter((row): row is Row | UnscoredRow => row.status === "unscored");
  if (deadline.expired) for (const row of unscored) if (row.reason === "cancelled") row.reason = "deadline";
  const current = taskOf(session);
  if (!job.lease && task === current.text) current.latest.paths = rows.map((row) => row.path);

  const counts = countRows(rows);
  const listingComplete = found.complete && !job.cutShort;
  const discoveryComplete = listingComplete && rowless.length === 0;
  const coverage = { discoveryComplete, evaluationComplete: unscored.length === 0 };
  const cancelled = job.signal.aborted || (deadline.signal.aborted && !deadline.expired);
  const summary: Omit<Summary, "resultId"> = {
    taskHash: hash("sha256", task),
    queryHash: hash("sha256", JSON.stringify([task, query, questions, model, POLICY_VERSION, QUESTION_VERSION])),
    evaluator,
    model,
    policyVersion: POLICY_VERSION,
    questionVersion: QUESTION_VERSION,
    ...judge(counts, coverage, cancelled),
    ...coverage,
    remaining: discoveryComplete ? 0 : "unknown",
    hidden: found.hidden,
    counts,
  };
  const shown = unasked ? ceilings.adviceRows : ceilings.reportRows;
  const { problem, ...firstPage } = paginate(summary, rows, shown, session);
  return {
    ...summary,
    ...(problem && !summary.reason && { status: "unavailable", reason: "page_unavailable" }),
    ...firstPage,
    listingComplete,
    beyondCap: rowless.length,
    ...(found.discovery && { discovery: found.discovery }),
    unscoredBy: countUnscored(unscored),
    ...remarks,
    notices: [...(problem ? [problem] : []), ...found.notices, ...notices],
    omissions: { rows: 0, fields: 0 },
  };
}

interface Evaluation extends Pick<Ranking, "rows" | "evaluator" | "model" | "notices" | "missing" | "nothingMatched"> {
  /** The files past the candidate cap. Those that were never read are among them, and must still be owned up to. */
  rowless: LocalRow[];
}

/** Local scores order every file. The best keep a row, which the service scores anew if they may go to it. */
async function evaluate(paths: string[], job: Running, session: Session): Promise<Evaluation> {
  const { task, query, questions = [], endsAt, meter, progress } = job;
  const { signal } = job.deadline;
  const local = await rankLocally({ task, query, paths, signal }, session);
  const { maxCandidates } = session.use(settings).limits;
  const rows = local.rows.slice(0, maxCandidates).map(toRow);
  const rowless = local.rows.slice(maxCandidates);

  const { service, missing } = chooseEvaluator(session);
  if (service) {
    const { rankRemotely } = await import("./remote/evaluator.js");
    const readRoots = job.lease?.readRoots ?? ["."];
    const request = { task, questions, service, readRoots, rows, signal, endsAt, meter, progress };
    return { evaluator: "system1", model: service.model, rowless, ...(await rankRemotely(request, session)) };
  }

  const notices: string[] = [];
  if (missing) notices.push(`Nothing was exported. ${missing.map((part) => remedyFor(part, session)).join(" ")}`);
  if (questions.length > 0) notices.push("The questions have no answers: only the remote service can give them.");
  const nothingMatched = !local.matchedAny && rows[0]?.relevance === 0;
  return {
    evaluator: "local",
    model: LOCAL_MODEL,
    rows,
    rowless,
    notices,
    ...(missing && { missing }),
    ...(nothingMatched && { nothingMatched }),
  };
}

function toRow(row: LocalRow): Row {
  if (row.status === "unscored") return { ...row };
  const { path, status, hash, relevance, role } = row;
  const matched = tellingWords(row.matched).slice(0, ceilings.words);
  return { path, status, hash, relevance, role, uncertainty: { provenance: "local" }, matched };
}
