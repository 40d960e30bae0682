import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import type { Answer } from "../../../../runtime/call/answer.js";
import type { ToolInput, ToolOutput } from "../../tools.js";
import { collect, commaList, nameArguments, wholeNumber } from "../../../hosts/cli/options.js";
import { EXIT, printAnswer, printJson } from "../../../hosts/cli/terminal.js";
import { runTool } from "../run.js";

/** Flags as commander names them. Most already have their argument's name. */
interface Flags {
  json?: boolean;
  progress?: boolean;
  [name: string]: unknown;
}

type DocsTool =
  `unity_docs_${"search" | "symbol" | "show" | "info" | "validate" | "sync" | "build_database" | "build_docset"}`;

const ARGUMENT_NAMES: Record<string, string> = {
  source: "sourcePath",
  project: "projectPath",
  config: "register",
  htmlUrl: "htmlUrls",
  htmlFile: "htmlFiles",
  xmlDoc: "xmlDocs",
};

const SHARED_BY_PACKAGES = ["packageName", "project", "force", "limit", "config", "json", "progress"];

export const CALLER_NAMES = {
  sourcePath: "--source",
  projectPath: "--project",
  "force: true": "--force",
  "register: false": "--no-config",
  htmlUrls: "--html-url",
  htmlFiles: "--html-file",
  xmlDocs: "--xml-doc",
  unity_docs_search: "soffit docs search",
  unity_docs_symbol: "soffit docs symbol",
  unity_docs_show: "soffit docs show",
  unity_docs_info: "soffit docs info",
  unity_docs_validate: "soffit docs validate",
  unity_docs_sync: "soffit docs sync",
  unity_docs_build_database: "soffit docs build",
  unity_docs_build_docset: "soffit docs build-docset",
};

export function addDocsCommand(program: Command): void {
  const docs = program.command("docs").description("build and read Unity's documentation, offline");
  nameArguments(docs, CALLER_NAMES);

  subcommand(docs, "sync", "build the docs that a project lacks: Unity's, its packages' and its plug-ins'")
    .option("--project <dir>", "the Unity project (default: the working directory)")
    .option("--source <dir>", "Unity's Documentation/en, if no installed editor has it")
    .option("--force", "also rebuild what is up to date")
    .option("--progress", "show progress even outside a terminal")
    .action((flags: Flags) => run("unity_docs_sync", flags));
  lookup(docs, "search <query...>", "search with keywords, a question or a pasted error")
    .option("--limit <n>", "most rows", wholeNumber)
    .option("--corpus <name>", "Manual, ScriptReference or Package")
    .action((words: string[], flags: Flags) => run("unity_docs_search", { ...flags, query: words.join(" ") }));
  lookup(docs, "symbol <name...>", "get the signature of a member, or the members of a type")
    .option("--limit <n>", "most rows", wholeNumber)
    .option("--cursor <cursor>", "go on where an earlier answer ended")
    .action((words: string[], flags: Flags) => run("unity_docs_symbol", { ...flags, name: words.join(" ") }));
  lookup(docs, "show <page...>", "read a page, by its id or title")
    .option("--sections <list>", "only headings that contain one of these, by commas", commaList)
    .option("--max-chars <n>", "most characters", wholeNumber)
    .option("--cursor <cursor>", "go on where an earlier answer ended")
    .action((words: string[], flags: Flags) => run("unity_docs_show", { ...flags, page: words.join(" ") }));
  selecting(docs, "info", "list the docsets, and which of them match the project")
    .option("--discover", "also list installed editors that have docs")
    .action((flags: Flags) => run("unity_docs_info", flags));
  lookup(docs, "validate", "check that the databases are intact and answer known queries")
    .option("--limit <n>", "most rows for each check", wholeNumber)
    .action((flags: Flags) => run("unity_docs_validate", flags));

  core(building(docs, "build", "index Unity's Manual and Scripting API")).action((flags: Flags) =>
    run("unity_docs_build_database", flags),
  );
  building(docs, "build-docset", "index a package's docs; sources combine")
    .option("--source <dir>", "Documentation~, or the package that holds it")
    .option("--package-name <name>", "a package of the project (repeatable: a docset for each)", collect)
    .option("--project <dir>", "the Unity project (default: the working directory)")
    .option("--package-version <version>", "which cached version, or the version to record")
    .option("--docset-id <id>", "the docset's id (default: the package name)")
    .option("--title <title>", "the docset's title")
    .option("--llms-url <url>", "an llms.txt")
    .option("--llms-section <heading>", "only its links under this ## heading")
    .option("--gitbook-llms-url <url>", "same as --llms-url")
    .option("--gitbook-section <heading>", "same as --llms-section")
    .option("--html-url <url>", "a web page (repeatable)", collect)
    .option("--html-file <file>", "a saved web page (repeatable)", collect)
    .option("--html-split-level <n>", "a page for each heading of this level", wholeNumber)
    .option("--xml-doc <file>", "C# XML documentation (repeatable)", collect)
    .action(buildDocsets);
  core(subcommand(docs, "configure", "record where Unity's docs are, without building them"))
    .option("--db-dir <dir>", "where the database goes")
    .option("-y, --yes", "ask nothing")
    .action(async (flags) => (await import("../docs-config.js")).configure(flags));
  subcommand(docs, "remove <docset>", "forget a docset, and delete its database").action(async (name: string, flags) =>
    (await import("../docs-config.js")).remove(name, flags),
  );
}

