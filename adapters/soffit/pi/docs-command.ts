import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { printable } from "../../../runtime/text/printable.js";
import { ToolFailure } from "../../../runtime/call/tool.js";
import type { Client } from "../client.js";
import type { Dialog } from "../../tools/unity-docs/configure.js";
import type { SessionClient } from "../../hosts/pi/session-client.js";

const COMMAND = "unity-docs-configure";

export function registerDocsCommand(pi: ExtensionAPI, client: SessionClient<Client>): void {
  pi.registerCommand(COMMAND, {
    description: "Set up Unity's offline documentation. Takes its folder, or finds installed editors",
    async handler(args, ctx) {
      try {
        await configure(client.get(ctx), unquoted(args) || undefined, ctx);
      } catch (error) {
        // Without a screen a notice goes nowhere, while Pi prints what a command throws.
        if (!(error instanceof ToolFailure && ctx.hasUI)) throw error;
        ctx.ui.notify(printable(error.message), "error");
      }
    },
  });
}

async function configure(client: Client, sourcePath: string | undefined, ctx: ExtensionCommandContext): Promise<void> {
  const { ui, hasUI } = ctx;
  const dialog: Dialog = {
    choose: (question, options) => ui.select(question, options),
    async ask(question, suggestion) {
      const answer = await ui.input(suggestion ? `${question} (Enter for ${suggestion})` : question);
      return answer && unquoted(answer);
    },
  };
  const { configureDocs } = await import("../../tools/unity-docs/configure.js");
  const plan = await configureDocs(client.session, { sourcePath }, hasUI ? dialog : undefined);
  if (!plan || !hasUI) return;

  if (!(await ui.confirm(`Build the docs of Unity ${plan.version} now?`, `This writes ${plan.dbPath}`))) {
    return ui.notify("Configured. Ask the agent to build the docs, or run `soffit docs build`.");
  }
  const { dto, report } = await client.answer(
    "unity_docs_build_database",
    { sourcePath: plan.sourcePath, version: plan.version, force: true },
    { onProgress: ({ message }) => ui.setStatus(COMMAND, message) },
  );
  // A session that ended meanwhile cancelled the build, and took its screen with it.
  if (client.session.closed) return;
  ui.setStatus(COMMAND, undefined);
  ui.notify(report, dto.ok ? "info" : "error");
}

/** File managers copy a path with quotes around it. */
function unquoted(text: string): string {
  return text.trim().replace(/^(["'])(.*)\1$/, "$2");
}
