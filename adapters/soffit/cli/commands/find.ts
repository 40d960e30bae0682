import type { Command } from "commander";
import type { ToolInput } from "../../tools.js";
import { collect, wholeNumber } from "../../../hosts/cli/options.js";
import { printAnswer } from "../../../hosts/cli/terminal.js";
import { runTool } from "../run.js";

type Input = ToolInput<"discover_candidate_files">;

interface FindOptions extends Pick<Input, "maxCandidates" | "maxMatches" | "maxMatchesPerFile" | "maxSnippetChars"> {
  root?: string[];
  glob?: string[];
  workspace?: string;
  regex?: true;
  caseSensitive?: true;
  ignoreCase?: true;
  hidden?: true;
  nativeOnly?: true;
  detailed?: true;
  maxExcerpts?: number;
  timeout?: number;
  json?: true;
}

const EXAMPLES = `
A pattern is plain text, and ignores case unless it has a capital. Put -- before one that starts with a dash.

Examples:
  soffit find loadConfig "config file"
  soffit find --regex 'class \\w+Error' --root src --root test --glob '*.ts'`;

export function addFindCommand(program: Command): void {
  program
    .command("find")
    .description("rank the files that mention the patterns, with excerpts")
    .argument("<pattern...>", "what to look for; files that hold more of them come first")
    .option("-r, --root <path>", "a folder or file to search (repeatable; default: the workspace)", collect)
    .option("-C, --workspace <dir>", "the folder that paths are relative to (default: the working directory)")
    .option("-e, --regex", "read the patterns as ripgrep regexes")
    .option("-s, --case-sensitive", "match case exactly")
    .option("-i, --ignore-case", "match any case")
    .option("-g, --glob <glob>", "search only files that match, or with ! those that don't (repeatable)", collect)
    .option("--hidden", "search hidden files too, apart from .git")
    .option("--native-only", "search generated folders too, such as Unity's Library")
    .option("-n, --max-candidates <count>", "files to show", wholeNumber)
    .option("--max-excerpts <count>", "lines to show from each file", wholeNumber)
    .option("--max-matches <count>", "matches to keep in all", wholeNumber)
    .option("--max-matches-per-file <count>", "matches to keep for one pattern in one file", wholeNumber)
    .option("--max-snippet-chars <count>", "the length of an excerpt", wholeNumber)
    .option("--timeout <seconds>", "how long one ripgrep run may take", wholeNumber)
    .option("--detailed", "list the outcome of every pattern in every root")
    .option("--json", "print the DTO")
    .addHelpText("after", EXAMPLES)
    .action(async (patterns: string[], options: FindOptions, command: Command) => {
      if (options.caseSensitive && options.ignoreCase) command.error("error: choose --case-sensitive or --ignore-case");
      const input = toInput(patterns, options);
      printAnswer(await runTool("discover_candidate_files", input, { workspaceRoot: options.workspace }), options);
    });
}

function toInput(patterns: string[], options: FindOptions): Input {
  const caseSensitive = options.ignoreCase ? false : options.caseSensitive;
  return {
    queries: patterns.map((pattern) => ({ pattern, mode: options.regex ? "regex" : "literal", caseSensitive })),
    roots: options.root,
    globs: options.glob,
    includeHidden: options.hidden,
    filterMode: options.nativeOnly && "native-only",
    outputMode: options.detailed && "detailed",
    maxCandidates: options.maxCandidates,
    maxExcerptsPerCandidate: options.maxExcerpts,
    maxMatches: options.maxMatches,
    maxMatchesPerFile: options.maxMatchesPerFile,
    maxSnippetChars: options.maxSnippetChars,
    timeoutSecondsPerSearch: options.timeout,
  };
}
