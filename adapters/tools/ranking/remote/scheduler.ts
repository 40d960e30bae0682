import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Session } from "../../../../runtime/system/session.js";
import type { Meter } from "../diagnostics.js";
import { settings } from "../setup/settings.js";
import { reserveCall } from "./budget.js";
import type { Unscored, Evaluation } from "./outcome.js";
import type { Attempt } from "./service.js";

/** A job that waits for one file's evaluation. */
export interface Waiter {
  signal: AbortSignal;
  /** On the clock of `performance.now()`. */
  endsAt: number;
  meter: Meter;
  /** Why this waiter may no longer have the file sent, or use its evaluation. */
  findDenial(): Unscored | undefined;
  /** Why its job sends no more files. An evaluation that arrives is still used. */
  findStop(): Unscored | undefined;
}

/** `paid` is false when the cache, or another job's request, gave the evaluation. */
export type Outcome = { evaluation: Evaluation; paid: boolean } | Unscored;

/** One request, and the jobs that wait for it. It is aborted when none is left. */
interface PendingRequest {
  waiters: Map<Waiter, (outcome: Outcome) => void>;
  controller: AbortController;
  sending: boolean;
  payer?: Waiter;
}

type Send = (signal: AbortSignal) => Promise<Attempt>;

const CANCELLED: Unscored = { reason: "cancelled" };

/** The one queue, cache and pause that a session and all its children share. */
class Scheduler {
  /** Rankings that are using the service. */
  jobs = 0;
  readonly #session: Session;
  readonly #slot: LimitFunction;
  readonly #cache: LRUCache<string, Evaluation>;
  readonly #pending = new Map<string, PendingRequest>();
  #pause: { until: number; why: Unscored } = { until: 0, why: CANCELLED };
  #keyRefused: Unscored | undefined;

  constructor(session: Session) {
    const { concurrency, maxCacheEntries } = session.use(settings).limits;
    this.#session = session;
    this.#slot = pLimit(concurrency);
    this.#cache = new LRUCache({ max: maxCacheEntries });
  }

  /** The evaluation for the request with this `cacheKey`: from the cache, a request under way, or `send`. */
  async ask(cacheKey: string, send: Send, waiter: Waiter): Promise<Outcome> {
    const evaluation = this.#cache.get(cacheKey);
    if (evaluation) return { evaluation, paid: false };
    if (waiter.signal.aborted) return CANCELLED;

    const request = this.#pending.get(cacheKey) ?? this.#enqueue(cacheKey, send);
    return new Promise((resolve) => {
      const cancel = (): void => settle(CANCELLED);
      const settle = (outcome: Outcome): void => {
        waiter.signal.removeEventListener("abort", cancel);
        request.waiters.delete(waiter);
        if (request.waiters.size === 0) {
          this.#pending.delete(cacheKey);
          request.controller.abort();
        }
        resolve(outcome);
      };
      waiter.signal.addEventListener("abort", cancel);
      request.waiters.set(waiter, settle);
      this.#failWaitersPastDeadline(request);
    });
  }

  #enqueue(cacheKey: string, send: Send): PendingRequest {
    const request: PendingRequest = { waiters: new Map(), controller: new AbortController(), sending: false };
    this.#pending.set(cacheKey, request);
    void this.#slot(() => this.#sendWithRetry(request, send))
      .catch((): Unscored => ({ reason: "unavailable" }))
      .then((result) => {
        if (!("reason" in result)) this.#cache.set(cacheKey, result);
        for (const [waiter, settle] of request.waiters) {
          settle(
            "reason" in result
              ? result
              : (waiter.findDenial() ?? { evaluation: result, paid: waiter === request.payer }),
          );
        }
      });
    return request;
  }

  async #sendWithRetry(request: PendingRequest, send: Send): Promise<Evaluation | Unscored> {
    for (let attempt = 1; ; attempt++) {
      // Reserving takes a moment, in which a pause may begin or a waiter cancel.
      const stop =
        (await this.#awaitPermission(request)) ??
        (await reserveCall(this.#session)) ??
        (await this.#awaitPermission(request));
      if (stop) return stop;

      const [payer] = request.waiters.keys();
      if (!payer) return CANCELLED;
      const { meter } = payer;
      request.payer = payer;
      meter.calls++;
      request.sending = true;
      const { outcome, tokens, pauseMs, keyRefused } = await send(request.controller.signal);
      request.sending = false;
      meter.tokens = tokens === null || meter.tokens === null ? null : meter.tokens + tokens;

      if (!("reason" in outcome)) return outcome;
      if (keyRefused) this.#keyRefused = outcome;
      if (pauseMs === undefined) return outcome;
      this.#pauseAll(pauseMs, outcome);
      if (attempt === ceilings.attempts) return outcome;
    }
  }

  /** Waits until the pause ends, then says why the request may not be sent, if no waiter still may send it. */
  async #awaitPermission(request: PendingRequest): Promise<Unscored | undefined> {
    const { signal } = request.controller;
    while (!signal.aborted && performance.now() < this.#pause.until) {
      await sleep(this.#pause.until - performance.now(), undefined, { signal }).catch(() => {});
    }
    for (const [waiter, settle] of request.waiters) {
      const why = waiter.findDenial() ?? waiter.findStop();
      if (why) settle(why);
    }
    return signal.aborted ? CANCELLED : this.#keyRefused;
  }

  #pauseAll(milliseconds: number, why: Unscored): void {
    this.#pause = { until: Math.max(this.#pause.until, performance.now() + milliseconds), why };
    for (const request of this.#pending.values()) this.#failWaitersPastDeadline(request);
  }

  /** A job whose deadline falls within the pause gains nothing by waiting. */
  #failWaitersPastDeadline(request: PendingRequest): void {
    if (request.sending) return;
    for (const [waiter, settle] of request.waiters) if (waiter.endsAt <= this.#pause.until) settle(this.#pause.why);
  }
}

export const scheduler = (session: Session): Scheduler => new Scheduler(session);
