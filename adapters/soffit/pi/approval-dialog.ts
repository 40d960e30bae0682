import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { Client } from "../client.js";
import type { SessionClient } from "../../hosts/pi/session-client.js";

/** Asks once a session, before the agent starts, if the user's approval is all that export lacks. */
export function registerApprovalDialog(pi: ExtensionAPI, client: SessionClient<Client>): void {
  let asked: Client | undefined;
  pi.on("before_agent_start", async (_event, ctx) => {
    if (!ctx.hasUI || asked === client.get(ctx)) return;
    asked = client.get(ctx);
    const { session } = asked;
    const { approvalWanted, describeExport, recordApproval } = await import("../../tools/ranking/setup/approval.js");
    const { chooseEvaluator } = await import("../../tools/ranking/setup/activation.js");
    const approval = approvalWanted(session);
    if (!approval || chooseEvaluator(session).missing?.join() !== "approval") return;

    if (await ctx.ui.confirm("Send files to System 1 for ranking?", describeExport(approval, session.env))) {
      recordApproval(approval, session);
    } else ctx.ui.notify("Files are ranked on this machine. `soffit approve` changes that.");
  });
}
