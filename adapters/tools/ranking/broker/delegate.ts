import type { Assignment, LeaseTerms } from "../../../../generated/ranking/types.js";
import { checkLeaseTerms } from "../../../../generated/ranking/validators.js";
import { describeViolation } from "../../../../generated/support/violation.js";
import type { Session } from "../../../../runtime/system/session.js";
import { type Declined, declinedBy, RankingFailure } from "../failure.js";
import { settings } from "../setup/settings.js";
import { childEnvironment, isChild } from "../setup/assignment.js";
import { cutTask } from "../cut-task.js";
import { askParent } from "./client.js";

export interface ChildLease {
  /** The child's whole environment: this session's, without the key, and with a fresh assignment. */
  env: Record<string, string>;
  /** Why `env` has no assignment. The child still runs, and finds files as it would without its parent. */
  declined?: Declined;
  /** Ends the lease and those of its delegates. Call it when the child exits. */
  revoke(): Promise<void>;
}

interface Granted {
  assignment: Assignment | undefined;
  revoke(): unknown;
}

/** Failures that say the child should not start at all, where others only leave it without ranking. */
const REFUSALS = new Set(["invalid_input", "lease_revoked", "closed"]);

/** A lease for one attempt at running a child. In a child, it is a new lease from the same broker. */
export async function leaseChild(terms: LeaseTerms, session: Session): Promise<ChildLease> {
  const keyVariable = session.use(settings).keyVariable;
  try {
    const { assignment, revoke } = await grant(withTaskClipped(terms), session);
    return { env: childEnvironment(session.env, keyVariable, assignment), revoke: async () => void (await revoke()) };
  } catch (error) {
    const declined = declinedBy(error);
    if (REFUSALS.has(declined.reason)) throw error;
    return { env: childEnvironment(session.env, keyVariable, undefined), declined, revoke: async () => {} };
  }
}

/** A child's brief may be far longer than ranking has use for. */
function withTaskClipped(terms: LeaseTerms): LeaseTerms {
  return typeof terms?.task === "string" ? { ...terms, task: cutTask(terms.task) } : terms;
}

async function grant(terms: LeaseTerms, session: Session): Promise<Granted> {
  const violation = checkLeaseTerms(terms);
  if (violation)
    throw new RankingFailure("invalid_input", `Invalid lease: ${describeViolation(violation, "the terms")}.`);

  if (isChild(session.env)) {
    const { assignment } = await askParent({ type: "lease", terms }, undefined, session);
    const attemptId = assignment?.identity.attemptId ?? "";
    // If the broker cannot be told, it is gone or this lease is, and the delegate's with it.
    return { assignment, revoke: () => askParent({ type: "revoke", attemptId }, undefined, session).catch(() => {}) };
  }

  const { automatic, refusal } = session.use(settings);
  if (!automatic) throw refusal ?? new RankingFailure("consumer_off", "Automatic ranking is not configured.");
  const { broker } = await import("./server.js");
  if (session.closed) throw new RankingFailure("closed", "The client is closed; create another.");
  return session.track(session.use(broker).assign(terms), () => {});
}
