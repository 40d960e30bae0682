import { debuglog } from "node:util";
import { Command, CommanderError } from "commander";
import { explainEnvironmentError } from "../../../runtime/system/environment-error.js";
import { printable } from "../../../runtime/text/printable.js";
import { EXIT } from "./terminal.js";

/** A program without commands, for `runProgram`. */
export function createProgram(name: string, version: string): Command {
  return new Command(name)
    .version(version)
    .enablePositionalOptions() // So that a command can have a --version of its own.
    .showHelpAfterError("(add --help for usage)")
    .addHelpText(
      "after",
      `\nExits with ${EXIT.ok} on success, ${EXIT.failure} if the tool failed, ${EXIT.usage} on bad usage.`,
    )
    .exitOverride();
}

/** Runs the command that the process's arguments name. */
export async function runProgram(program: Command): Promise<void> {
  refuseRepeatedFlags(program);
  // A reader that has had enough, such as `head`, is no error.
  process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    if (code !== "EPIPE") fail(`the output could not be written (${message})`);
  });
  process.stderr.on("error", () => {}); // There is nowhere left to say so.
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
      return;
    }
    debuglog("soffit")("the command failed: %o", error);
    fail(explainEnvironmentError(error) ?? `${String(error)}. Set NODE_DEBUG=soffit to see where.`);
  }
}

function fail(cause: string): void {
  process.stderr.write(printable(`error: ${cause}\n`));
  // On exit, since a write can fail before the command sets its own code.
  process.once("exit", () => (process.exitCode = EXIT.failure));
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
