import { lstatSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { isInside } from "../../../../runtime/system/paths.js";
import { reasonOf, type UnreadReason } from "../../../workspace/read-text.js";

/** Makes a check of the paths that a caller names, which, unlike listed ones, may lead out of the workspace by a link. */
export function pathChecker(realRoot: string): (path: string) => UnreadReason | undefined {
  const verdicts = new Map<string, boolean>();
  return (path) => {
    const target = resolve(realRoot, path);
    try {
      const stats = lstatSync(target);
      if (stats.isDirectory()) return "not_a_file";
      const linked = stats.isSymbolicLink() ? target : dirname(target);
      if (!verdicts.has(linked)) verdicts.set(linked, isInside(realRoot, realpathSync.native(linked)));
      return verdicts.get(linked) ? undefined : "denied";
    } catch (error) {
      return reasonOf(error);
    }
  };
}
