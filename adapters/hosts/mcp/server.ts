import { Console } from "node:console";
import { once } from "node:events";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { asLazyTools, type ToolList } from "../../../runtime/call/client.js";
import type { SessionOptions } from "../../../runtime/system/session.js";
import { STOP_SIGNALS } from "../stop-signals.js";
import { createServer, type ServerOptions } from "./handlers.js";
import { RootedClient } from "./rooted-client.js";

export interface McpOptions extends ServerOptions, Pick<SessionOptions, "env"> {
  /** The folder that tools work in. Default: the MCP client's root if it offers one, else the working directory. */
  workspaceRoot?: string | undefined;
}

/** Serves `tools` on standard input and output, until the client hangs up or the process is told to stop. */
export async function serveMcp(tools: ToolList, { workspaceRoot, env, ...options }: McpOptions = {}): Promise<void> {
  // Standard output carries the protocol, which a line that a handler logs would break.
  Object.assign(console, new Console(process.stderr));
  const client = new RootedClient(tools, { workspaceRoot, env });
  const connection = serveStdio(({ era }) => createServer(asLazyTools(tools), client, era, options));
  const stopped = new AbortController();
  const stop = (): void => stopped.abort();
  process.stdin.once("end", stop).once("close", stop);
  process.stdout.once("error", stop);
  for (const name of STOP_SIGNALS) process.on(name, stop);
  await once(stopped.signal, "abort");

  await client.close();
  await connection.close();
  // Only now, so that a second signal cannot end the process before its files are removed.
  for (const name of STOP_SIGNALS) process.off(name, stop);
}
