import { existsSync } from "node:fs";
import { ceilings } from "../../generated/workspace/ceilings.js";
import { PathList } from "../../runtime/system/path-list.js";
import { ancestorsOf } from "../../runtime/system/paths.js";
import { runProcess } from "../../runtime/system/process.js";
import { findProgram, programEnvironment } from "../../runtime/system/programs.js";
import type { Session } from "../../runtime/system/session.js";
import type { Traversal } from "../../runtime/system/traversal.js";

/** fd reads the first and cannot be told not to. It cannot be told to read the second. */
const ONE_SIDED_IGNORE_FILES = [".fdignore", ".rgignore"];

/** Given a separator, fd puts U+FFFD for the bytes of a name that are not UTF-8. */
const SEPARATOR = process.platform === "win32" ? ["--path-separator=/"] : [];
const FLAGS = ["--print0", "--color=never", ...SEPARATOR, "--show-errors", "--no-global-ignore-file"];
/** Folders are listed too, to be checked for those ignore files. */
const ENTRIES = ["--exclude=.git", "--type=file", "--type=directory"];

/** Debian installs fd as `fdfind`. */
export function locateFd(session: Session): string | undefined {
  return findProgram(["fd", "fdfind"], session);
}

/**
 * Lists the regular files below `cwd` that no rule ignores. It gives nothing where ripgrep might list others: beside
 * an ignore file that only one of them reads, or if fd complains, as one before 8.7 does outside a repository.
 */
export async function walkWithFd(
  program: string,
  { cwd, maxDepth, includeHidden, inRepository }: Omit<Traversal, "folders">,
  { session, signal, deadlineMs }: { session: Session; signal: AbortSignal; deadlineMs: number },
): Promise<{ paths: string[]; ending: "complete" | "timeout" | "cancelled" } | undefined> {
  if ([...ancestorsOf(cwd), cwd].some(hasOneSidedIgnoreFile) || hasPersonalIgnoreFile(session)) return undefined;
  const list = new PathList(ceilings.listingBytes);
  const args = [
    ...FLAGS,
    ...ENTRIES,
    ...(includeHidden ? ["--hidden"] : []),
    ...(inRepository ? [] : ["--no-require-git"]),
    ...(maxDepth === undefined ? [] : [`--max-depth=${maxDepth}`]),
  ];
  const env = programEnvironment(session);
  const { ending, exitCode, stderr } = await runProcess({
    program,
    args,
    cwd,
    env,
    signal,
    deadlineMs,
    onOutput: list.write,
  });

  const entries = list.paths();
  const paths = entries.filter((entry) => !entry.endsWith("/"));
  if (ending === "deadline" || ending === "cancelled")
    return { paths, ending: ending === "deadline" ? "timeout" : ending };
  if (ending !== "exited" || exitCode !== 0 || stderr) return undefined;
  // Such a file may ignore itself, so the listing cannot show it.
  const mayDiffer = entries.some((entry) => entry.endsWith("/") && hasOneSidedIgnoreFile(`${cwd}/${entry}`));
  return mayDiffer ? undefined : { paths, ending: "complete" };
}

function hasOneSidedIgnoreFile(folder: string): boolean {
  return ONE_SIDED_IGNORE_FILES.some((name) => existsSync(`${folder}/${name}`));
}

/** fd 8.6 reads it even when told not to. */
function hasPersonalIgnoreFile({ env }: Session): boolean {
  return existsSync(`${env.XDG_CONFIG_HOME || `${env.HOME}/.config`}/fd/ignore`);
}
