import { hash } from "node:crypto";
import pMap from "p-map";
import type { Row } from "../../../generated/ranking/types.js";
import type { Session } from "../../../runtime/session.js";
import { keyOf } from "../activation.js";
import type { Lease } from "../broker/leases.js";
import type { Question } from "../questions.js";
import { type ServiceSettings, settings } from "../settings.js";
import { redact } from "./credentials.js";
import { objectionToName, readForExport } from "./export-policy.js";
import { noticesFor } from "./notices.js";
import type { Miss } from "./outcome.js";
import { scheduler, type Waiter } from "./scheduler.js";
import { connect, send } from "./service.js";
import { toWire } from "./wire.js";

export interface RemoteRequest extends Omit<Waiter, "objection"> {
  task: string;
  questions: Question[];
  service: ServiceSettings;
  lease?: Lease;
  /** In local order, which is the order in which they go out. */
  rows: Row[];
}

/** Has the service score each row that may be exported. The others follow the scored ones, in local order. */
export async function rankRemotely(
  request: RemoteRequest,
  session: Session,
): Promise<{ rows: Row[]; notices: string[] }> {
  const { limits } = session.use(settings);
  const shared = session.use(scheduler);
  let rows: Row[];
  if (shared.jobs > limits.maxQueuedJobs) {
    rows = request.rows.map((row) => (row.reason ? row : unscored(row, { reason: "queue_full" })));
  } else {
    shared.jobs++;
    // Twice as many as can be sent, so that the next file is read and screened before a slot comes free.
    const options = { concurrency: 2 * limits.concurrency };
    rows = await pMap(request.rows, scorer(request, session), options).finally(() => shared.jobs--);
  }
  return { rows: rows.toSorted(byRelevance), notices: noticesFor(rows, request.rows, request.service) };
}

/** Scores the rows of one job. Each is admitted before its first wait, so the caps keep the best files. */
function scorer(job: RemoteRequest, session: Session): (row: Row) => Promise<Row> {
  const { signal, endsAt, meter, service } = job;
  const { limits } = session.use(settings);
  const key = keyOf(service, session) as string;
  const client = connect(key, service.model, session.env);
  const clean = (text: string): string => defuse(redact(text, key));
  const task = clean(job.task);
  const questions = toWire(job.questions, clean);
  let evaluations = 0;
  let sourceBytes = 0;

  return async (row) => {
    const denial = objectionToName(row.path, session);
    if (denial) return unscored(row, denial);
    if (row.reason) return row;
    if (signal.aborted) return unscored(row, { reason: "cancelled" });
    if (evaluations === limits.maxEvaluationsPerJob)
      return unscored(row, { reason: "not_evaluated", cause: "evaluation_cap" });

    const file = readForExport(row.path, key, job.lease?.readRoots ?? ["."], session);
    if ("reason" in file) return unscored(row, file);
    if (sourceBytes + file.bytes > limits.maxSourceBytesPerJob)
      return unscored(row, { reason: "not_evaluated", cause: "source_cap" });
    const source = { path: clean(row.path), hash: file.hash, text: defuse(file.text) };
    const request = { model: service.model, state: { task, source }, questions };
    const body = JSON.stringify(request);
    if (Buffer.byteLength(body) > limits.maxRequestBytes) return unscored(row, { reason: "request_too_large" });
    evaluations++;
    sourceBytes += file.bytes;

    // The workspace and the policy never change within a session, so the request is all the identity there is.
    const outcome = await session
      .use(scheduler)
      .ask(hash("sha256", body), (flight) => send(client, request, job.questions, flight), {
        signal,
        endsAt,
        meter,
        objection: file.objection,
      });
    if ("reason" in outcome) return unscored(row, outcome);
    // A copy, so that a caller who edits a row cannot edit the cache.
    return {
      path: row.path,
      status: outcome.paid ? "scored" : "cached",
      hash: file.hash,
      ...structuredClone(outcome.verdict),
    };
  };
}

/** The hash of a denied file stays out: it would confirm a guess at a short secret. */
function unscored({ path, hash }: Row, miss: Miss): Row {
  return { path, status: "unscored", ...(hash && miss.reason !== "denied" && { hash }), ...miss };
}

/** The client takes `<image:HASH>` anywhere in a request for an attachment, and refuses the call without one. */
function defuse(text: string): string {
  return text.replace(/<image:(?=[0-9a-f]{32}>)/g, "<image: ");
}

function byRelevance(a: Row, b: Row): number {
  if (a.reason && b.reason) return 0;
  return (b.relevance ?? -1) - (a.relevance ?? -1) || (a.path < b.path ? -1 : 1);
}
