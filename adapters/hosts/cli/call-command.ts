import { buffer } from "node:stream/consumers";
import { Argument, type Command } from "commander";
import { type ToolName, tools } from "../../soffit/tools.js";
import { printJson, runTool } from "./terminal.js";

export function addCallCommand(program: Command): void {
  program
    .command("call")
    .description("call any tool with JSON arguments and print its DTO")
    .addArgument(new Argument("<tool>", "the tool's name").choices(Object.keys(tools)))
    .argument("[json]", "its arguments, or - to read them from standard input", "{}")
    .addHelpText(
      "after",
      `\nExample:\n  soffit call discover_candidate_files '{"queries":[{"pattern":"TODO","mode":"literal"}]}'`,
    )
    .action(async (tool: ToolName, json: string, _options: object, command: Command) => {
      const text = json === "-" ? await standardInput() : json;
      printJson((await runTool(tool, parseArguments(text, command), { inlineRows: true })).dto);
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
