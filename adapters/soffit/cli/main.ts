#!/usr/bin/env node
import { Command } from "commander";
import { thisPackage } from "../../../runtime/system/package.js";
import { addApproveCommand } from "./commands/approve.js";
import { addCallCommand } from "../../hosts/cli/call-command.js";
import { addDocsCommand } from "./commands/docs.js";
import { addFindCommand } from "./commands/find.js";
import { addDoctorCommand } from "./commands/doctor.js";
import { addMcpCommand } from "./commands/mcp.js";
import { addRankCommand } from "./commands/rank.js";
import { EXIT } from "../../hosts/cli/terminal.js";

const program = new Command("soffit")
  .description("Look-up tools whose answers are typed, bounded and honest about what they left out.")
  .version(thisPackage.version)
  .enablePositionalOptions() // After `docs`, --version is Unity's.
  .showHelpAfterError("(add --help for usage)")
  .addHelpText(
    "after",
    `\nExits with ${EXIT.ok} on success, ${EXIT.failure} if the tool failed, ${EXIT.usage} on bad usage.`,
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.usage));

addDocsCommand(program);
addFindCommand(program);
addRankCommand(program);
addDoctorCommand(program);
addApproveCommand(program);
addCallCommand(program);
addMcpCommand(program);

// A reader that has had enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

await program.parseAsync();
