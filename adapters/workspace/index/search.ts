import { displayPath, isInside, isUnder } from "../../../runtime/system/paths.js";
import { Globs } from "../globs/globs.js";
import type { LiveIndex } from "./live-index.js";
import type { Outlines } from "./outlines.js";
import type { SearchAnswer, SearchRequest } from "./protocol.js";
import { Searcher } from "./searcher.js";

/** Undefined unless the index holds just the files that a walk of the folders would find. */
export function search(index: LiveIndex, outlines: Outlines, request: SearchRequest): SearchAnswer | undefined {
  const { files, listing } = index;
  if (!isInside(files.root, request.workspace)) return undefined;
  const folders = request.folders.map((folder) => displayPath(files.root, folder));
  if (!index.holds(folders)) return undefined;
  const unreadable = listing.unreadable.filter((path) => isUnder(folders, path));

  const base = displayPath(files.root, request.workspace);
  const inWorkspace = (path: string): string => (base === "." ? path : path.slice(base.length + 1) || ".");
  const globs = new Globs(request.globs);
  // This spares reading. The host applies the whole scope to what is found.
  const isWanted = (path: string): boolean => isUnder(folders, path) && globs.admits(inWorkspace(path), Infinity);
  const searcher = new Searcher(files, outlines, isWanted, inWorkspace);
  const patterns = request.patterns.map((pattern) => searcher.search(pattern) ?? null);

  const examples =
    globs.unmatchedBy(searcher.matchedPaths).length > 0
      ? findExamples(globs, files.paths(), isWanted, inWorkspace)
      : [];
  return { patterns, examples, unreadable: unreadable.map(inWorkspace), gitFailed: listing.gitFailed };
}

/** A few wanted files that between them match as many of the globs as any do. */
function findExamples(
  globs: Globs,
  paths: Iterable<string>,
  isWanted: (path: string) => boolean,
  inWorkspace: (path: string) => string,
): string[] {
  const examples: string[] = [];
  let unmatched = globs.isEmpty ? 0 : Infinity;
  for (const path of paths) {
    if (unmatched === 0) break;
    const left = isWanted(path) ? globs.unmatchedBy([...examples, inWorkspace(path)]).length : Infinity;
    if (left < unmatched) examples.push(inWorkspace(path));
    unmatched = Math.min(unmatched, left);
  }
  return examples;
}
