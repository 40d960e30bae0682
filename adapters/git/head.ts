import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { stampOf } from "../../runtime/system/file-stamp.js";
import { statsOf } from "../../runtime/system/paths.js";

/** Differs whenever HEAD may name another commit, and costs no process. `repository` is the top of a work tree. */
export function stampOfHead(repository: string): string {
  const link = /^gitdir: (.+)/.exec(textOf(join(repository, ".git")))?.[1];
  const own = resolve(repository, link ?? ".git");
  // A linked work tree has a HEAD of its own, and shares the branches.
  const common = resolve(own, textOf(join(own, "commondir")));
  const head = textOf(join(own, "HEAD"));
  const branch = /^ref: (.+)/.exec(head)?.[1];
  const stores = [
    join(common, "packed-refs"),
    join(common, "shallow"),
    join(common, "reftable"),
    join(own, "reftable"),
  ];
  const stamps = stores.map((path) => {
    const stats = statsOf(path);
    return stats && stampOf(stats);
  });
  return JSON.stringify([head, branch && textOf(join(common, branch)), stamps]);
}

/** Empty unless it is a small regular file: reading a pipe would never end. */
function textOf(path: string): string {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size < 8192 ? readFileSync(path, "utf8").trim() : "";
  } catch {
    return "";
  }
}
