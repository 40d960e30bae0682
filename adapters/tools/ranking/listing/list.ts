import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { displayPath, isInside } from "../../../../runtime/system/paths.js";
import type { Session } from "../../../../runtime/system/session.js";
import { type Walk, type WalkRequest, walk } from "./walk.js";

export interface ListingRequest extends Omit<WalkRequest, "folders"> {
  /** Relative to the workspace, or absolute. None means the whole workspace. */
  directories: readonly string[];
  /** A glob without a slash matches the file's name; one with a slash, its path below the directory. */
  patterns: readonly string[];
}

export interface Listing extends Omit<Walk, "ending"> {
  ending: Walk["ending"] | "invalid_pattern" | "denied";
}

const NO_MATCH = "The patterns match no file. They start below each directory, and case counts.";

/** The files of some directories that match some patterns: distinct, relative to the workspace, in no fixed order. */
export async function listFiles(request: ListingRequest, session: Session): Promise<Listing> {
  const patterns = request.patterns.map((pattern) => pattern.replace(/^(?:\.\/)+/, ""));
  const problem = patterns.map((pattern) => patternProblem(pattern, request.recursive)).find(Boolean);
  if (problem) return { paths: [], ending: "invalid_pattern", message: problem };

  const root = realFolder(session.workspaceRoot);
  const folders = new Set<string>();
  const missing: string[] = [];
  for (const directory of request.directories.length > 0 ? request.directories : ["."]) {
    const folder = realFolder(resolve(session.workspaceRoot, directory));
    if (!folder || !root) missing.push(directory);
    else if (isInside(root, folder)) folders.add(displayPath(root, folder));
    else
      return { paths: [], ending: "denied", message: `"${directory}" is outside the workspace; name a folder in it.` };
  }

  const found: Walk =
    folders.size > 0 ? await walk({ ...request, folders: [...folders] }, session) : { paths: [], ending: "complete" };
  const paths = await matching(found.paths, patterns, [...folders]);
  if (found.ending !== "complete") return { ...found, paths };
  if (missing.length > 0) {
    const message = `Not a folder: "${missing.join('", "')}". Check the spelling; files go in "paths".`;
    return { ...found, paths, ending: "failed", message };
  }
  const allFilteredOut = paths.length === 0 && found.paths.length > 0;
  return { ...found, paths, ...(allFilteredOut && { message: NO_MATCH }) };
}

function patternProblem(pattern: string, recursive: boolean): string | undefined {
  if (pattern === "") return 'A pattern is empty; use "*" for every file.';
  if (/^\/|(?:^|\/)\.\.(?:\/|$)/.test(pattern)) return `"${pattern}" leaves its directory; name that in "directories".`;
  if (!recursive && pattern.includes("/"))
    return `"${pattern}" reaches into folders; set "recursive" or drop the slash.`;
  return undefined;
}

function realFolder(path: string): string | undefined {
  try {
    return statSync(path).isDirectory() ? realpathSync.native(path) : undefined;
  } catch {
    return undefined;
  }
}

/** Patterns are matched here, not by the listers, whose glob dialects differ. */
async function matching(paths: string[], patterns: string[], folders: string[]): Promise<string[]> {
  if (patterns.length === 0) return paths;
  const { default: picomatch } = await import("picomatch");
  const matches = picomatch(
    patterns.map((pattern) => (pattern.includes("/") ? pattern : `**/${pattern}`)),
    { dot: true, nonegate: true },
  );
  const prefixes = folders.map((folder) => (folder === "." ? "" : `${folder}/`));
  return paths.filter((path) =>
    prefixes.some((prefix) => path.startsWith(prefix) && matches(path.slice(prefix.length))),
  );
}
