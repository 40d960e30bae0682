import { printable } from "../../../runtime/text/printable.js";
import { ToolFailure } from "../../../runtime/call/tool.js";
import type { Session } from "../../../runtime/system/session.js";
import { removeDocset } from "../../tools/unity-docs/remove.js";
import { configureDocs, type Dialog } from "../../tools/unity-docs/configure.js";
import { ask } from "../../hosts/cli/ask.js";
import { EXIT, printAnswer, printLines } from "../../hosts/cli/terminal.js";
import { withClient } from "./run.js";

interface ConfigureFlags {
  source?: string;
  version?: string;
  dbDir?: string;
  yes?: boolean;
  json?: boolean;
}

const terminalDialog: Dialog = {
  ask,
  async choose(question, options) {
    printLines(
      process.stderr,
      options.map((option, index) => `${index + 1}. ${option}`),
    );
    const answer = await ask(question, "1");
    if (answer === undefined) return undefined;
    return options[Number(answer || 1) - 1] ?? terminalDialog.choose(question, options);
  },
};

/** `soffit docs configure`. It asks only where someone can answer. */
export function configure({ source: sourcePath, version, dbDir, yes, json }: ConfigureFlags): Promise<void> {
  const dialog = yes || !process.stdin.isTTY ? undefined : terminalDialog;
  return printOutcome(json, async (session) => {
    const plan = await configureDocs(session, { sourcePath, version, dbDir }, dialog);
    if (!plan) throw new ToolFailure("cancelled", "Nothing was changed.");
    const report = `Unity ${plan.version} is configured. \`soffit docs build\` indexes ${plan.sourcePath} into ${plan.dbPath}.`;
    return { facts: plan, report };
  });
}

/** `soffit docs remove`. It is no tool, so that no agent deletes what took a download to build. */
export function remove(name: string, { json }: { json?: boolean }): Promise<void> {
  return printOutcome(json, async (session) => {
    const removed = await removeDocset(session, name);
    const file = removed.deleted ? `deleted ${removed.dbPath}` : "deleted no file";
    return { facts: removed, report: `Removed ${removed.docsetId}, and ${file}.` };
  });
}

async function printOutcome(
  json: boolean | undefined,
  work: (session: Session) => Promise<{ facts: object; report: string }>,
): Promise<void> {
  try {
    const { facts, report } = await withClient(({ session }) => work(session));
    printAnswer({ dto: { ok: true, ...facts }, report: printable(report) }, { json });
  } catch (error) {
    if (!(error instanceof ToolFailure)) throw error;
    const { code, message } = error;
    const dto = { ok: false, error: { code, message } };
    printAnswer({ dto, report: printable(`${code}: ${message}`) }, { json });
    process.exitCode = EXIT.failure;
  }
}
