import { printAnswer } from "../../hosts/cli/terminal.js";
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
    if (filesWithMatches && !options.json) {
      return (await import("./print-paths.js")).printPaths(input, options.workspace);
    }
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
