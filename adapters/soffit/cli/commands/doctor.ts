import type { Command } from "commander";
import type { Finding } from "../../../../generated/doctor/types.js";
import { printable } from "../../../../runtime/text/printable.js";
import { nameArguments, workspaceOption } from "../../../hosts/cli/options.js";
import { EXIT, printJson } from "../../../hosts/cli/terminal.js";
import { withClient } from "../run.js";
import { CALLER_NAMES } from "./docs.js";

const NAME_COLUMN = 12;
const STATE_COLUMN = 8;

export function addDoctorCommand(program: Command): void {
  nameArguments(program.command("doctor"), CALLER_NAMES)
    .description("say what works here, and how to mend the rest; changes nothing and calls no service")
    .addOption(workspaceOption())
    .option("--json", "print the findings as JSON")
    .action(async ({ workspace, json }: { workspace?: string; json?: boolean }) => {
      const { checkUp } = await import("../../doctor.js");
      const checkup = await withClient(({ session }, signal) => checkUp(session, signal), { workspaceRoot: workspace });
      if (json) printJson(checkup);
      else process.stdout.write(printable(Object.entries(checkup.findings).map(describeFinding).join("")));
      process.exitCode = checkup.ok ? EXIT.ok : EXIT.failure;
    });
}

function describeFinding([name, { state, detail, remedy }]: [string, Finding]): string {
  const indent = " ".repeat(NAME_COLUMN + STATE_COLUMN);
  return `${name.padEnd(NAME_COLUMN)}${state.padEnd(STATE_COLUMN)}${detail}\n${remedy ? `${indent}${remedy}\n` : ""}`;
}
