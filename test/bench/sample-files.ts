import { hash } from "node:crypto";
import { execaSync } from "execa";

/** The files that git tracks in the trees, in an order that is random but the same on every machine. */
export function shuffledFiles(trees: string[]): string[] {
  return trees
    .flatMap((tree) =>
      execaSync("git", ["ls-files", "-z"], { cwd: tree })
        .stdout.split("\0")
        .filter(Boolean)
        .map((path) => ({ path: `${tree}/${path}`, key: hash("md5", path) })),
    )
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ path }) => path);
}
