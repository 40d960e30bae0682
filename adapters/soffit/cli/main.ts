import { defineGenerateCommand } from "../../../codegen/command.js";
import { thisPackage } from "../../../runtime/system/package.js";
import { addApproveCommand } from "./commands/approve.js";
import { addCallCommand } from "../../hosts/cli/call-command.js";
import { addDocsCommand } from "./commands/docs.js";
import { addFindCommand } from "./commands/find.js";
import { addDoctorCommand } from "./commands/doctor.js";
import { addMcpCommand } from "./commands/mcp.js";
import { addRankCommand } from "./commands/rank.js";
import { createProgram, runProgram } from "../../hosts/cli/program.js";
import { tools } from "../tools.js";

const CALL_EXAMPLE = `
Example:
  soffit call discover_candidate_files '{"queries":[{"pattern":"TODO","mode":"literal"}]}'`;

const program = createProgram(thisPackage.name, thisPackage.version).description(
  "Look-up tools whose answers are typed, bounded and honest about what they left out.",
);

addDocsCommand(program);
addFindCommand(program);
addRankCommand(program);
addDoctorCommand(program);
addApproveCommand(program);
addCallCommand(program, tools, { inlineRows: true }).addHelpText("after", CALL_EXAMPLE);
addMcpCommand(program);
defineGenerateCommand(program.command("generate"));

void runProgram(program);
