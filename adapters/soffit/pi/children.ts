import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import type { LeaseTerms } from "../../../generated/ranking/types.js";
import { isChild } from "../../tools/ranking/setup/assignment.js";
import type { Client } from "../client.js";
import type { ChildLease } from "../../tools/ranking/broker/delegate.js";
import type { SessionClient } from "../../hosts/pi/session-client.js";

/** What another extension emits as `soffit:lease` to start a child. `reply` is called before `emit` returns. */
interface LeaseEvent {
  ctx: ExtensionContext;
  terms?: LeaseTerms;
  reply(lease: Promise<ChildLease>): void;
}

/** Lets child agents rank files through this session and, in a child, uses the parent's ranking. */
export function registerChildren(pi: ExtensionAPI, client: SessionClient<Client>): void {
  pi.events.on("soffit:lease", (event) => {
    const { ctx, terms, reply } = event as LeaseEvent;
    reply(client.get(ctx).leaseChild(terms));
  });
  if (!isChild(process.env)) return;

  pi.on("session_start", () => {
    pi.setActiveTools(pi.getActiveTools().filter((name) => name !== "ask_system1_files"));
  });

  let clientWithContext: Client | undefined;
  pi.on("before_agent_start", async (_event, ctx) => {
    if (clientWithContext === client.get(ctx)) return undefined;
    clientWithContext = client.get(ctx);
    const { startingContext } = await import("../../tools/ranking/broker/context.js");
    const content = await startingContext(clientWithContext.session, ctx.signal);
    return { message: { customType: "file-discovery", content, display: true } };
  });
}
