import type { Command } from "commander";
import { workspaceOption } from "../../../hosts/cli/options.js";

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("serve every tool over MCP on standard input and output")
    .addOption(workspaceOption())
    .action(async ({ workspace }: { workspace?: string }) => {
      const { serve } = await import("../../../hosts/mcp/server.js");
      await serve({ workspaceRoot: workspace });
    });
}
