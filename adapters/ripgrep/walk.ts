import { ceilings } from "../../generated/workspace/ceilings.js";
import { PathList } from "../../runtime/system/path-list.js";
import type { Traversal } from "../../runtime/system/traversal.js";
import { type Expression, patternFlags } from "./patterns.js";
import { pathArgument, type Run, type Runner } from "./runner.js";

/** The flags that choose which ignore files count: all of them, those in or below the walked folders, or none. */
const RULE_FLAGS = {
  all: [],
  inner: ["--no-ignore-parent", "--no-ignore-global"],
  none: ["--no-ignore"],
};

export type ObeyedRules = keyof typeof RULE_FLAGS;

export interface RipgrepTraversal extends Traversal {
  rules: ObeyedRules;
  /** Flags that spare ripgrep files which the caller would drop anyway. */
  pruning: readonly string[];
}

/**
 * Left to itself, ripgrep gives up on a text file at a late NUL. So it reads every file as text, and a NUL counts as a
 * match: it then stops early in a binary file, and the caller decides what the file is.
 */
const CANDIDATE_FLAGS = ["--files-with-matches", "--text", "--regexp=\\x00", "--max-count=1", "--stats"];

/** Lists the regular files that no rule ignores. With `patterns`, only those that hold one of them, or a NUL. */
export async function walkWithRipgrep(
  runner: Runner,
  { cwd, folders, maxDepth, includeHidden, inRepository, rules, pruning }: RipgrepTraversal,
  patterns?: readonly Expression[],
): Promise<Run & { paths: string[] }> {
  const list = new PathList(ceilings.listingBytes);
  const args = [
    ...(patterns ? [...CANDIDATE_FLAGS, ...patternFlags(patterns)] : ["--files"]),
    "--null",
    "--glob=!.git",
    ...(includeHidden ? ["--hidden"] : []),
    ...(inRepository ? [] : ["--no-require-git"]),
    ...(maxDepth === undefined ? [] : [`--max-depth=${maxDepth}`]),
    ...RULE_FLAGS[rules],
    ...pruning,
    ...folders.map(pathArgument),
  ];
  const run = await runner.run({ args, cwd, onOutput: list.write });
  // The statistics come last, so they show that no path was lost.
  const isCutShort = patterns && run.ending === "complete" && !list.trailer().includes("files searched");
  return { ...run, ...(isCutShort && { ending: "interrupted" }), paths: list.paths() };
}
