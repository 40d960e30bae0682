import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { allRows, createClient } from "#adapters/soffit/index.js";
import which from "which";
import { cleanEnv, folderWith } from "../../support/workspace.js";

/** An environment whose PATH has only these programs, as far as they are installed. */
function envWith(...names: string[]) {
  const PATH = folderWith();
  for (const name of names) {
    const program = which.sync(name, { nothrow: true });
    if (program) symlinkSync(program, join(PATH, name));
  }
  return cleanEnv({ PATH });
}

export const WITH_FD = envWith("git", "rg", "fd", "fdfind");
export const WITHOUT_FD = envWith("git", "rg");

export function git(cwd: string, ...args: string[]): string {
  return execFileSync("git", args, { cwd, env: cleanEnv(), encoding: "utf8", stdio: "pipe" });
}

/** The files that hold `kite` by a search, and the files that ranking lists with fd and without it. */
export async function filesSeen(workspaceRoot: string, { roots = ["."], globs = [] } = {}, options = {}) {
  const clients = [WITH_FD, WITHOUT_FD].map((env) => createClient({ workspaceRoot, env, ...options }));
  const rank = async (client) => {
    const dto = await client.call("ask_system1_files", {
      task: "kite",
      directories: roots,
      patterns: globs,
      recursive: true,
    });
    return dto.ok && dto.discoveryComplete
      ? allRows(dto)
          .map(({ path }) => path)
          .sort()
      : dto;
  };
  const [listed, withFd, withoutFd] = await Promise.all([
    clients[0].call("list_matches", { queries: [{ pattern: "kite" }], roots, globs, filesOnly: true }),
    ...clients.map(rank),
  ]);
  await Promise.all(clients.map((client) => client.close()));
  return { search: listed.matches?.map(({ path }) => path) ?? [], withFd, withoutFd };
}

export const sameInAll = (paths: string[]) => ({ search: paths, withFd: paths, withoutFd: paths });

/** Files that each hold the word that `filesSeen` looks for. */
export const kites = (...names: string[]) => Object.fromEntries(names.map((name) => [name, "kite\n"]));

/** An ignore file that `filesSeen` finds too. */
export const rules = (...lines: string[]) => `# kite\n${lines.join("\n")}\n`;
