import { buffer } from "node:stream/consumers";
import { Argument, type Command } from "commander";
import { asLazyTools, ToolClient, type ToolList } from "../../../runtime/call/client.js";
import { workspaceOption } from "./options.js";
import { printJson, runCall } from "./terminal.js";

/** Adds `call TOOL JSON`, and returns it. `options` go to the client. */
export function addCallCommand(program: Command, tools: ToolList, options?: object): Command {
  return program
    .command("call")
    .description("call any tool with JSON arguments and print its DTO")
    .addArgument(new Argument("<tool>", "the tool's name").choices(asLazyTools(tools).map(({ name }) => name)))
    .argument("[json]", "its arguments, or - to read them from standard input", "{}")
    .addOption(workspaceOption())
    .action(async (tool: string, json: string, { workspace }: { workspace?: string }, command: Command) => {
      const args = parseArguments(json === "-" ? await standardInput() : json, command);
      const client = new ToolClient(tools, { ...options, workspaceRoot: workspace, oneShot: true });
      printJson((await runCall(client, (callOptions) => client.answer(tool, args, callOptions))).dto);
    });
}

async function standardInput(): Promise<string> {
  const { decodeText } = await import("../../../runtime/text/decode.js");
  return decodeText(await buffer(process.stdin));
}

function parseArguments(json: string, command: Command): object {
  try {
    return JSON.parse(json);
  } catch (error) {
    return command.error(`error: the arguments are not JSON (${(error as Error).message}). Put them in single quotes.`);
  }
}
