import type { Command } from "commander";
import { printable } from "../../../../runtime/text/printable.js";
import type { Session } from "../../../../runtime/system/session.js";
import { ask } from "../../../hosts/cli/ask.js";
import { workspaceOption } from "../../../hosts/cli/options.js";
import { EXIT, printAnswer } from "../../../hosts/cli/terminal.js";
import { withClient } from "../run.js";

interface ApproveFlags {
  workspace?: string;
  yes?: boolean;
  revoke?: boolean;
}

export function addApproveCommand(program: Command): void {
  program
    .command("approve")
    .description("let this workspace's files go to the remote ranking service, as its configuration asks")
    .addOption(workspaceOption())
    .option("-y, --yes", "don't ask")
    .option("--revoke", "take the approval back, from running sessions too")
    .action(async (flags: ApproveFlags) => {
      const [ok, report] = await withClient(({ session }) => approve(flags, session), {
        workspaceRoot: flags.workspace,
      }).catch((error: Error): [boolean, string] => [false, `The approval could not be changed: ${error.message}`]);
      printAnswer({ dto: { ok }, report: printable(report) });
      process.exitCode = ok ? EXIT.ok : EXIT.failure;
    });
}

async function approve({ yes, revoke }: ApproveFlags, session: Session): Promise<[ok: boolean, report: string]> {
  const approvals = await import("../../../tools/ranking/setup/approval.js");
  const { settings } = await import("../../../tools/ranking/setup/settings.js");
  if (revoke) {
    approvals.withdrawApproval(session);
    return [true, "No file of this workspace is exported now."];
  }

  const approval = approvals.approvalWanted(session);
  if (!approval) {
    const cause = session.use(settings).refusal?.message ?? "`soffit doctor` shows what export would need.";
    return [false, `This workspace asks for no export, so there is nothing to approve. ${cause}`];
  }
  process.stdout.write(`${approvals.describeExport(approval, session.env)}\n`);
  if (!yes && !process.stdin.isTTY) return [false, "Not approved: there is no terminal to ask in. Add --yes to agree."];
  if (!yes && !/^y(?:es)?$/i.test((await ask("Approve? (yes or no)", "no")) ?? "")) return [false, "Not approved."];

  approvals.recordApproval(approval, session);
  return [true, `Approved, in ${approvals.approvalFile(session)}. \`soffit approve --revoke\` takes it back.`];
}
