import type { ExtensionAPI, ExtensionContext, ToolDefinition } from "@earendil-works/pi-coding-agent";
import { toolResultOf } from "../../../runtime/call/answer.js";
import { asLazyTools, type LazyTool, ToolClient, type ToolList } from "../../../runtime/call/client.js";
import { annotationsOf, type Conditions, findUnmet, offeredSchema } from "../listing.js";
import { preloadTools } from "../preload.js";
import { renderCall, renderResult } from "./render.js";
import { SessionClient } from "./session-client.js";

export interface PiOptions {
  /** Keeps tools and arguments out of the prompt until they apply. A tool that `--tools` names is always there. */
  offerWhen?: Conditions;
  /** For an extension whose own hooks and commands share the tools' client. */
  client?: SessionClient<ToolClient>;
}

/** Adds `tools` to Pi. The model reads each call's report, and a script gets its DTO. */
export function registerTools(pi: ExtensionAPI, list: ToolList, options: PiOptions = {}): void {
  const tools = asLazyTools(list);
  const { offerWhen = {} } = options;
  const client = options.client ?? new SessionClient(pi, (ctx) => new ToolClient(tools, { workspaceRoot: ctx.cwd }));

  // Pi activates a tool that is registered again with `defaultActive`, unless the user excluded it.
  const register = (tool: LazyTool, unmet: string[]): void =>
    pi.registerTool({
      ...definitionOf(tool, unmet),
      async execute(_toolCallId, args, signal, onUpdate, ctx) {
        const answer = await client.get(ctx).answer(tool.name, args as object, {
          signal,
          onProgress: ({ message }) =>
            onUpdate?.({ content: [{ type: "text", text: message }], details: { summary: message } }),
        });
        return toolResultOf(answer);
      },
    });

  let unmet = Object.keys(offerWhen);
  for (const tool of tools) register(tool, unmet);

  let isFirstTurn = true;
  pi.on("turn_start", (_event, ctx) => {
    if (!isFirstTurn) return;
    isFirstTurn = false;
    const active = pi.getActiveTools();
    const offered = tools.filter(({ name }) => active.includes(name));
    void preloadTools(offered, client.get(ctx));
  });

  // The model takes longer to write a call's arguments than the tool takes to load.
  pi.on("message_update", ({ assistantMessageEvent: event }, ctx) => {
    const part = event.type === "toolcall_start" ? event.partial.content[event.contentIndex] : undefined;
    if (part?.type !== "toolCall" || !tools.some(({ name }) => name === part.name)) return;
    void client.get(ctx).preload(part.name);
  });

  // Nothing is withdrawn once offered: earlier turns may have used it.
  const offerMore = async (_event: unknown, ctx: ExtensionContext): Promise<void> => {
    const open = Object.fromEntries(Object.entries(offerWhen).filter(([key]) => unmet.includes(key)));
    const stillUnmet = await findUnmet(open, client.get(ctx).session);
    const met = unmet.filter((key) => !stillUnmet.includes(key));
    unmet = unmet.filter((key) => !met.includes(key));
    for (const tool of tools) if (met.some((key) => key.split(".")[0] === tool.name)) register(tool, unmet);
  };
  if (unmet.length === 0) return;
  pi.on("session_start", offerMore);
  pi.on("before_agent_start", offerMore);
  // Any tool can make a condition true, the shell too. Pi reads its list of tools again before the next turn.
  pi.on("tool_execution_end", offerMore);
}

function definitionOf(tool: LazyTool, unmet: string[]): Omit<ToolDefinition, "execute"> {
  const { name, listing } = tool;
  return {
    name,
    label: listing.title,
    description: listing.description,
    promptSnippet: listing.title,
    parameters: offeredSchema(tool, unmet),
    prepareArguments: listing.dropUnset,
    outputSchema: listing.outputSchema,
    annotations: annotationsOf(listing),
    defaultActive: !unmet.includes(name),
    renderCall: (args, theme, context) => renderCall(listing, args, theme, context),
    renderResult: (result, options, theme, context) => renderResult(result, theme, { ...context, ...options }),
  };
}
