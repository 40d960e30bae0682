import { existsSync } from "node:fs";
import { join, sep } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import { type ProcessRequest, type ProcessResult, runProcess } from "../../../../runtime/system/process.js";
import { programEnvironment } from "../../../../runtime/system/programs.js";
import type { Session } from "../../../../runtime/system/session.js";
import type { Traversal } from "../../../../runtime/system/traversal.js";
import { fdListingArguments, locateFd } from "../../../fd/list-files.js";
import { readListingComplaints, ripgrepListingArguments, unfollowLinks } from "../../../ripgrep/list-files.js";
import { locateRipgrep } from "../../../ripgrep/locate.js";

export interface WalkRequest {
  /** Real folders, relative to the workspace. */
  folders: readonly string[];
  recursive: boolean;
  deadlineMs: number;
  signal: AbortSignal;
}

export interface Walk {
  paths: string[];
  lister?: "fd" | "rg";
  /** After any ending but "complete", `paths` holds what was found until then. */
  ending: "complete" | "deadline" | "cancelled" | "limit" | "failed" | "no_lister";
  message?: string;
}

type Command = Pick<ProcessRequest, "program" | "args" | "env">;
type Output = ProcessResult & { paths: string[] };

/** Lists files and links with fd, or else with ripgrep. Both obey ignore files and give the same paths. */
export async function walk(request: WalkRequest, session: Session): Promise<Walk> {
  const traversal = traversalOf(request, session.workspaceRoot);
  const fd = locateFd(session);
  if (fd) {
    const args = fdListingArguments(traversal);
    return conclude("fd", await collect({ program: fd, env: programEnvironment(session), args }, request, session));
  }

  const ripgrep = await locateRipgrep(session);
  if ("problem" in ripgrep) return { paths: [], ending: "no_lister", message: `fd is not on PATH. ${ripgrep.problem}` };
  const args = ripgrepListingArguments(traversal);
  const output = await collect({ program: ripgrep.program, env: ripgrep.env, args }, request, session);
  const { links, rest } = readListingComplaints(output.stderr);
  return conclude("rg", {
    ...output,
    paths: unfollowLinks([...output.paths, ...links.map(relativePath)], session.workspaceRoot),
    stderr: rest,
    // 1 says that there is no file, and 2 that there were complaints.
    exitCode: output.exitCode === 1 || (output.exitCode === 2 && links.length > 0) ? 0 : output.exitCode,
  });
}

function traversalOf({ folders, recursive }: WalkRequest, root: string): Traversal {
  const has = (name: string): boolean => existsSync(join(root, name));
  return {
    // The prefix keeps a folder such as `-x` from being read as an option.
    folders: folders.map((folder) => (folder === "." ? "./" : `./${folder}`)),
    recursive,
    // Outside a repository both pass over .gitignore, and fd 8.6 has no --no-require-git.
    ignoreFiles: has(".gitignore") && !has(".git") ? [".gitignore"] : [],
  };
}

async function collect(command: Command, request: WalkRequest, session: Session): Promise<Output> {
  const paths: string[] = [];
  const decoder = new StringDecoder();
  let unfinished = "";
  const result = await runProcess({
    ...command,
    cwd: session.workspaceRoot,
    signal: request.signal,
    deadlineMs: request.deadlineMs,
    onOutput(chunk) {
      const printed = (unfinished + decoder.write(chunk)).split("\0");
      unfinished = printed.pop() as string;
      for (const path of printed) {
        if (paths.length === ceilings.listedFiles) return "stop";
        paths.push(relativePath(path));
      }
      return undefined;
    },
  });
  return { ...result, paths };
}

function relativePath(printed: string): string {
  const path = sep === "/" ? printed : printed.replaceAll(sep, "/");
  return path.startsWith("./") ? path.slice(2) : path;
}

function conclude(lister: "fd" | "rg", output: Output): Walk {
  const found = { lister, paths: [...new Set(output.paths)] };
  const complaint = output.stderr.trim().split("\n", 1)[0];
  switch (output.ending) {
    case "cancelled":
      return { ...found, ending: "cancelled" };
    case "deadline":
      return { ...found, ending: "deadline", message: "Listing ran out of time; name fewer directories." };
    case "stopped":
      return {
        ...found,
        ending: "limit",
        message: `Listing stopped at ${ceilings.listedFiles} files; name fewer directories.`,
      };
    default:
      if (output.exitCode === 0 && !complaint) return { ...found, ending: "complete" };
      return {
        ...found,
        ending: "failed",
        message: `${lister} did not list everything: ${complaint || output.ending}`,
      };
  }
}
