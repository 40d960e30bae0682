import { hash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Approval } from "../../../../generated/ranking/types.js";
import { printable } from "../../../../runtime/text/printable.js";
import type { Environment, Session } from "../../../../runtime/system/session.js";
import { realWorkspace } from "../workspace-paths.js";
import { hostOf } from "./endpoint.js";
import { settings } from "./settings.js";
import { userFolder } from "./user-folder.js";

/** What the workspace's configuration asks its user to approve, if it asks for export at all. */
export function approvalWanted(session: Session): Approval | undefined {
  const { service, include } = session.use(settings);
  if (!service?.consented) return undefined;
  const workspace = session.use(realWorkspace).root;
  return { version: 1, workspace, include: [...new Set(include)].sort(), apiKeyEnv: service.apiKeyEnv };
}

/** What the user is asked to agree to. */
export function describeExport({ workspace, include, apiKeyEnv }: Approval, env: Environment): string {
  const roots = include.map((root) => (root === "." ? "the whole workspace" : JSON.stringify(root))).join(", ");
  return printable(
    [
      `Workspace: ${workspace}`,
      `Sent:      your task, and the paths and text of files in ${roots}`,
      `To:        ${hostOf(env) ?? "TYPESAFE_BASE_URL"}, with the value of ${apiKeyEnv} as the key, at your expense`,
      "Withheld:  secret files, and files in which a credential is recognised",
    ].join("\n"),
  );
}

/** Read afresh each time, so that approving and withdrawing reach a running session. */
export function isApproved(session: Session): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(readFileSync(approvalFile(session), "utf8")), approvalWanted(session));
  } catch {
    // Whatever keeps an approval from being read, half-written or absent, it is not one.
    return false;
  }
}

export function recordApproval(approval: Approval, session: Session): void {
  const file = approvalFile(session);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(file, `${JSON.stringify(approval, null, 2)}\n`, { mode: 0o600 });
}

export function withdrawApproval(session: Session): void {
  rmSync(approvalFile(session), { force: true });
}

export function approvalFile(session: Session): string {
  return join(userFolder("config", session), "approvals", `${hash("sha256", session.use(realWorkspace).root)}.json`);
}
