import { setImmediate } from "node:timers/promises";
import { ceilings } from "../../../generated/workspace/ceilings.js";
import type { TermLookup } from "./index.js";
import { IndexedFiles } from "./indexed-files.js";
import type { IndexedFile } from "./protocol.js";
import { filesWithTerms } from "./words/term-files.js";

/**
 * What the workspace's index would say if it held just these files, which are relative to `root`. They are read on
 * this thread, and nothing is kept. A file's id is its place in `paths`. Throws `IndexTooLarge`.
 */
export async function lookUpInFiles(
  root: string,
  paths: readonly string[],
  terms: readonly string[],
  signal: AbortSignal,
): Promise<Pick<TermLookup, "files" | "terms">> {
  const index = new IndexedFiles(root);
  index.setPaths(paths);
  let turnEnd = performance.now() + ceilings.turnMs;
  for (const entry of index.stale) {
    index.update(entry);
    if (performance.now() < turnEnd) continue;
    await setImmediate(undefined, { signal });
    turnEnd = performance.now() + ceilings.turnMs;
  }
  const files = Array.from(index.takeChanges(), ([, file]) => file as IndexedFile);
  return { files, terms: filesWithTerms(index.words, terms, index.isRanked) };
}
