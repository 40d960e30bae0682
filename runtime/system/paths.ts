import { readdirSync, type Stats, statSync } from "node:fs";
import path, { type PlatformPath } from "node:path";

/** Whether `inner` is `outer` or lies below it. Both are absolute; links are the caller's to resolve. */
export function isInside(outer: string, inner: string, platform: PlatformPath = path): boolean {
  const relative = platform.relative(outer, inner);
  return relative !== ".." && !relative.startsWith(`..${platform.sep}`) && !platform.isAbsolute(relative);
}

/** `target` as answers show it: relative to `root`, with forward slashes on every system. */
export function displayPath(root: string, target: string, platform: PlatformPath = path): string {
  return platform.relative(root, target).replaceAll(platform.sep, "/") || ".";
}

/** The folders above a path, from the top of the file system down. */
export function ancestorsOf(inner: string): string[] {
  const parent = path.dirname(inner);
  return parent === inner ? [] : [...ancestorsOf(parent), parent];
}

/** Undefined if it cannot be reached, for whatever reason. */
export function statsOf(target: string): Stats | undefined {
  try {
    return statSync(target, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function isFolder(target: string): boolean {
  return statsOf(target)?.isDirectory() ?? false;
}

/** Whether a display path is one of `roots` or lies below one. `src-old` is not under `src`. */
export function isUnder(roots: readonly string[], file: string): boolean {
  return roots.some((root) => root === "." || file === root || file.startsWith(`${root}/`));
}

/** `given` with a leading `~` read as the home folder. No other path needs the user to have one. */
export function expandHome(given: string, user: { home: string }): string {
  return given.replace(/^~(?=$|[/\\])/, () => user.home);
}

/** The real folders directly inside `folder`. There are none if it cannot be read. */
export function subfolderNames(folder: string): string[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  } catch {
    return [];
  }
}