function subcommand(docs: Command, usage: string, description: string): Command {
  return docs.command(usage).description(description).option("--json", "print JSON");
}

function selecting(docs: Command, usage: string, description: string): Command {
  return subcommand(docs, usage, description)
    .option("--project <dir>", "the Unity project whose version to match (default: the working directory)")
    .option("--profile <name>", "a profile of config.json")
    .option("--docset <id>", "this docset")
    .option("--version <version>", "only the docs of this Unity version")
    .option("--db <file>", "only this database")
    .option("--db-dir <dir>", "only the database in this folder");
}

function lookup(docs: Command, usage: string, description: string): Command {
  return selecting(docs, usage, description)
    .option("--docsets <list>", "these docsets, by commas", commaList)
    .hook("preAction", keepWasmUnoptimised);
}

/** V8 would start optimising SQLite, which one look-up ends too soon to gain from, and wait for that before exiting. */
function keepWasmUnoptimised(): void {
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
}

function building(docs: Command, usage: string, description: string): Command {
  return subcommand(docs, usage, description)
    .option("--db-dir <dir>", "where the database goes (default: your own folder of them)")
    .option("--db <file>", "the database's file")
    .option("--force", "replace an existing database")
    .option("--limit <n>", "most pages", wholeNumber)
    .option("--no-config", "leave config.json as it is")
    .option("--progress", "show progress even outside a terminal");
}

function core(command: Command): Command {
  return command
    .option("--source <dir>", "the folder that holds Manual and ScriptReference (default: an installed editor's)")
    .option("--version <version>", "the Unity version (default: that of the source, or the project's)");
}

async function run(tool: DocsTool, flags: Flags): Promise<void> {
  const answer = await answerOf(tool, flags);
  if (flags.json) printRows(answer);
  else printAnswer(answer);
}

function answerOf(tool: DocsTool, { json: _json, progress, ...flags }: Flags): Promise<Answer<ToolOutput<DocsTool>>> {
  const args = Object.entries(flags).map(([flag, value]) => [ARGUMENT_NAMES[flag] ?? flag, value]);
  return runTool(tool, Object.fromEntries(args) as ToolInput<DocsTool>, { progress });
}

/** Builds each named package, also after one has failed. Several packages' receipts print as a JSON array. */
async function buildDocsets(flags: Flags & { packageName?: string[] }, command: Command): Promise<void> {
  const packageNames = [...new Set(flags.packageName)];
  if (packageNames.length < 2) return run("unity_docs_build_docset", { ...flags, packageName: packageNames[0] });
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
  const unsearched = dto.coverage.filter(({ status }) => status !== "queried");
  if (dto.completeness === "complete") return;
  for (const { docsetId, status } of unsearched) process.stderr.write(`Not searched: ${docsetId} (${status})\n`);
  for (const { docsetId, lacks } of dto.coverage) if (lacks) process.stderr.write(`Partial: ${docsetId} (${lacks})\n`);
}
