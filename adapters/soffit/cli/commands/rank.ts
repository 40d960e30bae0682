import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import { isFolder } from "../../../../runtime/system/paths.js";
import { printable } from "../../../../runtime/text/printable.js";
import { collect, nameArguments, wholeNumber } from "../../../hosts/cli/options.js";
import { inputIsPiped, readPaths, readTaskFile } from "../rank-input.js";
import { EXIT, printAnswer } from "../../../hosts/cli/terminal.js";
import { withClient } from "../run.js";

interface RankOptions {
  workspace?: string;
  taskFile?: string;
  glob?: string[];
  shallow?: true;
  maxRows?: number;
  pathsOnly?: true;
  json?: true;
}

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
    .action(rank);
  nameArguments(command, { directories: "the paths", patterns: "--glob", "recursive: true": "no --shallow" });
}

async function rank(_task: unknown, _paths: unknown, options: RankOptions, command: Command): Promise<void> {
  const { workspace: workspaceRoot = ".", taskFile, maxRows } = options;
  const given = [...command.args];
  if (taskFile === "-" && given.includes("-"))
    command.error("error: standard input cannot hold both the task and paths");
  const task = taskFile === undefined ? given.shift() : await readTaskFile(taskFile, command);
  if (task === undefined)
    command.error("error: missing required argument 'task'; give it in quotes, or use --task-file");
  const { paths, directories } = await scopeOf(given, taskFile !== "-", workspaceRoot, command);
  if (options.glob && directories.length === 0) command.error("error: --glob filters folders, and none was given");

  const { rankPaths } = await import("../../../tools/ranking/rank-paths.js");
  const { describeGaps, describeRanking } = await import("../../../tools/ranking/result/report.js");
  const { layoutFor } = await import("../../../tools/ranking/result/layout.js");
  const request = { task, paths, directories, patterns: options.glob, recursive: !options.shallow };
  const answer = await withClient(({ session }, signal) => rankPaths(request, signal, session), {
    workspaceRoot,
    inlineRows: true,
  });
  const { dto } = answer;
  process.exitCode = dto.ok ? EXIT.ok : EXIT.failure;
  if (!dto.ok || options.json) return printAnswer(answer, options);
  const layout = { ...layoutFor("tool"), ...(maxRows !== undefined && { rows: maxRows, characters: Infinity }) };
  if (!options.pathsOnly) return printAnswer({ dto, report: describeRanking(dto, layout) });

  const best = dto.rows.filter((row) => row.relevance).slice(0, layout.rows);
  printLines(
    process.stdout,
    best.map((row) => row.path),
  );
  // Bare paths cannot say what they leave out, and none at all must not pass for "nothing is relevant".
  printLines(
    process.stderr,
    best.length > 0 ? describeGaps(dto, best.length) : [describeRanking(dto, { ...layout, rows: 0, spans: 0 })],
  );
}

async function scopeOf(
  given: string[],
  mayReadInput: boolean,
  workspaceRoot: string,
  command: Command,
): Promise<{ paths: string[]; directories: string[] }> {
  const named = given.filter((path) => path !== "-");
  if (named.length > 0 && !named.some((path) => existsSync(resolve(workspaceRoot, path)))) {
    command.error(printable(`error: ${named[0]} does not exist; put a task of several words in quotes`));
  }
  const readsInput = given.includes("-") || (given.length === 0 && mayReadInput && inputIsPiped());
  if (given.length === 0 && !readsInput) return { paths: [], directories: ["."] };
  const piped = readsInput ? await readPaths(command) : [];
  const directories = named.filter((path) => isFolder(resolve(workspaceRoot, path)));
  return { paths: [...named.filter((path) => !directories.includes(path)), ...piped], directories };
}

function printLines(stream: NodeJS.WriteStream, lines: string[]): void {
  stream.write(printable(lines.map((line) => `${line}\n`).join("")));
}
