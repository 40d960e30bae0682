import { type Command, InvalidArgumentError } from "commander";
import { thisPackage } from "../../../../runtime/system/package.js";
import { commaList, workspaceOption } from "../../../hosts/cli/options.js";
import { tools } from "../../tools.js";

interface McpFlags {
  workspace?: string;
  tools?: string[];
  structured?: boolean;
}

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("serve the tools over MCP on standard input and output")
    .addOption(workspaceOption("the client's root, else the working directory"))
    .option(
      "--tools <names>",
      "serve just these, by commas; a name may end in * (default: those that apply)",
      toolNames,
    )
    .option("--structured", "send each DTO and output schema too, for clients that are programs")
    .action(async ({ workspace, tools: chosen, structured }: McpFlags) => {
      const { serveMcp } = await import("../../../hosts/mcp/server.js");
      const { argumentConditions, conditions } = await import("../../conditions.js");
      await serveMcp(chosen ? tools.filter(({ name }) => chosen.includes(name)) : tools, {
        name: thisPackage.name,
        version: thisPackage.version,
        workspaceRoot: workspace,
        structured,
        offerWhen: chosen ? argumentConditions : conditions,
      });
    });
}

function toolNames(list: string, earlier: string[] = []): string[] {
  const names = tools.map(({ name }) => name);
  const chosen = commaList(list).flatMap((given) => {
    const matches = names.filter((name) =>
      given.endsWith("*") ? name.startsWith(given.slice(0, -1)) : name === given,
    );
    if (matches.length === 0)
      throw new InvalidArgumentError(`"${given}" is no tool. The tools are ${names.join(", ")}.`);
    return matches;
  });
  return [...earlier, ...chosen];
}
