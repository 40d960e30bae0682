import { printable, quotePath } from "../../../runtime/text/printable.js";
import { printAnswer } from "../../hosts/cli/terminal.js";
import type { ToolInput } from "../tools.js";
import type { FindOptions } from "./find-options.js";
import { runTool } from "./run.js";

/** `soffit find`: the ranked answer, or with one of grep's flags the list of every line. */
export async function runFind(patterns: string[], options: FindOptions): Promise<void> {
  const caseSensitive = options.ignoreCase ? false : options.caseSensitive;
  const search = {
    queries: patterns.map(
      (pattern) => ({ pattern, mode: options.regex ? "regex" : "literal", caseSensitive }) as const,
    ),
    roots: options.root?.length ? options.root : undefined,
    globs: options.glob,
    includeHidden: options.hidden,
    filterMode: options.nativeOnly && ("native-only" as const),
    timeoutSecondsPerSearch: options.timeout,
  };
  const client = { workspaceRoot: options.workspace };
  const { all, wordRegexp: wholeWords, filesWithMatches, count, context, cursor } = options;
  const filesOnly = filesWithMatches ?? count;

  if ([all, wholeWords, filesOnly, context, cursor].some((flag) => flag !== undefined)) {
    const input = { ...search, wholeWords, filesOnly, context, cursor };
    if (filesWithMatches && !options.json) return printPaths(input, client);
    return printAnswer(await runTool("list_matches", input, client), options);
  }
  const {
    maxCandidates,
    maxExcerpts: maxExcerptsPerCandidate,
    maxMatches,
    maxMatchesPerFile,
    maxSnippetChars,
  } = options;
  const sizes = { maxCandidates, maxExcerptsPerCandidate, maxMatches, maxMatchesPerFile, maxSnippetChars };
  const outputMode = options.detailed && "detailed";
  printAnswer(await runTool("discover_candidate_files", { ...search, ...sizes, outputMode }, client), options);
}

/** Bare paths go to a program, which reads no hint of a next page. So all pages are printed, and notices go aside. */
async function printPaths(
  input: ToolInput<"list_matches">,
  client: { workspaceRoot: string | undefined },
): Promise<void> {
  const answer = await runTool("list_matches", input, client);
  if (!answer.dto.ok) return printAnswer(answer);
  const { matches, notices, next } = answer.dto;
  if (matches.length === 0) return void process.stderr.write(`${answer.report}\n`);
  process.stdout.write(printable(matches.map(({ path }) => `${quotePath(path)}\n`).join("")));
  if (next) return printPaths({ ...input, cursor: next }, client);
  process.stderr.write(printable(notices.map((notice) => `${notice}\n`).join("")));
}
