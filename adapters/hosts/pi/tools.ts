import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { toolResultOf } from "../../../runtime/call/answer.js";
import { ToolClient, type ToolList } from "../../../runtime/call/client.js";
import { annotationsOf } from "../listing.js";
import { renderCall, renderResult } from "./render.js";
import { SessionClient } from "./session-client.js";

export interface PiOptions {
  /** For an extension whose own hooks and commands share the tools' client. */
  client?: SessionClient<ToolClient>;
}

export function registerTools(pi: ExtensionAPI, tools: ToolList, options: PiOptions = {}): void {
  const client = options.client ?? new SessionClient(pi, (ctx) => new ToolClient(tools, { workspaceRoot: ctx.cwd }));
  for (const { name, listing } of tools) {
    const { title } = listing;
    pi.registerTool({
      name,
      label: title,
      description: listing.description,
      promptSnippet: title,
      parameters: listing.inputSchema,
      outputSchema: listing.outputSchema,
      annotations: annotationsOf(listing),
      async execute(_toolCallId, args, signal, onUpdate, ctx) {
        const answer = await client.get(ctx).answer(name, args as object, {
          signal,
          onProgress: ({ message }) =>
            onUpdate?.({ content: [{ type: "text", text: message }], details: { summary: message } }),
        });
        return toolResultOf(answer);
      },
      renderCall: (args, theme, context) => renderCall(listing, args, theme, context),
      renderResult: (result, options, theme, context) => renderResult(result, theme, { ...context, ...options }),
    });
  }
}
