import { hash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";

const NOT_SOURCE = /(?:^|[/\\])(?:\.git|node_modules)[/\\]/;

/** The files under the folders, in an order that is random but the same on every machine. */
export function shuffledFiles(folders: string[]): { path: string; name: string }[] {
  return folders
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name))
        .map((path) => ({ path, name: relative(folder, path), key: hash("md5", relative(folder, path)) })),
    )
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .sort((one, other) => (one.key < other.key ? -1 : 1));
}
