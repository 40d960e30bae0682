import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { type ProcessRequest, type ProcessResult, runProcess } from "../../runtime/system/process.js";
import { findProgram, programEnvironment } from "../../runtime/system/programs.js";
import type { Session } from "../../runtime/system/session.js";

/** A repository's configuration may name programs to run and remotes to fetch from. These overrule it. */
const SETTINGS = ["core.fsmonitor=", "log.showSignature=false", "protocol.allow=never"];
/** Without `GIT_FLUSH=0`, a log writes each commit to the pipe by itself. */
const VARIABLES = {
  GIT_ALLOW_PROTOCOL: "",
  GIT_FLUSH: "0",
  GIT_NO_LAZY_FETCH: "1",
  GIT_OPTIONAL_LOCKS: "0",
  LC_ALL: "C",
};

/** Runs a git command that only reads. Resolves to nothing if git is not installed. */
export async function runGit(
  session: Session,
  request: Omit<ProcessRequest, "program" | "env">,
): Promise<ProcessResult | undefined> {
  const program = findProgram(["git"], session);
  if (!program) return undefined;
  const args = ["--no-pager", "--literal-pathspecs", ...SETTINGS.flatMap((setting) => ["-c", setting])];
  const env = { ...programEnvironment(session), ...VARIABLES };
  return runProcess({ ...request, program, env, args: [...args, ...request.args] });
}

export function isRepository(folder: string): boolean {
  return existsSync(join(folder, ".git"));
}

/** The top folder of the repository that holds an absolute path. */
export function repositoryOf(path: string): string | undefined {
  if (isRepository(path)) return path;
  return dirname(path) === path ? undefined : repositoryOf(dirname(path));
}
