import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { adviceOn, snapshotSettings } from "../../tools/ranking/hook/entry.js";
import type { Client } from "../client.js";
import type { SessionClient } from "../../hosts/pi/session-client.js";

/** Adds ranked advice to the results of find, ls and grep, and changes nothing that was in them. */
export function registerRankingHooks(pi: ExtensionAPI, client: SessionClient<Client>): void {
  pi.on("session_start", (_event, ctx) => snapshotSettings(client.get(ctx).session));
  pi.on("tool_result", async (event, ctx) => {
    const { toolName, input, content, structuredContent } = event;
    if (toolName !== "find" && toolName !== "ls" && toolName !== "grep") return undefined;
    // A script parses what its calls return, and would fail on added text.
    if (event.isError || event.parentToolCallId) return undefined;

    const details: unknown = event.details ?? {};
    // Another extension may have put there something that cannot take a key.
    const record = typeof details === "object" && !Array.isArray(details) ? details : undefined;
    const advice = await adviceOn(
      {
        tool: toolName,
        input,
        blocks: content.flatMap((part) => (part.type === "text" ? [part.text] : [])),
        details: record ?? {},
        signal: ctx.signal ?? new AbortController().signal,
      },
      client.get(ctx).session,
    );
    if (!advice) return undefined;
    return {
      ...(record && { details: { ...record, fileDiscovery: advice.outcome } }),
      // Pi drops the structured content of a patched result unless it is handed back.
      ...(advice.text && { content: [...content, { type: "text", text: advice.text }], structuredContent }),
    };
  });
}
