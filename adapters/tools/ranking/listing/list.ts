import type { Discovery, Scope as Folders } from "../../../../generated/ranking/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import type { Runner } from "../../../ripgrep/runner.js";
import { explainEmptyGlob } from "../../../workspace/globs/advice.js";
import { ScopeError } from "../../../workspace/scope-error.js";
import type { FileList } from "../../../workspace/scope/list.js";
import { Scope } from "../../../workspace/scope/scope.js";
import { GIT_FAILED } from "../../../workspace/scope/walk.js";
import { RankingFailure } from "../failure.js";

/** How far a listing got. */
export interface Coverage {
  complete: boolean;
  notices: string[];
  discovery?: Discovery | undefined;
}

/** A glob without a slash matches a file's name; one with a slash, its path below the directory. */
export async function resolveFolders(folders: Folders, runner: Runner): Promise<Scope> {
  const { directories = [], patterns: globs = [], paths = [] } = folders;
  const recursive = folders.recursive ?? (directories.includes(".") && globs.length === 0);
  const problem = globs.map((pattern) => patternProblem(pattern, recursive)).find(Boolean);
  if (problem) throw new RankingFailure("invalid_pattern", problem);
  try {
    const roots = directories.length > 0 ? directories : undefined;
    const scope = await Scope.resolve({ roots, globs, globsStartAt: "root", recursive }, runner);
    if (scope.roots.present.length + paths.length === 0)
      throw new RankingFailure("invalid_directory", missingIn(scope));
    return scope;
  } catch (error) {
    if (!(error instanceof ScopeError)) throw error;
    throw new RankingFailure(error.fault === "glob" ? "invalid_pattern" : "invalid_directory", error.message);
  }
}

export function coverageOf({ scope, files, lister, ending, unreadable, emptyGlobs, gitFailed }: FileList): Coverage {
  const discovery = scope.roots.present.length > 0 ? { lister, listed: files.length } : undefined;
  const incomplete = (...notices: string[]): Coverage => ({ complete: false, notices, discovery });
  if (ending === "cancelled") return incomplete();
  if (ending === "timeout") return incomplete("Listing ran out of time; name fewer directories.");
  if (ending !== "complete") return incomplete(`${lister} did not list everything. Run \`soffit doctor\`.`);
  if (scope.roots.missing.length > 0) return incomplete(missingIn(scope));
  if (unreadable.length > 0) return incomplete(`Could not be read: ${unreadable.join(", ")}. Check the permissions.`);
  const notices = [
    ...emptyGlobs.map((glob) => explainEmptyGlob(glob, "each directory")),
    ...(gitFailed ? [GIT_FAILED] : []),
  ];
  return { complete: true, notices, discovery };
}

function missingIn({ roots }: Scope): string {
  return `Not a folder: "${roots.missing.map(({ requestedRoot }) => requestedRoot).join('", "')}". Check the spelling.`;
}

function patternProblem(pattern: string, recursive: boolean): string | undefined {
  const glob = pattern.replace(/^!?(?:\.?\/)*/, "");
  if (glob === "") return 'A pattern is empty; use "*" for every file.';
  if (/(?:^|\/)\.\.(?:\/|$)/.test(glob))
    return `"${pattern}" leaves its directory; name that in ${callerName("directories")}.`;
  if (!recursive && glob.includes("/"))
    return `"${pattern}" reaches into folders; drop the slash, or use ${callerName("recursive", true)}.`;
  return undefined;
}
