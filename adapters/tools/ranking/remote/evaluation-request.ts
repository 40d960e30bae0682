import { hash } from "node:crypto";
import type { Questions, SystemOneRequest, TypeSafeClient } from "@typesafe-ai/sdk";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Row, UnscoredReason } from "../../../../generated/ranking/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { keyOf } from "../setup/activation.js";
import type { Question } from "../questions.js";
import { type ServiceSettings, settings } from "../setup/settings.js";
import { redact } from "../../../workspace/credentials/screen.js";
import { type Exportable, findNameDenial, readForExport } from "./export-policy.js";
import { type Unscored, unscored } from "./outcome.js";
import { scheduler, type Waiter } from "./scheduler.js";
import { type Attempt, connect, send } from "./service.js";
import { toWire } from "./wire.js";

export interface RemoteJob extends Omit<Waiter, "findDenial" | "findStop"> {
  task: string;
  questions: Question[];
  service: ServiceSettings;
  readRoots: readonly string[];
}

/** One of these may be about a single file or a moment, but several in a row are about the service or the settings. */
const LIKELY_TO_REPEAT = new Set<UnscoredReason>(["timeout", "network", "auth", "invalid_request", "invalid_response"]);

interface PreparedRequest {
  file: Exportable;
  request: SystemOneRequest;
  /** The workspace and the policy never change within a session, so this is a hash of the request alone. */
  cacheKey: string;
}

/** The requests of one job. It enforces the job's caps, and stops when the service keeps failing. */
export class EvaluationRequest {
  readonly #job: RemoteJob;
  readonly #session: Session;
  readonly #key: string;
  readonly #client: TypeSafeClient;
  readonly #task: string;
  readonly #questions: Questions;
  #evaluations = 0;
  #sourceBytes = 0;
  #failuresInARow = 0;
  /** Why no more files are sent. */
  #stop: Unscored | undefined;

  constructor(job: RemoteJob, session: Session) {
    this.#job = job;
    this.#session = session;
    this.#key = keyOf(job.service, session) as string;
    this.#client = connect(this.#key, job.service.model, session.env);
    this.#task = this.#clean(job.task);
    this.#questions = toWire(job.questions, (text) => this.#clean(text));
  }

  /** A request is prepared before the first wait, so the caps keep the files that are given first. */
  async score(row: Row): Promise<Row> {
    const prepared = this.#prepare(row);
    if ("reason" in prepared) return unscored(row, prepared);

    const { file, request, cacheKey } = prepared;
    const waiter = { ...this.#job, findDenial: file.findDenial, findStop: () => this.#stop };
    const outcome = await this.#session.use(scheduler).ask(cacheKey, (signal) => this.#send(request, signal), waiter);
    if ("reason" in outcome) return unscored(row, outcome);
    // A copy, so that a caller who edits a row cannot edit the cache.
    const evaluation = structuredClone(outcome.evaluation);
    return { path: row.path, status: outcome.paid ? "scored" : "cached", hash: file.hash, ...evaluation };
  }

  #prepare({ path, reason }: Row): PreparedRequest | Unscored {
    const { limits } = this.#session.use(settings);
    const excluded = findNameDenial(path, this.#session) ?? (reason && { reason });
    if (excluded) return excluded;
    if (this.#job.signal.aborted) return { reason: "cancelled" };
    if (this.#evaluations === limits.maxEvaluationsPerJob) return { reason: "not_evaluated", cause: "evaluation_cap" };
    if (this.#stop) return this.#stop;

    const file = readForExport(path, this.#key, this.#job.readRoots, this.#session);
    if ("reason" in file) return file;
    const sourceBytes = this.#sourceBytes + file.bytes;
    if (sourceBytes > limits.maxSourceBytesPerJob) return { reason: "not_evaluated", cause: "source_cap" };

    const source = { path: this.#clean(path), hash: file.hash, text: escapeImageMarks(file.text) };
    const request = { model: this.#job.service.model, state: { task: this.#task, source }, questions: this.#questions };
    const body = JSON.stringify(request);
    if (Buffer.byteLength(body) > limits.maxRequestBytes) return { reason: "request_too_large" };
    this.#evaluations++;
    this.#sourceBytes = sourceBytes;
    return { file, request, cacheKey: hash("sha256", body) };
  }

  async #send(request: SystemOneRequest, signal: AbortSignal): Promise<Attempt> {
    const attempt = await send(this.#client, request, this.#job.questions, signal);
    const { outcome } = attempt;
    const failure = "reason" in outcome && LIKELY_TO_REPEAT.has(outcome.reason) ? outcome : undefined;
    this.#failuresInARow = failure ? this.#failuresInARow + 1 : 0;
    if (failure && (attempt.lasting || this.#failuresInARow >= ceilings.failuresInARow)) {
      this.#stop ??= { reason: failure.reason, cause: "not_sent" };
    }
    return attempt;
  }

  #clean(text: string): string {
    return escapeImageMarks(redact(text, this.#key));
  }
}

/** The client takes `<image:HASH>` anywhere in a request for an attachment, and refuses the call without one. */
function escapeImageMarks(text: string): string {
  return text.replace(/<image:(?=[0-9a-f]{32}>)/g, "<image: ");
}
