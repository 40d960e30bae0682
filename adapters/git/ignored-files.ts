import { ceilings } from "../../generated/workspace/ceilings.js";
import { PathList } from "../../runtime/system/path-list.js";
import type { ProcessRequest } from "../../runtime/system/process.js";
import type { Session } from "../../runtime/system/session.js";
import { runGit } from "./run.js";

const LIST_IGNORED = ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard", "--recurse-submodules"];

/**
 * The tracked files below `folders` that an ignore rule matches, relative to `cwd`. They need not exist.
 * Without git or a repository there are none; if git fails, the result is undefined.
 */
export async function trackedButIgnored(
  session: Session,
  folders: readonly string[],
  request: Pick<ProcessRequest, "cwd" | "signal" | "deadlineMs">,
): Promise<string[] | undefined> {
  const list = new PathList(ceilings.listingBytes);
  const result = await runGit(session, { ...request, args: [...LIST_IGNORED, "--", ...folders], onOutput: list.write });
  if (!result || result.stderr.includes("not a git repository")) return [];
  return result.ending === "exited" && result.exitCode === 0 ? list.paths() : undefined;
}
