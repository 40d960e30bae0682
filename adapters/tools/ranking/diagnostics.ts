import { hash } from "node:crypto";
import { ceilings } from "../../../generated/ranking/ceilings.js";
import type { Identity, Summary, Trigger } from "../../../generated/ranking/types.js";

/** What a ranking cost. Tokens are null once the service has left a call's usage out. */
export interface Meter {
  calls: number;
  tokens: number | null;
}

type Observed = Pick<Summary, "status" | "reason"> & Partial<Summary>;

/** One line for each recent ranking, in memory, while switched on. It is given no path, query, text or token. */
class Diagnostics {
  #lines: string[] | undefined;

  get on(): boolean {
    return this.#lines !== undefined;
  }

  get lines(): readonly string[] {
    return this.#lines ?? [];
  }

  start(): void {
    this.#lines ??= [];
  }

  /** Forgets everything and stops. A ranking still under way writes to the forgotten list. */
  clear(): void {
    this.#lines = undefined;
  }

  /** Starts the clock for one ranking. Call the result when it has ended. */
  observe(trigger: Trigger, child?: Identity): (outcome: Observed, meter?: Meter) => void {
    const lines = this.#lines;
    const started = performance.now();
    return (outcome, meter) => {
      if (!lines) return;
      const who = child ? `child ${shortHash(child.ownerId)}/${shortHash(child.attemptId)}` : "parent";
      const elapsed = `${Math.round(performance.now() - started)} ms`;
      lines.push(
        [`${who} ${trigger}: ${outcome.reason ?? outcome.status}`, ...figures(outcome, meter), elapsed].join("; "),
      );
      if (lines.length > ceilings.diagnostics) lines.shift();
    };
  }
}

function figures({ counts, discoveryComplete, evaluator }: Observed, meter?: Meter): string[] {
  if (!counts) return [];
  const cost = meter?.calls ? `${meter.calls} calls, ${meter.tokens ?? "unknown"} tokens` : "no calls";
  return [
    `${counts.discovered} files${discoveryComplete ? "" : " of more"}`,
    `${counts.evaluated} scored, ${counts.cached} cached, ${counts.unscored} unscored (${counts.failed} failed)`,
    `${evaluator}, ${cost}`,
  ];
}

function shortHash(id: string): string {
  return hash("sha256", id).slice(0, 6);
}

export const diagnostics = (): Diagnostics => new Diagnostics();
