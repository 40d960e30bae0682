import { printable } from "../../../runtime/text/printable.js";
import { ToolFailure } from "../../../runtime/call/tool.js";
import { configureDocs, type Dialog } from "../../tools/unity-docs/configure.js";
import { ask } from "../../hosts/cli/ask.js";
import { EXIT, printAnswer } from "../../hosts/cli/terminal.js";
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
    process.stderr.write(printable(options.map((option, index) => `${index + 1}. ${option}\n`).join("")));
    const answer = await ask(question, "1");
    if (answer === undefined) return undefined;
    return options[Number(answer || 1) - 1] ?? terminalDialog.choose(question, options);
  },
};

/** `soffit docs configure`. It asks only where someone can answer. */
export async function configure({ source: sourcePath, version, dbDir, yes, json }: ConfigureFlags): Promise<void> {
  const dialog = yes || !process.stdin.isTTY ? undefined : terminalDialog;
  try {
    const plan = await withClient(({ session }) => configureDocs(session, { sourcePath, version, dbDir }, dialog));
    if (!plan) throw new ToolFailure("cancelled", "Nothing was changed.");
    const report = `Unity ${plan.version} is configured. \`soffit docs build\` indexes ${plan.sourcePath} into ${plan.dbPath}.`;
    printAnswer({ dto: { ok: true, ...plan }, report: printable(report) }, { json });
  } catch (error) {
    if (!(error instanceof ToolFailure)) throw error;
    const { code, message } = error;
    const dto = { ok: false, error: { code, message } };
    printAnswer({ dto, report: printable(`${code}: ${message}`) }, { json });
    process.exitCode = EXIT.failure;
  }
}
