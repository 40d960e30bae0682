import { type Command, Option } from "commander";
import { installLine } from "./peers.js";

export interface GenerateOptions {
  spec: string;
  out: string;
  check?: true;
  watch?: true;
  diff?: string;
}

/** Loads the generator only when it runs, and only if its dependencies are there. */
export function defineGenerateCommand(command: Command): Command {
  return command
    .description("turn a spec into types, schemas, validators, bounders, tests and docs")
    .option("--spec <dir>", "the folder of contracts", "spec")
    .option("--out <dir>", "where to write", "generated")
    .addOption(
      new Option("--check", "write nothing, and fail if the output is out of date").conflicts(["watch", "diff"]),
    )
    .addOption(new Option("--watch", "generate again after each save").conflicts("diff"))
    .option("--diff <git-ref>", "list the edits since then, and fail on a breaking one without a new version")
    .action(async (options: GenerateOptions) => {
      const line = installLine();
      if (!line) return (await import("./run.js")).runGenerator(options);
      console.error(`The generator needs packages that are not installed beside soffit. Run:\n  ${line}`);
      process.exitCode = 1;
    });
}
