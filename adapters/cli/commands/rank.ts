import { existsSync, fstatSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { ceilings } from "../../../generated/local-ranking/ceilings.js";
import { ceilings as ranking } from "../../../generated/ranking/ceilings.js";
import { printable } from "../../../runtime/printable.js";
import { collect, wholeNumber } from "../options.js";
import { EXIT, printAnswer, withClient } from "../terminal.js";

interface RankOptions {
  workspace?: string;
  glob?: string[];
  shallow?: true;
  maxRows: number;
  pathsOnly?: true;
  json?: true;
}

const EXAMPLES = `
Without a path, it ranks the paths piped to it, one a line or ended by NUL, or else the whole workspace.

Examples:
  soffit rank "retries ignore the Retry-After header"
  soffit rank "flaky upload test" src test --glob '*.ts'
  git diff --name-only main | soffit rank "the login fails"`;

export function addRankCommand(program: Command): void {
  program
    .command("rank")
    .description("order files by how much they matter to a task")
    .argument("<task>", "what you want to do, in your own words")
    .argument("[path...]", "files and folders to rank; - reads paths from standard input")
    .option("-C, --workspace <dir>", "the folder that paths are relative to (default: the working directory)")
    .option("-g, --glob <glob>", "in folders, rank only the files that match (repeatable)", collect)
    .option("--shallow", "leave out the folders' subfolders")
    .option("-n, --max-rows <count>", "files to show", wholeNumber, ranking.reportRows)
    .option("-l, --paths-only", "print only the paths of the files that match, best first")
    .option("--json", "print the DTO, with every row")
    .addHelpText("after", EXAMPLES)
    .action(rank);
}

async function rank(task: string, given: string[], options: RankOptions, command: Command): Promise<void> {
  const workspaceRoot = options.workspace ?? ".";
  const named = given.filter((path) => path !== "-");
  const wantsInput = given.includes("-");
  const piped = wantsInput || (given.length === 0 && inputIsRedirected()) ? await readPaths(command) : [];
  if (named.length > 0 && !named.some((path) => existsSync(resolve(workspaceRoot, path)))) {
    command.error(printable(`error: ${named[0]} does not exist; put a task of several words in quotes`));
  }
  const directories = named.filter((path) => isFolder(resolve(workspaceRoot, path)));
  const paths = [...named.filter((path) => !directories.includes(path)), ...piped];
  if (paths.length + directories.length === 0) {
    if (wantsInput) command.error("error: standard input names no path");
    directories.push(".");
  }
  if (options.glob && directories.length === 0) command.error("error: --glob filters folders, and none was given");

  const { rankPaths } = await import("../../sdk/rank-paths.js");
  const input = { task, paths, directories, patterns: options.glob, recursive: !options.shallow };
  const answer = await withClient(({ session }, signal) => rankPaths(input, options.maxRows, signal, session), {
    workspaceRoot,
  });
  process.exitCode = answer.dto.ok ? EXIT.ok : EXIT.failure;
  if (!answer.dto.ok || !options.pathsOnly) return printAnswer(answer, options);
  const best = answer.dto.rows.filter((row) => row.relevance).slice(0, options.maxRows);
  process.stdout.write(printable(best.map((row) => `${row.path}\n`).join("")));
  if (answer.dto.remaining === "unknown") process.stderr.write(`The listing is incomplete. ${answer.dto.notices[0]}\n`);
}

function inputIsRedirected(): boolean {
  return !fstatSync(0).isCharacterDevice();
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false; // Its row will say what is wrong with it.
  }
}

async function readPaths(command: Command): Promise<string[]> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin) {
    bytes += chunk.length;
    if (bytes > ceilings.standardInput) command.error("error: standard input is too long; name folders instead");
    chunks.push(chunk);
  }
  const { decodeText } = await import("../../../runtime/text/decode.js");
  const text = decodeText(Buffer.concat(chunks));
  const names = text.includes("\0")
    ? text.split("\0")
    : text.split(/[\r\n]/).map((line) => withoutGitQuotes(line.trim()));
  const paths = names.filter(Boolean);
  if (paths.length > ceilings.listedFiles)
    command.error("error: standard input has too many paths; name folders instead");
  if (paths.some((path) => path.length > ranking.path)) command.error("error: standard input is no list of paths");
  return paths;
}

/** Git prints `é.ts` as `"\303\251.ts"`. */
function withoutGitQuotes(line: string): string {
  if (!/^".+"$/.test(line)) return line;
  const bytes = Buffer.from(line.slice(1, -1))
    .toString("latin1")
    .replace(/\\([0-7]{3}|["\\])/g, (_, code: string) =>
      code.length === 1 ? code : String.fromCharCode(parseInt(code, 8)),
    );
  return Buffer.from(bytes, "latin1").toString();
}
