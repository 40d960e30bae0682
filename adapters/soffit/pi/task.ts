import type { ExtensionAPI, ExtensionContext, MessageEndEvent } from "@earendil-works/pi-coding-agent";
import { Conversation } from "./conversation.js";
import type { Client } from "../client.js";
import type { SessionClient } from "../../hosts/pi/session-client.js";

type Message = MessageEndEvent["message"];

/** Keeps the client's task in step with the conversation, also after a resume or a jump in the session's tree. */
export function trackTask(pi: ExtensionAPI, client: SessionClient<Client>): void {
  let conversation = new Conversation();
  let midRun = false;

  // A message counts when it reaches the model, not when it is typed: a queued one is not the task yet.
  const onMessage = (message: Message, ctx: ExtensionContext): void => {
    if (message.role === "assistant") midRun = message.stopReason === "toolUse";
    if (message.role !== "user") return;
    const change = conversation.addMessage(textOf(message), midRun);
    if (change) client.get(ctx).setTask(change.task, change);
  };

  const replay = (_event: unknown, ctx: ExtensionContext): void => {
    conversation = new Conversation();
    midRun = false;
    for (const entry of ctx.sessionManager.getBranch()) if (entry.type === "message") onMessage(entry.message, ctx);
  };

  pi.on("session_start", replay);
  pi.on("session_tree", replay);
  pi.on("agent_end", () => {
    midRun = false;
  });
  pi.on("message_end", ({ message }, ctx) => onMessage(message, ctx));
}

function textOf({ content }: Extract<Message, { role: "user" }>): string {
  if (typeof content === "string") return content;
  return content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
}
