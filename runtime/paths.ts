import { statSync } from "node:fs";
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

/** False too if it cannot be reached. */
export function isFolder(target: string): boolean {
  try {
    return statSync(target).isDirectory();
  } catch {
    return false;
  }
}
