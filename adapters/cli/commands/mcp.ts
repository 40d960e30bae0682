import type { Command } from "commander";

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("serve every tool over MCP on standard input and output")
    .option("--workspace <dir>", "the folder that the tools work in (default: the working directory)")
    .action(async ({ workspace }: { workspace?: string }) => {
      const { serve } = await import("../../mcp/server.js");
      await serve({ workspaceRoot: workspace });
    });
}
