import { Client as Client2 } from "@modelcontextprotocol/client";
import { StdioClientTransport as Transport2 } from "@modelcontextprotocol/client/stdio";
import { Client as Client1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as Transport1 } from "@modelcontextprotocol/sdk/client/stdio.js";
import { CLI } from "./cli.js";

const GENERATIONS = { "1.x": [Client1, Transport1], "2.x": [Client2, Transport2] };

export const MCP_CLIENTS = Object.keys(GENERATIONS);

/** Starts `soffit mcp` under an official client, which checks each result against the schema that was listed. */
export async function connectMcp(generation: string, cwd: string, env: object) {
  const [Client, Transport] = GENERATIONS[generation];
  const client = new Client({ name: "test", version: "1" });
  const transport = new Transport({ command: process.execPath, args: [CLI, "mcp"], cwd, env });
  await client.connect(transport);
  const { tools } = await client.listTools();
  return {
    tools,
    pid: transport.pid,
    call: (request: object, options?: object) =>
      generation === "1.x" ? client.callTool(request, undefined, options) : client.callTool(request, options),
    close: () => client.close(),
  };
}
