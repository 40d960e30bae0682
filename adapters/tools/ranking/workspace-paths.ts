import { realpathSync } from "node:fs";
import path, { type PlatformPath } from "node:path";
import { displayPath, isInside } from "../../../runtime/system/paths.js";
import type { Session } from "../../../runtime/system/session.js";
import { codeOf, RankingFailure } from "./failure.js";

/** Anything that could make a path differ from its shortest relative form, on any system. */
const UNUSUAL = /[\\:]|(?:^|\/)\.{0,2}(?:\/|$)/;

/** The workspace with its links resolved. */
export function realWorkspace(session: Session): { root: string } {
  try {
    return { root: realpathSync.native(session.workspaceRoot) };
  } catch (error) {
    throw new RankingFailure("invalid_directory", `The workspace cannot be opened (${codeOf(error)}); check its path.`);
  }
}

/** `given` relative to the first of the workspace's `names` that holds it. */
export function workspacePath(names: string[], given: string, platform: PlatformPath = path): string | undefined {
  if (!UNUSUAL.test(given)) return given;
  for (const root of names) {
    const absolute = platform.resolve(root, given);
    if (isInside(root, absolute, platform)) return displayPath(root, absolute, platform);
  }
  return undefined;
}

export function namesOfWorkspace(session: Session): string[] {
  return [session.workspaceRoot, session.use(realWorkspace).root];
}
