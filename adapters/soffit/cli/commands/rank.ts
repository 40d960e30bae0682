import type { Command } from "commander";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import { collect, nameArguments, wholeNumber } from "../../../hosts/cli/options.js";

const EXAMPLES = `
Without a path, it ranks the paths piped to it, one a line or ended by NUL, or else the whole workspace.
An empty pipe ranks nothing.

Examples:
  soffit rank "retries ignore the Retry-After header"
  soffit rank "flaky upload test" src test --glob '*.ts'
  soffit rank --task-file issue.md
  git diff --name-only main | soffit rank "the login fails"`;

export function addRankCommand(program: Command): void {
  const command = program
    .command("rank")
    .description("find the functions and files that a task is about")
    .argument("[task]", "what you want to do, in your own words")
    .argument("[path...]", "files and folders to rank; - reads paths from standard input")
    .option("-f, --task-file <file>", "read the task from a file, or with - from standard input")
    .option("-C, --workspace <dir>", "the folder that paths are relative to (default: the working directory)")
    .option("-g, --glob <glob>", "in folders, rank only the files that match (repeatable)", collect)
    .option("--shallow", "leave out the folders' subfolders")
    .option("-n, --max-rows <count>", `files to show (default: up to ${ceilings.reportRows})`, wholeNumber)
    .option("-l, --paths-only", "print only the paths of the files that match, best first")
    .option("--json", "print the DTO, with every row")
    .addHelpText("after", EXAMPLES)
    .action(async () => (await import("../run-rank.js")).runRank(command));
  nameArguments(command, { directories: "the paths", patterns: "--glob", "recursive: true": "no --shallow" });
}
