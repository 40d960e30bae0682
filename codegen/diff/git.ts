import { spawnSync } from "node:child_process";
import { AuthorError } from "../read/problem.js";
import type { SpecFile } from "../read/source.js";
import { isSpecFile, specFile } from "../read/spec.js";

/** The spec files that `folder` held at a git revision. */
export function specFilesAt(folder: string, revision: string): SpecFile[] {
  const git = (...args: string[]): Uint8Array => {
    const { status, stdout } = spawnSync("git", args, { cwd: folder, maxBuffer: Infinity });
    if (status !== 0)
      throw new AuthorError(
        `git cannot read ${folder} at "${revision}". Name a commit, branch or tag of its repository.`,
      );
    return stdout;
  };
  const names = new TextDecoder().decode(git("ls-tree", "--name-only", "-z", "--end-of-options", revision)).split("\0");
  return names
    .filter(isSpecFile)
    .map((name) => specFile(`${revision}:${name}`, git("cat-file", "blob", `${revision}:./${name}`)));
}
