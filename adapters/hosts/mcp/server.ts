import { fromJsonSchema, type jsonSchemaValidator, McpServer, type ServerContext } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { toolResultOf } from "../../../runtime/call/answer.js";
import { ToolClient, type ToolList } from "../../../runtime/call/client.js";
import type { SessionOptions } from "../../../runtime/system/session.js";
import type { Progress } from "../../../runtime/call/tool.js";
import { annotationsOf } from "../listing.js";

/** The call path checks both ways itself, and answers bad arguments with a DTO where the server would give bare text. */
const checkedByTheTool: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

/** Serves until the client hangs up or the process is told to stop. */
export async function serveMcp(
  tools: ToolList,
  { name, version, ...options }: SessionOptions & { name: string; version: string },
): Promise<void> {
  const client = new ToolClient(tools, options);
  const connection = serveStdio(() => createServer(tools, client, { name, version }));
  await new Promise((resolve) => {
    process.stdin.once("end", resolve).once("close", resolve);
    process.once("SIGINT", resolve).once("SIGTERM", resolve);
  });
  await client.close();
  await connection.close();
}

function createServer(tools: ToolList, client: ToolClient, info: { name: string; version: string }): McpServer {
  const server = new McpServer(info);
  for (const { name, listing } of tools) {
    const { title, description } = listing;
    const inputSchema = fromJsonSchema<object>(listing.inputSchema, checkedByTheTool);
    const outputSchema = fromJsonSchema(listing.outputSchema, checkedByTheTool);
    server.registerTool(
      name,
      { title, description, inputSchema, outputSchema, annotations: annotationsOf(listing) },
      async (args, { mcpReq }) => {
        const answer = await client.answer(name, args, { signal: mcpReq.signal, onProgress: progressSender(mcpReq) });
        const { content, structuredContent, isError } = toolResultOf(answer);
        return { content, structuredContent: { ...structuredContent }, isError };
      },
    );
  }
  return server;
}

function progressSender(request: ServerContext["mcpReq"]): ((progress: Progress) => void) | undefined {
  const progressToken = request._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  // MCP requires a figure that always rises, while a tool's `done` starts anew with each stage.
  let progress = 0;
  return ({ message }) => {
    const params = { progressToken, progress: ++progress, message };
    request.notify({ method: "notifications/progress", params }).catch(() => {}); // A client that has left needs no news.
  };
}
