import type { Answer } from "../../../runtime/call/answer.js";
import { runCall, runInterruptibly } from "../../hosts/cli/terminal.js";
import { type Client, type ClientOptions, createClient } from "../client.js";
import type { ToolInput, ToolName, ToolOutput } from "../tools.js";

/** Runs `work` with a client that is closed afterwards, and a signal that Ctrl-C fires. */
export function withClient<Value>(
  work: (client: Client, signal: AbortSignal) => Promise<Value>,
  options?: ClientOptions,
): Promise<Value> {
  const client = createClient({ ...options, oneShot: true });
  return runInterruptibly(client, (signal) => work(client, signal));
}

/** Calls one tool, and sets the exit code from its DTO. */
export function runTool<Name extends ToolName>(
  name: Name,
  args: ToolInput<Name>,
  { progress, ...options }: ClientOptions & { progress?: boolean } = {},
): Promise<Answer<ToolOutput<Name>>> {
  const client = createClient({ ...options, oneShot: true });
  return runCall(client, (callOptions) => client.answer(name, args, callOptions), progress);
}
