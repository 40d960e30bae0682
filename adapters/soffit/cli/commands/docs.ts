import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import { collect, commaList, nameArguments, wholeNumber } from "../../../hosts/cli/options.js";
import { buildDocsets, type DocsFlags, runDocsTool } from "../run-docs.js";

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
    .action((flags: DocsFlags) => runDocsTool("unity_docs_sync", flags));
  lookupCommand(docs, "search <query...>", "search with keywords, a question or a pasted error")
    .option("--limit <n>", "most rows", wholeNumber)
    .option("--corpus <name>", "Manual, ScriptReference or Package")
    .action((words: string[], flags: DocsFlags) =>
      runDocsTool("unity_docs_search", { ...flags, query: words.join(" ") }),
    );
  lookupCommand(docs, "symbol <name...>", "get the signature of a member, or the members of a type")
    .option("--limit <n>", "most rows", wholeNumber)
    .option("--cursor <cursor>", "go on where an earlier answer ended")
    .action((words: string[], flags: DocsFlags) =>
      runDocsTool("unity_docs_symbol", { ...flags, name: words.join(" ") }),
    );
  lookupCommand(docs, "show <page...>", "read a page, by its id or title")
    .option("--sections <list>", "only headings that contain one of these, by commas", commaList)
    .option("--max-chars <n>", "most characters", wholeNumber)
    .option("--cursor <cursor>", "go on where an earlier answer ended")
    .action((words: string[], flags: DocsFlags) => runDocsTool("unity_docs_show", { ...flags, page: words.join(" ") }));
  selectingCommand(docs, "info", "list the docsets, and which of them match the project")
    .option("--discover", "also list installed editors that have docs")
    .action((flags: DocsFlags) => runDocsTool("unity_docs_info", flags));
  lookupCommand(docs, "validate", "check that the databases are intact and answer known queries")
    .option("--limit <n>", "most rows for each check", wholeNumber)
    .action((flags: DocsFlags) => runDocsTool("unity_docs_validate", flags));

  withSourceOptions(buildCommand(docs, "build", "index Unity's Manual and Scripting API")).action((flags: DocsFlags) =>
    runDocsTool("unity_docs_build_database", flags),
  );
  buildCommand(docs, "build-docset", "index a package's docs; sources combine")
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
  withSourceOptions(subcommand(docs, "configure", "record where Unity's docs are, without building them"))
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

function selectingCommand(docs: Command, usage: string, description: string): Command {
  return subcommand(docs, usage, description)
    .option("--project <dir>", "the Unity project whose version to match (default: the working directory)")
    .option("--profile <name>", "a profile of config.json")
    .option("--docset <id>", "this docset")
    .option("--version <version>", "only the docs of this Unity version")
    .option("--db <file>", "only this database")
    .option("--db-dir <dir>", "only the database in this folder");
}

function lookupCommand(docs: Command, usage: string, description: string): Command {
  return selectingCommand(docs, usage, description)
    .option("--docsets <list>", "these docsets, by commas", commaList)
    .hook("preAction", keepWasmUnoptimised);
}

/** V8 would start optimising SQLite, which one look-up ends too soon to gain from, and wait for that before exiting. */
function keepWasmUnoptimised(): void {
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
}

function buildCommand(docs: Command, usage: string, description: string): Command {
  return subcommand(docs, usage, description)
    .option("--db-dir <dir>", "where the database goes (default: your own folder of them)")
    .option("--db <file>", "the database's file")
    .option("--force", "replace an existing database")
    .option("--limit <n>", "most pages", wholeNumber)
    .option("--no-config", "leave config.json as it is")
    .option("--progress", "show progress even outside a terminal");
}

function withSourceOptions(command: Command): Command {
  return command
    .option("--source <dir>", "the folder that holds Manual and ScriptReference (default: an installed editor's)")
    .option("--version <version>", "the Unity version (default: that of the source, or the project's)");
}
