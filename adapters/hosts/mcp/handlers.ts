import { ProtocolError, ProtocolErrorCode, Server, type ServerContext, type Tool } from "@modelcontextprotocol/server";
import { ceilings } from "../../../generated/runtime/ceilings.js";
import type { LazyTool } from "../../../runtime/call/client.js";
import type { Progress } from "../../../runtime/call/tool.js";
import { annotationsOf, type Conditions, findUnmet, offeredSchema } from "../listing.js";
import { preloadTools } from "../preload.js";
import type { RootedClient } from "./rooted-client.js";
import { embeddedRoots, requestedRoots } from "./roots.js";

export interface ServerOptions {
  /** The server's name and version, as clients show them. */
  name?: string;
  version?: string;
  /** Also sends each DTO and output schema. Most clients then give the model the DTO in place of the report. */
  structured?: boolean;
  /** Leaves tools and arguments off the list while they do not apply. They can still be called. */
  offerWhen?: Conditions;
}

/**
 * The server of one connection. It is the SDK's low-level one: the call path checks arguments and answers itself,
 * and the list depends on a root that is known only after the connection is made.
 */
export function createServer(
  tools: LazyTool[],
  client: RootedClient,
  era: "legacy" | "modern",
  { name = "tools", version = "0.0.0", structured = false, offerWhen = {} }: ServerOptions,
): Server {
  const server = new Server({ name, version }, { capabilities: { tools: { listChanged: true } } });

  let unmetWhenListed: string | undefined;
  let checkedAt = 0;
  const checkConditions = (): Promise<string[]> => {
    checkedAt = performance.now();
    return findUnmet(offerWhen, client.current.session);
  };
  const announceChange = async (): Promise<void> => {
    if (unmetWhenListed === undefined || (await checkConditions()).join() === unmetWhenListed) return;
    unmetWhenListed = undefined;
    await server.sendToolListChanged().catch(ignoreClosedConnection);
  };
  const roots =
    era === "legacy" ? requestedRoots(server, client, announceChange) : embeddedRoots(client, announceChange);

  server.setRequestHandler("tools/list", async () => {
    await roots.beforeList();
    const unmet = await checkConditions();
    unmetWhenListed = unmet.join();
    const offered = tools.filter((tool) => !unmet.includes(tool.name));
    void preloadTools(offered, client.current);
    return { tools: offered.map((tool) => describe(tool, unmet, structured)) };
  });

  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const tool = tools.find((candidate) => candidate.name === params.name);
    if (!tool) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no tool "${params.name}".`);
    const question = await roots.beforeCall(mcpReq);
    if (question) return question;

    const options = { signal: mcpReq.signal, onProgress: progressSender(mcpReq) };
    const { dto, report } = await client.current.answer(tool.name, params.arguments ?? {}, options);
    if (!tool.listing.readOnly) await announceChange();
    else if (performance.now() - checkedAt > ceilings.toolListMs) setImmediate(announceChange);
    return {
      content: [{ type: "text", text: report }],
      isError: !dto.ok,
      ...(structured && { structuredContent: dto }),
    };
  });
  return server;
}

function describe(tool: LazyTool, unmet: string[], structured: boolean): Tool {
  const { title, description, outputSchema } = tool.listing;
  return {
    name: tool.name,
    title,
    description,
    inputSchema: offeredSchema(tool, unmet) as Tool["inputSchema"],
    ...(structured && { outputSchema }),
    annotations: annotationsOf(tool.listing),
  };
}

function progressSender(request: ServerContext["mcpReq"]): ((progress: Progress) => void) | undefined {
  const progressToken = request._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  // MCP requires a figure that always rises, while a tool's `done` starts anew with each stage.
  let progress = 0;
  return ({ message }) => {
    const params = { progressToken, progress: ++progress, message };
    request.notify({ method: "notifications/progress", params }).catch(ignoreClosedConnection);
  };
}

/** A notification fails only when the client has left. */
function ignoreClosedConnection(): void {}
