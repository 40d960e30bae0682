import { readablePath } from "../../../../runtime/system/path-list.js";
import type { Session } from "../../../../runtime/system/session.js";
import { type Outcome, RipgrepMissing } from "../../../ripgrep/runner.js";
import { explainEmptyGlob } from "../../../workspace/globs/advice.js";
import { ScopeError } from "../../../workspace/scope-error.js";
import { type FileList, listFiles } from "../../../workspace/scope/list.js";
import { GIT_FAILED } from "../../../workspace/scope/walk.js";

export interface ListingRequest {
  /** Relative to the workspace, or absolute. None means the whole workspace. */
  directories: readonly string[];
  /** A glob without a slash matches the file's name; one with a slash, its path below the directory. */
  patterns: readonly string[];
  recursive: boolean;
  deadlineMs: number;
  signal: AbortSignal;
}

export interface Listing {
  /** Distinct, relative to the workspace, in no fixed order. */
  paths: string[];
  lister?: FileList["lister"];
  /** After any ending but "complete", `paths` holds what was found until then. */
  ending: "complete" | "deadline" | "cancelled" | "failed" | "no_lister" | "invalid_pattern" | "denied";
  message?: string;
}

const ENDED_EARLY: Partial<Record<Outcome["ending"], Pick<Listing, "ending" | "message">>> = {
  cancelled: { ending: "cancelled" },
  timeout: { ending: "deadline", message: "Listing ran out of time; name fewer directories." },
};

/** The workspace's files in some directories that match some patterns. */
export async function listDirectories(request: ListingRequest, session: Session): Promise<Listing> {
  const { directories, patterns: globs, recursive, deadlineMs, signal } = request;
  const problem = globs.map((pattern) => patternProblem(pattern, recursive)).find(Boolean);
  if (problem) return { paths: [], ending: "invalid_pattern", message: problem };
  try {
    const roots = directories.length > 0 ? directories : undefined;
    return toListing(await listFiles(session, { roots, globs, globsStartAt: "root", recursive, deadlineMs, signal }));
  } catch (error) {
    if (error instanceof RipgrepMissing) return { paths: [], ending: "no_lister", message: error.message };
    if (!(error instanceof ScopeError)) throw error;
    return { paths: [], ending: error.fault === "glob" ? "invalid_pattern" : "denied", message: error.message };
  }
}

function toListing({ scope, files, lister, ending, unreadable, emptyGlobs, gitFailed }: FileList): Listing {
  const { present, missing } = scope.roots;
  const paths = files.every((path) => path.isWellFormed()) ? files : [...new Set(files.map(readablePath))];
  const found = { paths, ...(present.length > 0 && { lister }) };
  if (ending !== "complete") {
    const failed = { ending: "failed", message: `${lister} did not list everything. Run \`soffit doctor\`.` } as const;
    return { ...found, ...(ENDED_EARLY[ending] ?? failed) };
  }
  if (missing.length > 0) {
    const names = missing.map(({ requestedRoot }) => requestedRoot).join('", "');
    return { ...found, ending: "failed", message: `Not a folder: "${names}". Check the spelling.` };
  }
  if (unreadable.length > 0) {
    return {
      ...found,
      ending: "failed",
      message: `Could not be read: ${unreadable.join(", ")}. Check the permissions.`,
    };
  }
  const remarks = [
    ...emptyGlobs.map((glob) => explainEmptyGlob(glob, "each directory")),
    ...(gitFailed ? [GIT_FAILED] : []),
  ];
  return { ...found, ending, ...(remarks.length > 0 && { message: remarks.join(" ") }) };
}

function patternProblem(pattern: string, recursive: boolean): string | undefined {
  const glob = pattern.replace(/^!?(?:\.?\/)*/, "");
  if (glob === "") return 'A pattern is empty; use "*" for every file.';
  if (/(?:^|\/)\.\.(?:\/|$)/.test(glob)) return `"${pattern}" leaves its directory; name that in "directories".`;
  if (!recursive && glob.includes("/")) return `"${pattern}" reaches into folders; set "recursive" or drop the slash.`;
  return undefined;
}
