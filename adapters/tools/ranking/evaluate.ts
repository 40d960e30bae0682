import { ceilings } from "../../../generated/local-ranking/ceilings.js";
import type { Ranking } from "../../../generated/ranking/types.js";
import type { Session } from "../../../runtime/system/session.js";
import { RankingFailure } from "./failure.js";
import { type Running, timeFor } from "./job.js";
import { type Collected, collect } from "./listing/collect.js";
import { type LocalRanking, rankLocally } from "./local/evaluator.js";
import { latestHistory } from "./local/latest-history.js";
import { readTask } from "./local/task/read.js";
import { isAskedFor } from "./result/layout.js";
import { chooseEvaluator, remedyFor } from "./setup/activation.js";
import { settings } from "./setup/settings.js";

const LOCAL_MODEL = "bm25f";

/** Finds the files of a job and orders them all, while git reads the history. */
export async function evaluateLocally(
  job: Running,
  session: Session,
): Promise<{ found: Collected; local: LocalRanking }> {
  const { scope, isExhaustive } = job;
  const { signal } = job.deadline;
  const task = readTask(job.task, job.query);
  const terms = task.terms.map(({ term }) => term);
  const listingMs = timeFor("discoveryMs", isExhaustive, session);
  const mayUseIndex = listingMs === ceilings.jobMs;
  const [history, found] = await Promise.all([
    session.use(latestHistory).read(signal),
    collect({ scope, readRoots: job.lease?.readRoots, terms, mayUseIndex, listingMs, signal }, session),
  ]);
  const { collection } = found;
  if (!isAskedFor(job.trigger) && collection.count + collection.unread.length < 2) {
    throw new RankingFailure("fewer_than_two_candidates", "Nothing to order.");
  }
  const maxRows = session.use(settings).limits.maxCandidates;
  const local = await rankLocally({ task, collection, history, maxRows }, session);
  found.onRanked?.();
  return { found, local };
}

type Evaluation = Pick<Ranking, "rows" | "evaluator" | "model" | "notices" | "missing" | "nothingMatched">;

/** The service scores the rows anew, if they may go to it. */
export async function evaluateRemotelyIfAllowed(
  { rows }: LocalRanking,
  job: Running,
  session: Session,
): Promise<Evaluation> {
  const { task, questions = [], endsAt, meter, progress } = job;
  const { service, missing } = chooseEvaluator(session);
  if (service) {
    const { rankRemotely } = await import("./remote/evaluator.js");
    const readRoots = job.lease?.readRoots ?? ["."];
    const request = { task, questions, service, readRoots, rows, signal: job.deadline.signal, endsAt, meter, progress };
    return { evaluator: "system1", model: service.model, ...(await rankRemotely(request, session)) };
  }

  const notices: string[] = [];
  if (missing) notices.push(`Nothing was exported. ${missing.map((part) => remedyFor(part, session)).join(" ")}`);
  if (questions.length > 0) notices.push("The questions have no answers: only the remote service can give them.");
  const nothingMatched = rows[0]?.relevance === 0;
  return {
    evaluator: "local",
    model: LOCAL_MODEL,
    rows,
    notices,
    ...(missing && { missing }),
    ...(nothingMatched && { nothingMatched }),
  };
}
