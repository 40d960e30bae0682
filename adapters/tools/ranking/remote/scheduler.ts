import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Session } from "../../../../runtime/system/session.js";
import type { Meter } from "../diagnostics.js";
import { settings } from "../setup/settings.js";
import { reserveCall } from "./budget.js";
import type { Miss, Verdict } from "./outcome.js";
import type { Attempt } from "./service.js";

/** One job's wish for one file's verdict. */
export interface Waiter {
  signal: AbortSignal;
  /** On the clock of `performance.now()`. */
  endsAt: number;
  meter: Meter;
  /** Why this waiter may no longer have the file sent, or use its verdict. */
  objection(): Miss | undefined;
}

/** `paid` is false when the cache, or another job's request, gave the verdict. */
export type Outcome = { verdict: Verdict; paid: boolean } | Miss;

/** One request, and everyone who waits for it. It is called off when the last of them leaves. */
interface Flight {
  waiters: Map<Waiter, (outcome: Outcome) => void>;
  controller: AbortController;
  sending: boolean;
  payer?: Waiter;
}

type Send = (signal: AbortSignal) => Promise<Attempt>;

const CANCELLED: Miss = { reason: "cancelled" };

/** The one queue, cache and pause that a session and all its children share. */
class Scheduler {
  /** Rankings that are using the service. */
  jobs = 0;
  readonly #session: Session;
  readonly #slot: LimitFunction;
  readonly #cache: LRUCache<string, Verdict>;
  readonly #flights = new Map<string, Flight>();
  #pause: { until: number; miss: Miss } = { until: 0, miss: CANCELLED };
  #keyRefused: Miss | undefined;

  constructor(session: Session) {
    const { concurrency, maxCacheEntries } = session.use(settings).limits;
    this.#session = session;
    this.#slot = pLimit(concurrency);
    this.#cache = new LRUCache({ max: maxCacheEntries });
  }

  /** The verdict on the request that `identity` stands for: from the cache, a request under way, or `send`. */
  async ask(identity: string, send: Send, waiter: Waiter): Promise<Outcome> {
    const verdict = this.#cache.get(identity);
    if (verdict) return { verdict, paid: false };
    if (waiter.signal.aborted) return CANCELLED;

    const flight = this.#flights.get(identity) ?? this.#launch(identity, send);
    return new Promise((resolve) => {
      const cancel = (): void => leave(CANCELLED);
      const leave = (outcome: Outcome): void => {
        waiter.signal.removeEventListener("abort", cancel);
        flight.waiters.delete(waiter);
        if (flight.waiters.size === 0) {
          this.#flights.delete(identity);
          flight.controller.abort();
        }
        resolve(outcome);
      };
      waiter.signal.addEventListener("abort", cancel);
      flight.waiters.set(waiter, leave);
      this.#dismissLate(flight);
    });
  }

  #launch(identity: string, send: Send): Flight {
    const flight: Flight = { waiters: new Map(), controller: new AbortController(), sending: false };
    this.#flights.set(identity, flight);
    void this.#slot(() => this.#fly(flight, send))
      .catch((): Miss => ({ reason: "unavailable" }))
      .then((result) => {
        if (!("reason" in result)) this.#cache.set(identity, result);
        for (const [waiter, leave] of flight.waiters) {
          leave(
            "reason" in result ? result : (waiter.objection() ?? { verdict: result, paid: waiter === flight.payer }),
          );
        }
      });
    return flight;
  }

  async #fly(flight: Flight, send: Send): Promise<Verdict | Miss> {
    for (let attempt = 1; ; attempt++) {
      // Reserving takes a moment, in which a pause may begin or a waiter leave.
      const obstacle = (await this.#clear(flight)) ?? (await reserveCall(this.#session)) ?? (await this.#clear(flight));
      if (obstacle) return obstacle;

      const [payer] = flight.waiters.keys();
      if (!payer) return CANCELLED;
      const { meter } = payer;
      flight.payer = payer;
      meter.calls++;
      flight.sending = true;
      const { outcome, tokens, pauseMs, keyRefused } = await send(flight.controller.signal);
      flight.sending = false;
      meter.tokens = tokens === null || meter.tokens === null ? null : meter.tokens + tokens;

      if (!("reason" in outcome)) return outcome;
      if (keyRefused) this.#keyRefused = outcome;
      if (pauseMs === undefined) return outcome;
      this.#pauseAll(pauseMs, outcome);
      if (attempt === ceilings.attempts) return outcome;
    }
  }

  /** Waits out the pause, then sees whether anyone still wants the request and has the right to it. */
  async #clear(flight: Flight): Promise<Miss | undefined> {
    const { signal } = flight.controller;
    while (!signal.aborted && performance.now() < this.#pause.until) {
      await sleep(this.#pause.until - performance.now(), undefined, { signal }).catch(() => {});
    }
    for (const [waiter, leave] of flight.waiters) {
      const objection = waiter.objection();
      if (objection) leave(objection);
    }
    return signal.aborted ? CANCELLED : this.#keyRefused;
  }

  #pauseAll(milliseconds: number, miss: Miss): void {
    this.#pause = { until: Math.max(this.#pause.until, performance.now() + milliseconds), miss };
    for (const flight of this.#flights.values()) this.#dismissLate(flight);
  }

  /** A job whose deadline falls within the pause gains nothing by waiting. */
  #dismissLate(flight: Flight): void {
    if (flight.sending) return;
    for (const [waiter, leave] of flight.waiters) if (waiter.endsAt <= this.#pause.until) leave(this.#pause.miss);
  }
}

export const scheduler = (session: Session): Scheduler => new Scheduler(session);
