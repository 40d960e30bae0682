import { hash } from "node:crypto";
import {
  closeSync,
  fdatasync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Session } from "../../../../runtime/system/session.js";
import { realWorkspace } from "../workspace-paths.js";
import { scratch } from "../scratch.js";
import { settings } from "../setup/settings.js";
import { userFolder } from "../setup/user-folder.js";
import type { Unscored } from "./outcome.js";

export interface BudgetOptions {
  /** Clients with the same id and workspace share one budget of remote calls, even across a crash. */
  sessionId?: string;
}

const flush = promisify(fdatasync);
const BUDGET_SPENT: Unscored = { reason: "not_evaluated", cause: "call_budget" };

/**
 * Records one call before it is made, or says why it may not be.
 * The ledger holds a byte for each call. Appends are atomic, so processes that share a session need no lock.
 */
export async function reserveCall(session: Session): Promise<Unscored | undefined> {
  const { maxCallsPerSession } = session.use(settings).limits;
  let ledger: number | undefined;
  try {
    ledger = openSync(session.use(ledgerFile).path, "a", 0o600);
    if (fstatSync(ledger).size >= maxCallsPerSession) return BUDGET_SPENT;
    writeSync(ledger, ".");
    if (fstatSync(ledger).size > maxCallsPerSession) return BUDGET_SPENT;
    await flush(ledger);
    return undefined;
  } catch {
    return { reason: "unavailable", cause: "ledger" };
  } finally {
    if (ledger !== undefined) closeSync(ledger);
  }
}

/** A session without a name cannot be resumed, so its ledger need not outlive it. */
function ledgerFile(session: Session): { path: string } {
  const { sessionId: id }: BudgetOptions = session.options;
  if (id === undefined) return { path: join(session.use(scratch).path, "calls") };
  const name = hash("sha256", JSON.stringify([session.use(realWorkspace).root, id]));
  const folder = join(userFolder("state", session), "calls-v1");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const other of readdirSync(folder)) if (other !== name) removeIfExpired(join(folder, other));
  return { path: join(folder, name) };
}

function removeIfExpired(ledger: string): void {
  try {
    if (Date.now() - statSync(ledger).mtimeMs > ceilings.ledgerSeconds * 1000) rmSync(ledger);
  } catch {
    // Another session was first, or it is no ledger. Neither is a reason to refuse a call.
  }
}
