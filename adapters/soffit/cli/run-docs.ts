import type { Command } from "commander";
import type { Source } from "../../../generated/unity-docs/types.js";
import type { Answer } from "../../../runtime/call/answer.js";
import { EXIT, printAnswer, printJson, printLines } from "../../hosts/cli/terminal.js";
import type { ToolInput, ToolName, ToolOutput } from "../tools.js";
import { runTool } from "./run.js";

/** Flags as commander names them. Most already have their argument's name. */
export interface DocsFlags {
  json?: boolean;
  progress?: boolean;
  [name: string]: unknown;
}

type DocsTool = Extract<ToolName, `unity_docs_${string}`>;

const ARGUMENT_NAMES: Record<string, string> = {
  source: "sourcePath",
  project: "projectPath",
  config: "register",
  htmlUrl: "htmlUrls",
  htmlFile: "htmlFiles",
  xmlDoc: "xmlDocs",
};

const SHARED_BY_PACKAGES = ["packageName", "project", "force", "limit", "config", "json", "progress"];

/** Runs a subcommand of `soffit docs` that is one call of a tool. */
export async function runDocsTool(tool: DocsTool, flags: DocsFlags): Promise<void> {
  const answer = await answerOf(tool, flags);
  if (flags.json) printRows(answer);
  else printAnswer(answer);
}

function answerOf(
  tool: DocsTool,
  { json: _json, progress, ...flags }: DocsFlags,
): Promise<Answer<ToolOutput<DocsTool>>> {
  const args = Object.entries(flags).map(([flag, value]) => [ARGUMENT_NAMES[flag] ?? flag, value]);
  return runTool(tool, Object.fromEntries(args) as ToolInput<DocsTool>, { progress });
}

/** Builds each named package, also after one has failed. Several packages' receipts print as a JSON array. */
export async function buildDocsets(flags: DocsFlags & { packageName?: string[] }, command: Command): Promise<void> {
  const packageNames = [...new Set(flags.packageName)];
  if (packageNames.length < 2)
    return runDocsTool("unity_docs_build_docset", { ...flags, packageName: packageNames[0] });
  const single = command.options.find(
    (option) => option.attributeName() in flags && !SHARED_BY_PACKAGES.includes(option.attributeName()),
  );
  if (single) command.error(`error: ${single.long} is about one docset, so give one --package-name with it`);
  const dtos: ToolOutput<DocsTool>[] = [];
  for (const packageName of packageNames) {
    const answer = await answerOf("unity_docs_build_docset", { ...flags, packageName });
    dtos.push(answer.dto);
    if (!flags.json) printAnswer(answer);
    if (!answer.dto.ok && answer.dto.error.code === "cancelled") break;
  }
  if (flags.json) printJson(dtos);
  if (dtos.some(({ ok }) => !ok)) process.exitCode = EXIT.failure;
}

/** Look-ups print their bare rows, so what an array cannot say goes to standard error. */
function printRows({ dto }: Answer<ToolOutput<DocsTool>>): void {
  if (!dto.ok || !("rows" in dto)) return printJson(dto);
  printJson(dto.rows);
  const leftOut = dto.omissions.rows + (("furtherRows" in dto && dto.furtherRows) || 0);
  const notes = [
    ...(leftOut > 0 ? [`Rows left out: ${leftOut}`] : []),
    ...(dto.completeness === "complete" ? [] : dto.coverage.flatMap(describeGaps)),
  ];
  printLines(process.stderr, notes);
}

function describeGaps({ docsetId, status, lacks }: Source): string[] {
  return [
    ...(status === "queried" ? [] : [`Not searched: ${docsetId} (${status})`]),
    ...(lacks ? [`Partial: ${docsetId} (${lacks})`] : []),
  ];
}
