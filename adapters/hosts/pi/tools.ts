import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { toolResultOf } from "../../../runtime/call/answer.js";
import { annotationsOf, listings } from "../../soffit/listings.js";
import { renderCall, renderResult } from "./render.js";
import type { SessionClient } from "./session-client.js";

export function registerTools(pi: ExtensionAPI, client: SessionClient): void {
  for (const listing of listings) {
    const { name, title } = listing;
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
        return toolResultOf(answer as never);
      },
      renderCall: (args, theme, context) => renderCall(listing, args, theme, context),
      renderResult: (result, options, theme, context) => renderResult(result, theme, { ...context, ...options }),
    });
  }
}
