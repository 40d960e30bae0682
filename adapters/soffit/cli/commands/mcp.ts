import type { Command } from "commander";
import { workspaceOption } from "../../../hosts/cli/options.js";
import { thisPackage } from "../../../../runtime/system/package.js";
import { tools } from "../../tools.js";

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("serve every tool over MCP on standard input and output")
    .addOption(workspaceOption())
    .action(async ({ workspace }: { workspace?: string }) => {
      const { serveMcp } = await import("../../../hosts/mcp/server.js");
      await serveMcp(tools, { ...thisPackage, workspaceRoot: workspace });
    });
}
