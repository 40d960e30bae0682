import { ceilings as localCeilings } from "../../../generated/local-ranking/ceilings.js";
import { ceilings } from "../../../generated/ranking/ceilings.js";
import type { Scope, Trigger } from "../../../generated/ranking/types.js";
import type { Progress } from "../../../runtime/call/tool.js";
import type { Deadline } from "../../../runtime/system/deadline.js";
import type { Session } from "../../../runtime/system/session.js";
import type { Meter } from "./diagnostics.js";
import type { Lease } from "./leases.js";
import type { Question } from "./questions.js";
import { settings } from "./setup/settings.js";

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

export interface Running extends Job {
  task: string;
  /** It was asked for and exports nothing, so it considers every file, under a longer deadline. */
  isExhaustive: boolean;
  deadline: Deadline;
  endsAt: number;
  meter: Meter;
}

/** A limit that the configuration lowers holds for every ranking. */
export function timeFor(limit: "jobTimeoutMs" | "discoveryMs", isExhaustive: boolean, session: Session): number {
  const configured = session.use(settings).limits[limit];
  return isExhaustive && configured === ceilings[limit] ? localCeilings.jobMs : configured;
}
