import { hash, randomBytes, randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { ceilings } from "../../../generated/ranking/ceilings.js";
import type { Identity, LeaseTerms, Scope } from "../../../generated/ranking/types.js";
import { Deadline } from "../../../runtime/system/deadline.js";
import { isUnder } from "../../../runtime/system/paths.js";
import type { Session } from "../../../runtime/system/session.js";
import { currentTask } from "./current-task.js";
import { namesOfWorkspace, workspacePath } from "./workspace-paths.js";
import { RankingFailure } from "./failure.js";

/** The right of one process to have files ranked for one task, at the session's expense. */
export interface Lease {
  readonly identity: Identity;
  readonly task: string;
  readonly scope: Scope | undefined;
  readonly readRoots: string[];
  /** On the clock of `performance.now()`. Expiry is a deadline for its rankings, and does nothing to the process. */
  readonly expiresAt: number;
  /** Fires when it, a lease above it or the session's task is revoked. */
  readonly signal: AbortSignal;
  readonly parent: Lease | undefined;
  readonly depth: number;
  pid?: number;
  revoke(): void;
}

export class Leases {
  readonly #session: Session;
  readonly #sessionId = randomUUID();
  /** By the hash of their capability, so that the time a look-up takes tells nothing of one. */
  readonly #live = new Map<string, Lease>();

  constructor(session: Session) {
    this.#session = session;
  }

  /** A lease under `parent` never outlasts it, and sees no more than it does. */
  grant(terms: LeaseTerms, parent?: Lease): Lease {
    const current = this.#session.use(currentTask);
    const task = terms.task?.trim() || parent?.task || current.text;
    if (!task) throw new RankingFailure("missing_task", 'No task is known; give the child one in "task".');
    const readRoots = this.#readRoots(terms, parent);
    const depth = (parent?.depth ?? 0) + 1;
    if (depth > ceilings.leaseDepth)
      throw new RankingFailure("channel_unavailable", "Delegates are nested too deeply.");
    this.#makeRoom();

    const identity: Identity = {
      capability: randomBytes(32).toString("hex"),
      sessionId: this.#sessionId,
      taskId: String(current.id),
      ownerId: terms.owner ?? randomUUID(),
      attemptId: randomUUID(),
      queryHash: hash("sha256", task),
    };
    const expiresAt = Math.min(
      performance.now() + (terms.lifetimeMs ?? ceilings.leaseMs),
      parent?.expiresAt ?? Infinity,
    );
    const life = new Deadline(parent?.signal ?? current.signal);
    const { signal, cancel: revoke } = life;
    const lease: Lease = { identity, task, scope: terms.scope, readRoots, expiresAt, signal, parent, depth, revoke };

    const key = hash("sha256", identity.capability);
    this.#live.set(key, lease);
    signal.addEventListener("abort", () => {
      this.#live.delete(key);
      life.release();
    });
    return lease;
  }

  /** The lease that `identity` proves. The first process to use it keeps it, so a copied environment is worthless. */
  admit(identity: Identity, pid: number): Lease {
    const lease = this.#live.get(hash("sha256", identity.capability));
    if (!lease || !isDeepStrictEqual(lease.identity, identity) || (lease.pid ??= pid) !== pid) {
      throw new RankingFailure("lease_revoked", "This process holds no lease: it was revoked, or is another's.");
    }
    if (performance.now() >= lease.expiresAt) throw new RankingFailure("lease_expired", "The lease has run out.");
    return lease;
  }

  /** Only the lease that asked for a delegate's lease may end it. */
  revokeDelegate(parent: Lease, attemptId: string): void {
    for (const lease of this.#live.values()) {
      if (lease.parent === parent && lease.identity.attemptId === attemptId) lease.revoke();
    }
  }

  close(): void {
    for (const lease of this.#live.values()) lease.revoke();
  }

  #readRoots({ readRoots }: LeaseTerms, parent: Lease | undefined): string[] {
    const allowed = parent?.readRoots ?? ["."];
    const names = namesOfWorkspace(this.#session);
    return (readRoots ?? allowed).map((given) => {
      const root = workspacePath(names, given);
      if (root !== undefined && isUnder(allowed, root)) return root;
      throw new RankingFailure("invalid_input", `The read root "${given}" lies outside what the parent may read.`);
    });
  }

  #makeRoom(): void {
    if (this.#live.size < ceilings.leases) return;
    const expired = [...this.#live.values()].find((lease) => performance.now() >= lease.expiresAt);
    if (!expired) throw new RankingFailure("channel_unavailable", "Too many leases; revoke each when its child exits.");
    expired.revoke();
  }
}
