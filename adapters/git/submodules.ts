import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ProcessRequest } from "../../runtime/system/process.js";
import type { Session } from "../../runtime/system/session.js";
import { runGit } from "./run.js";

const LIST_PATHS = ["config", "--null", "--file=.gitmodules", "--get-regexp", String.raw`^submodule\..*\.path$`];

/** The paths that the repository at `cwd` declares for its submodules. They may lead anywhere, or not exist. */
export async function submodulePaths(
  session: Session,
  request: Pick<ProcessRequest, "cwd" | "signal" | "deadlineMs">,
): Promise<string[]> {
  if (!existsSync(join(request.cwd, ".gitmodules"))) return [];
  const chunks: Buffer[] = [];
  await runGit(session, { ...request, args: LIST_PATHS, onOutput: (chunk) => void chunks.push(chunk) });
  // Each entry is a key, a line break and a value.
  const entries = Buffer.concat(chunks).toString().split("\0").slice(0, -1);
  return entries.map((entry) => entry.slice(entry.indexOf("\n") + 1));
}
