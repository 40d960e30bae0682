import { hash } from "node:crypto";
import type { Questions, SystemOneRequest, TypeSafeClient } from "@typesafe-ai/sdk";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Row } from "../../../../generated/ranking/types.js";
import type { Session } from "../../../../runtime/system/session.js";
import { keyOf } from "../setup/activation.js";
import type { Question } from "../questions.js";
import { type ServiceSettings, settings } from "../setup/settings.js";
import { redact } from "./credentials/screen.js";
import { type Exportable, objectionToName, readForExport } from "./export-policy.js";
import { type Miss, unscored } from "./outcome.js";
import { scheduler, type Waiter } from "./scheduler.js";
import { type Attempt, connect, send } from "./service.js";
import { toWire } from "./wire.js";

export interface RemoteJob extends Omit<Waiter, "objection"> {
  task: string;
  questions: Question[];
  service: ServiceSettings;
  readRoots: readonly string[];
}

interface Admitted {
  file: Exportable;
  request: SystemOneRequest;
  /** The workspace and the policy never change within a session, so the request is all the identity there is. */
  identity: string;
}

/** One job's dealings with the service: what it may still send, and how that has gone. */
export class EvaluationRequest {
  readonly #job: RemoteJob;
  readonly #session: Session;
  readonly #key: string;
  readonly #client: TypeSafeClient;
  readonly #task: string;
  readonly #questions: Questions;
  #evaluations = 0;
  #sourceBytes = 0;
  /** The latest requests, as long as none of them got a reply. */
  #silences: Miss[] = [];

  constructor(job: RemoteJob, session: Session) {
    this.#job = job;
    this.#session = session;
    this.#key = keyOf(job.service, session) as string;
    this.#client = connect(this.#key, job.service.model, session.env);
    this.#task = this.#clean(job.task);
    this.#questions = toWire(job.questions, (text) => this.#clean(text));
  }

  /** A row is admitted before the first wait, so the caps keep the files that are given first. */
  async score(row: Row): Promise<Row> {
    const admitted = this.#admit(row);
    if ("reason" in admitted) return unscored(row, admitted);

    const { file, request, identity } = admitted;
    const waiter = { ...this.#job, objection: file.objection };
    const outcome = await this.#session.use(scheduler).ask(identity, (signal) => this.#send(request, signal), waiter);
    if ("reason" in outcome) return unscored(row, outcome);
    // A copy, so that a caller who edits a row cannot edit the cache.
    const verdict = structuredClone(outcome.verdict);
    return { path: row.path, status: outcome.paid ? "scored" : "cached", hash: file.hash, ...verdict };
  }

  #admit({ path, reason }: Row): Admitted | Miss {
    const { limits } = this.#session.use(settings);
    const obstacle = objectionToName(path, this.#session) ?? (reason && { reason });
    if (obstacle) return obstacle;
    if (this.#job.signal.aborted) return { reason: "cancelled" };
    if (this.#evaluations === limits.maxEvaluationsPerJob) return { reason: "not_evaluated", cause: "evaluation_cap" };
    const lastStraw = this.#silences[ceilings.silences - 1];
    if (lastStraw) return { ...lastStraw, cause: "not_sent" };

    const file = readForExport(path, this.#key, this.#job.readRoots, this.#session);
    if ("reason" in file) return file;
    const sourceBytes = this.#sourceBytes + file.bytes;
    if (sourceBytes > limits.maxSourceBytesPerJob) return { reason: "not_evaluated", cause: "source_cap" };

    const source = { path: this.#clean(path), hash: file.hash, text: defuse(file.text) };
    const request = { model: this.#job.service.model, state: { task: this.#task, source }, questions: this.#questions };
    const body = JSON.stringify(request);
    if (Buffer.byteLength(body) > limits.maxRequestBytes) return { reason: "request_too_large" };
    this.#evaluations++;
    this.#sourceBytes = sourceBytes;
    return { file, request, identity: hash("sha256", body) };
  }

  async #send(request: SystemOneRequest, signal: AbortSignal): Promise<Attempt> {
    const attempt = await send(this.#client, request, this.#job.questions, signal);
    const { outcome } = attempt;
    if ("reason" in outcome && (outcome.reason === "timeout" || outcome.reason === "network"))
      this.#silences.push(outcome);
    else this.#silences = [];
    return attempt;
  }

  #clean(text: string): string {
    return defuse(redact(text, this.#key));
  }
}

/** The client takes `<image:HASH>` anywhere in a request for an attachment, and refuses the call without one. */
function defuse(text: string): string {
  return text.replace(/<image:(?=[0-9a-f]{32}>)/g, "<image: ");
}
