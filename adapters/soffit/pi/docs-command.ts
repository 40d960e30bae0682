import type { ExtensionAPI, ExtensionCommandContext } from "@earendil-works/pi-coding-agent";
import { printable } from "../../../runtime/text/printable.js";
import { type Progress, ToolFailure } from "../../../runtime/call/tool.js";
import type { Client } from "../client.js";
import type { Dialog } from "../../tools/unity-docs/configure.js";
import type { SessionClient } from "../../hosts/pi/session-client.js";

const STATUS = "unity-docs";
const [KEEP_GOING, CANCEL] = ["Hide this and keep building", "Cancel"];

type Handler = (client: Client, sourcePath: string | undefined, ctx: ExtensionCommandContext) => Promise<void>;

export function registerDocsCommands(pi: ExtensionAPI, client: SessionClient<Client>): void {
  const register = (name: string, description: string, handle: Handler): void =>
    pi.registerCommand(name, {
      description,
      async handler(args, ctx) {
        try {
          await handle(client.get(ctx), unquoted(args) || undefined, ctx);
        } catch (error) {
          // Without a screen a notice goes nowhere, while Pi prints what a command throws.
          if (!(error instanceof ToolFailure && ctx.hasUI)) throw error;
          ctx.ui.notify(printable(error.message), "error");
        }
      },
    });
  register("unity-docs-sync", "Build the docs that this Unity project lacks, its packages' included", sync);
  register(
    "unity-docs-configure",
    "Set up Unity's offline documentation. Takes its folder, or finds installed editors",
    configure,
  );
}

async function sync(client: Client, sourcePath: string | undefined, ctx: ExtensionCommandContext): Promise<void> {
  const { ui, hasUI } = ctx;
  const [cancelled, finished] = [new AbortController(), new AbortController()];
  let asking: Promise<unknown> | undefined;
  const onProgress = ({ message }: Progress): void => {
    ui.setStatus(STATUS, message);
    // Pi's Escape stops only the agent, so a command that takes long needs a dialog to be stopped by.
    asking ??= ui
      .select("Building the project's docs", [KEEP_GOING, CANCEL], { signal: finished.signal })
      .then((choice) => choice === CANCEL && cancelled.abort());
  };
  const answer = await client.answer("unity_docs_sync", { sourcePath }, { signal: cancelled.signal, onProgress });
  finished.abort();
  const { dto, report } = answer;
  if (hasUI) showOutcome(client, ui, report, !dto.ok ? "error" : dto.failed > 0 ? "warning" : "info");
  else if (!dto.ok || dto.failed > 0) throw new Error(report);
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
    { onProgress: ({ message }) => ui.setStatus(STATUS, message) },
  );
  showOutcome(client, ui, report, dto.ok ? "info" : "error");
  if (!dto.ok || client.session.closed) return;
  const info = await client.call("unity_docs_info", {});
  const lacksPackages = info.ok && info.docsets.some(({ needsSync }) => needsSync);
  if (
    lacksPackages &&
    (await ui.confirm("Build the docs of this project's packages too?", "/unity-docs-sync does the same later."))
  ) {
    await sync(client, undefined, ctx);
  }
}

function showOutcome(
  client: Client,
  ui: ExtensionCommandContext["ui"],
  report: string,
  level: "info" | "warning" | "error",
): void {
  // A session that ended meanwhile cancelled the build, and has no screen left to show it on.
  if (client.session.closed) return;
  ui.setStatus(STATUS, undefined);
  ui.notify(report, level);
}

/** File managers copy a path with quotes around it. */
function unquoted(text: string): string {
  return text.trim().replace(/^(["'])(.*)\1$/, "$2");
}
