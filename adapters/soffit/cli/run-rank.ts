import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { isFolder } from "../../../runtime/system/paths.js";
import { printable } from "../../../runtime/text/printable.js";
import { EXIT, printAnswer, printLines } from "../../hosts/cli/terminal.js";
import { rankPaths } from "../../tools/ranking/rank-paths.js";
import { layoutFor } from "../../tools/ranking/result/layout.js";
import { describeGaps, describeRanking } from "../../tools/ranking/result/report.js";
import { inputIsPiped, readPaths, readTaskFile } from "./rank-input.js";
import { withClient } from "./run.js";

interface RankOptions {
  workspace?: string;
  taskFile?: string;
  glob?: string[];
  shallow?: true;
  maxRows?: number;
  pathsOnly?: true;
  json?: true;
}

/** `soffit rank`. */
export async function runRank(command: Command): Promise<void> {
  const options = command.opts<RankOptions>();
  const { workspace: workspaceRoot = ".", taskFile, maxRows } = options;
  const given = [...command.args];
  if (taskFile === "-" && given.includes("-"))
    command.error("error: standard input cannot hold both the task and paths");
  const task = taskFile === undefined ? given.shift() : await readTaskFile(taskFile, command);
  if (task === undefined)
    command.error("error: missing required argument 'task'; give it in quotes, or use --task-file");
  const { paths, directories } = await scopeOf(given, taskFile !== "-", workspaceRoot, command);
  if (options.glob && directories.length === 0) command.error("error: --glob filters folders, and none was given");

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
