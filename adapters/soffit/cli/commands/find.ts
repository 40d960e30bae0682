import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { isFolder } from "../../../../runtime/system/paths.js";
import { collect, nameArguments, wholeNumber } from "../../../hosts/cli/options.js";
import type { FindOptions } from "../find-options.js";

const FLAG_NAMES = {
  queries: "the patterns",
  roots: "--root",
  globs: "--glob",
  wholeWords: "--word-regexp",
  maxExcerptsPerCandidate: "--max-excerpts",
  timeoutSecondsPerSearch: "--timeout",
  list_matches: "--all",
  ask_system1_files: "soffit rank",
  "mode: regex": "--regex",
  "mode: literal": "plain text, without --regex",
  "caseSensitive: false": "--ignore-case",
  "includeHidden: true": "without --no-hidden",
};

const EXAMPLES = `
A pattern is plain text, and ignores case unless it has a capital. Put -- before one that starts with a dash.
After the first pattern, the name of a file or folder that exists is a place to search, as with grep.

Examples:
  soffit find loadConfig "config file"
  soffit find --regex 'class \\w+Error' src test --glob '*.ts'
  soffit find -w -C 2 loadConfig`;

/** The flags of the ranked answer, which a list of every line has no use for. */
const RANKING_FLAGS = [
  "maxCandidates",
  "maxExcerpts",
  "maxMatches",
  "maxMatchesPerFile",
  "maxSnippetChars",
  "detailed",
];

export function addFindCommand(program: Command): void {
  const listing = (flags: string, description: string): Option =>
    new Option(flags, description).conflicts(RANKING_FLAGS);
  const command = program
    .command("find")
    .description("find text: the best files with definitions first, or every matching line")
    .argument("[pattern...]", "what to look for, then where; files that hold more patterns come first")
    .option("-p, --pattern <text>", "a pattern, even if a file has this name (repeatable)", collect)
    .option("-r, --root <path>", "a folder or file to search (repeatable; default: the workspace)", collect)
    .option("--workspace <dir>", "the folder that paths are relative to (default: the working directory)")
    .option("-e, --regex", "read the patterns as ripgrep regexes")
    .addOption(new Option("-E").implies({ regex: true }).hideHelp())
    .addOption(new Option("-F, --fixed-strings", "read them as plain text (the default)").conflicts(["regex", "E"]))
    .addOption(new Option("-s, --case-sensitive", "match case exactly").conflicts("ignoreCase"))
    .option("-i, --ignore-case", "match any case")
    .option("-g, --glob <glob>", "search only files that match, or with ! those that don't (repeatable)", collect)
    .option("--hidden", "search hidden files (the default)")
    .option("--no-hidden", "leave out hidden files")
    .option("--native-only", "search generated folders too, such as Unity's Library")
    .option("--timeout <seconds>", "how long one ripgrep run may take", wholeNumber)
    .option("--json", "print the DTO")
    .optionsGroup("To list every matching line:")
    .addOption(listing("--all", "list them, grouped by file"))
    .addOption(listing("-w, --word-regexp", "only whole words"))
    .addOption(listing("-l, --files-with-matches", "print only the files' paths"))
    .addOption(listing("-c, --count", "print the files, each with its number of lines"))
    .addOption(listing("--context <lines>", "show lines around each").argParser(wholeNumber))
    .option("-C <lines|dir>", "with a number, --context; otherwise --workspace")
    .addOption(listing("--cursor <cursor>", "go on from an earlier page"))
    .optionsGroup("To size the ranked answer:")
    .option("-n, --max-candidates <count>", "files to show", wholeNumber)
    .option("--max-excerpts <count>", "lines to show from each file", wholeNumber)
    .option("--max-matches <count>", "matches to keep in all", wholeNumber)
    .option("--max-matches-per-file <count>", "matches to keep for one pattern in one file", wholeNumber)
    .option("--max-snippet-chars <count>", "the length of an excerpt", wholeNumber)
    .option("--detailed", "list the outcome of every pattern in every root")
    .addHelpText("after", EXAMPLES)
    .action(async (words: string[], flags: FindOptions & { C?: string }) => {
      const options = { ...flags, ...readShortC(flags, command) };
      const { patterns, roots } = splitWords(words, options);
      if (patterns.length === 0) command.error("error: give a pattern to look for");
      await (await import("../run-find.js")).runFind(patterns, { ...options, root: roots });
    });
  nameArguments(command, FLAG_NAMES);
}

/** `-C` is the context to grep, and the folder to git and to our other commands. */
function readShortC({ C: value, ...flags }: FindOptions & { C?: string }, command: Command): FindOptions {
  if (value === undefined) return {};
  const isNumber = /^\d+$/.test(value);
  if (isNumber && isFolder(value)) command.error(`error: -C ${value} could be either; use --context or --workspace`);
  const clash = (isNumber ? ["context", ...RANKING_FLAGS] : ["workspace"]).find((name) => name in flags);
  const flag = command.options.find((option) => option.attributeName() === clash)?.long;
  if (flag) command.error(`error: -C ${value} cannot be used with ${flag}`);
  return isNumber ? { context: Number(value) } : { workspace: value };
}

function splitWords(
  words: string[],
  { pattern = [], root = [], workspace = "." }: FindOptions,
): Record<"patterns" | "roots", string[]> {
  const isPlace = (word: string, index: number): boolean =>
    index + pattern.length > 0 && word !== "" && existsSync(resolve(workspace, word));
  return {
    patterns: [...words.filter((word, index) => !isPlace(word, index)), ...pattern],
    roots: [...root, ...words.filter(isPlace)],
  };
}
