import { Client as Client2 } from "@modelcontextprotocol/client";
import { StdioClientTransport as Transport2 } from "@modelcontextprotocol/client/stdio";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as Transport1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { ListRootsRequestSchema, ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { CLI } from "./cli.js";

const GENERATIONS = {
  "1.x": [Client1, Transport1],
  "2.x": [Client2, Transport2],
  "2.x, protocol 2026": [Client2, Transport2, { versionNegotiation: { mode: { pin: "2026-07-28" } } }],
};

export const MCP_CLIENTS = Object.keys(GENERATIONS);

/** Starts `soffit mcp` under an official client, which checks each result against the schema that was listed. */
export async function connectMcp(
  generation: string,
  cwd: string,
  env: object,
  { command = [CLI, "mcp"], flags = [], roots } = {},
) {
  const [Client, Transport, options] = GENERATIONS[generation];
  const client = new Client(
    { name: "test", version: "1" },
    { ...options, capabilities: roots ? { roots: { listChanged: true } } : {} },
  );
  const on = (method: string, schema: object) => (generation === "1.x" ? schema : method);
  if (roots) client.setRequestHandler(on("roots/list", ListRootsRequestSchema), async () => ({ roots: await roots() }));
  const listChanges = [];
  client.setNotificationHandler(on("notifications/tools/list_changed", ToolListChangedNotificationSchema), (change) => {
    listChanges.push(change);
  });
  const transport = new Transport({ command: process.execPath, args: [...command, ...flags], cwd, env });
  await client.connect(transport);
  const { tools } = await client.listTools();
  return {
    tools,
    client,
    listChanges,
    pid: transport.pid,
    call: (request: object, options?: object) =>
      generation === "1.x" ? client.callTool(request, undefined, options) : client.callTool(request, options),
    close: () => client.close(),
  };
}
