import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { createClient } from "../client.js";
import { conditions } from "../conditions.js";
import { tools } from "../tools.js";
import { registerApprovalDialog } from "./approval-dialog.js";
import { registerChildren } from "./children.js";
import { registerD9Command } from "./d9-command.js";
import { registerDocsCommands } from "./docs-command.js";
import { offeredFilterProviders } from "./filter-providers.js";
import { registerRankingHooks } from "./ranking-hooks.js";
import { SessionClient } from "../../hosts/pi/session-client.js";
import { trackTask } from "./task.js";
import { registerTools } from "../../hosts/pi/tools.js";

export default function soffit(pi: ExtensionAPI): void {
  const filterProviders = offeredFilterProviders(pi);
  const client = new SessionClient(pi, (ctx) =>
    createClient({ workspaceRoot: ctx.cwd, sessionId: ctx.sessionManager.getSessionId(), filterProviders }),
  );
  registerTools(pi, tools, { client, offerWhen: conditions });
  registerDocsCommands(pi, client);
  trackTask(pi, client);
  registerRankingHooks(pi, client);
  registerApprovalDialog(pi, client);
  registerChildren(pi, client);
  registerD9Command(pi, client);
}
