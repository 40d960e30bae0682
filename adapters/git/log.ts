import { ceilings } from "../../generated/local-ranking/ceilings.js";
import type { Session } from "../../runtime/system/session.js";
import { runGit } from "./run.js";

export interface Commit {
  id: string;
  /** Its start, if it is long. */
  message: string;
  /** The files that it changed in the workspace, relative to that. */
  paths: string[];
}

const LATEST = [`--max-count=${ceilings.commits}`, "--no-merges", "HEAD", "--"];
/** Names alone need no file's content, which a partial clone lacks. The rest overrules the user's settings. */
const LOG = ["log", "-z", "--format=%x00%H%x00%B", "--name-only", "--no-renames", "--relative", "--encoding=UTF-8"];

/**
 * The latest ancestors of HEAD, newest first. Commits that are `known` are not read again.
 * Resolves to nothing if git is missing or fails, as it does before the first commit.
 */
export async function readLog(
  session: Session,
  known: readonly Commit[],
  signal: AbortSignal,
): Promise<Commit[] | undefined> {
  if (known.length === 0) {
    const log = await outputOf([...LOG, ...LATEST], session, signal);
    return log === undefined ? undefined : parseLog(log);
  }
  const ids = (await outputOf(["rev-list", ...LATEST], session, signal))?.split("\n").filter(Boolean);
  if (!ids) return undefined;
  const byId = new Map(known.map((commit) => [commit.id, commit]));
  const unknown = ids.filter((id) => !byId.has(id));
  if (unknown.length > 0) {
    const log = await outputOf([...LOG, "--no-walk=unsorted", "--stdin"], session, signal, `${unknown.join("\n")}\n`);
    if (log === undefined) return undefined;
    for (const commit of parseLog(log)) byId.set(commit.id, commit);
  }
  return ids.flatMap((id) => byId.get(id) ?? []);
}

async function outputOf(
  args: string[],
  session: Session,
  signal: AbortSignal,
  input?: string,
): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  const result = await runGit(session, {
    args,
    cwd: session.workspaceRoot,
    ...(input && { input: Buffer.from(input) }),
    signal,
    deadlineMs: ceilings.historyMs,
    onOutput(chunk) {
      chunks.push(chunk);
      return (bytes += chunk.length) > ceilings.historyBytes ? "stop" : undefined;
    },
  });
  if (result?.ending !== "stopped" && result?.exitCode !== 0) return undefined;
  return Buffer.concat(chunks).toString("utf8", 0, ceilings.historyBytes);
}

/** Each commit is an empty field, its id, its message and its paths, of which the first follows a line break. */
function parseLog(log: string): Commit[] {
  const fields = log.split("\0");
  const commits: Commit[] = [];
  for (let at = 0; at + 2 < fields.length; ) {
    const [id, message] = fields.slice(at + 1, at + 3) as [string, string];
    const paths: string[] = [];
    for (at += 3; fields[at]; at++) paths.push((fields[at] as string).slice(paths.length === 0 ? 1 : 0));
    commits.push({ id, message: message.slice(0, ceilings.commitMessage), paths });
  }
  return commits;
}
