import { Command } from "commander";
import { EXIT } from "./terminal.js";

/** A program without commands, whose usage errors exit with `EXIT.usage`. */
export function createProgram(name: string, version: string): Command {
  return new Command(name)
    .version(version)
    .enablePositionalOptions() // So that a command can have a --version of its own.
    .showHelpAfterError("(add --help for usage)")
    .addHelpText(
      "after",
      `\nExits with ${EXIT.ok} on success, ${EXIT.failure} if the tool failed, ${EXIT.usage} on bad usage.`,
    )
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.ok : EXIT.usage));
}

/** Runs the command that the process's arguments name. */
export async function runProgram(program: Command): Promise<void> {
  refuseRepeatedFlags(program);
  // A reader that has had enough, such as `head`, is no error.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  await program.parseAsync();
}

/** Commander keeps only the last value of a flag that collects no list. */
function refuseRepeatedFlags(command: Command): void {
  for (const option of command.options) {
    let first: unknown;
    command.on(`option:${option.name()}`, (value: unknown) => {
      first ??= value;
      if (value === undefined || value === first) return;
      if (Array.isArray(command.getOptionValue(option.attributeName()))) return;
      command.error(`error: ${option.long ?? option.short} takes one value, and was given more than once`);
    });
  }
  command.commands.forEach(refuseRepeatedFlags);
}
