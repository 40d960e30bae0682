import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { closest, distance } from "fastest-levenshtein";
import { ceilings } from "../../generated/workspace/ceilings.js";

/**
 * The workspace path that a missing one probably means: without a `:12` at its end, without folders before the
 * workspace's own, as in `my-project/src`, or with its last name spelt otherwise.
 */
export function nearestPath(workspace: string, missing: string): string | undefined {
  const names = missing.replace(/(?::\d+(?:-\d+)?)+$/, "").split("/");
  const path = names.join("/");
  if (existsSync(join(workspace, path))) return path;
  const endings = names.map((_, index) => names.slice(index).join("/"));
  return respelt(workspace, path) ?? endings.find((ending) => existsSync(join(workspace, ending)));
}

function respelt(workspace: string, path: string): string | undefined {
  const { dir, base } = posix.parse(path);
  try {
    const name = closest(base, readdirSync(join(workspace, dir)));
    const allowed = Math.min(ceilings.typos, base.length / 3);
    return name && distance(base.toLowerCase(), name.toLowerCase()) <= allowed ? posix.join(dir, name) : undefined;
  } catch {
    return undefined; // Its folder is missing too, or locked.
  }
}
