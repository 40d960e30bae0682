import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import type { Traversal } from "../../runtime/system/traversal.js";

const UNFOLLOWED_LINK =
  /^(?:rg: )?(?:File system loop found: (\..+) points to an ancestor .*|(\..+): (?:No such file|Too many levels).*)\n/gm;

/** Makes ripgrep print the files below `folders`, each ended by NUL. It lists a link only if it may follow it. */
export function ripgrepListingArguments({ folders, recursive, ignoreFiles }: Traversal): string[] {
  return [
    "--no-config",
    "--files",
    "--null",
    "--hidden",
    "--glob=!.git",
    "--follow",
    ...(recursive ? [] : ["--max-depth=1"]),
    ...ignoreFiles.map((file) => `--ignore-file=${file}`),
    "--",
    ...folders,
  ];
}

/** Separates the broken and circular links, which ripgrep names only on standard error, from its real complaints. */
export function readListingComplaints(stderr: string): { links: string[]; rest: string } {
  return {
    links: [...stderr.matchAll(UNFOLLOWED_LINK)].map(([, circular, broken]) => (circular ?? broken) as string),
    rest: stderr.replace(UNFOLLOWED_LINK, ""),
  };
}

/** Puts each linked folder in place of the files that ripgrep found through it. Paths are relative to `root`. */
export function unfollowLinks(paths: readonly string[], root: string): string[] {
  const links = new Map<string, string | undefined>([[".", undefined]]);
  const linkAtOrAbove = (folder: string): string | undefined => {
    if (links.has(folder)) return links.get(folder);
    const link = linkAtOrAbove(posix.dirname(folder)) ?? (isLink(join(root, folder)) ? folder : undefined);
    links.set(folder, link);
    return link;
  };
  return paths.map((path) => linkAtOrAbove(posix.dirname(path)) ?? path);
}

function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}
