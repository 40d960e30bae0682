import { buffer } from "node:stream/consumers";
import { Argument, type Command } from "commander";
import { asLazyTools, ToolClient, type ToolList } from "../../../runtime/call/client.js";
import { printable } from "../../../runtime/text/printable.js";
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
      const args = await parseArguments(json, command);
      const client = new ToolClient(tools, { ...options, workspaceRoot: workspace, oneShot: true });
      printJson((await runCall(client, (callOptions) => client.answer(tool, args, callOptions))).dto);
    });
}

async function standardInput(): Promise<string> {
  const { decodeText } = await import("../../../runtime/text/decode.js");
  return decodeText(await buffer(process.stdin));
}

async function parseArguments(json: string, command: Command): Promise<object> {
  const isPiped = json === "-";
  const text = isPiped ? await standardInput() : json;
  try {
    return JSON.parse(text);
  } catch (error) {
    const remedy = isPiped ? "Pipe one JSON object." : "Put them in single quotes.";
    return command.error(printable(`error: the arguments are not JSON (${(error as Error).message}). ${remedy}`));
  }
}
