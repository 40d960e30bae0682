import { ceilings } from "../../generated/workspace/ceilings.js";
import { PathList } from "../../runtime/system/path-list.js";
import type { ProcessRequest } from "../../runtime/system/process.js";
import { isUnder } from "../../runtime/system/paths.js";
import type { Session } from "../../runtime/system/session.js";
import { runGit } from "./run.js";

const LIST_IGNORED = ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard", "--recurse-submodules"];

/**
 * The tracked files below `folders` that an ignore rule matches, relative to `cwd`. They need not exist. A rule that
 * ignores one of `folders` as a whole may not count, as it does not for a walk that starts there.
 * Without git or a repository there are none; if git fails, the result is undefined.
 */
export async function trackedButIgnored(
  session: Session,
  folders: readonly string[],
  request: Pick<ProcessRequest, "cwd" | "signal" | "deadlineMs">,
): Promise<string[] | undefined> {
  const list = new PathList(ceilings.listingBytes);
  const args = [...LIST_IGNORED, ...skipOtherFolders(folders).map((rule) => `--exclude=${rule}`), "--", ...folders];
  const result = await runGit(session, { ...request, args, onOutput: list.write });
  if (!result || result.stderr.includes("not a git repository")) return [];
  return result.ending === "exited" && result.exitCode === 0 ? list.paths() : undefined;
}

/**
 * git tests the rules on every file below the folders' common parent, and only then looks at which were asked for.
 * These rules ignore the other folders outright, which spares it their files.
 */
function skipOtherFolders(folders: readonly string[]): string[] {
  const outermost = folders.filter((folder) => !folders.some((other) => other !== folder && isUnder([other], folder)));
  if (outermost.includes(".")) return [];
  const routes = outermost.map((folder) => folder.replaceAll(/[\\*?[]/g, "\\$&").split("/"));
  const steps = routes.flatMap((names) =>
    names.map((name, depth) => ({ parent: ["", ...names.slice(0, depth)].join("/"), name })),
  );
  // The last rule that matches decides.
  return [
    ...new Set([
      ...steps.map(({ parent }) => `${parent}/*/`),
      ...steps.map(({ parent, name }) => `!${parent}/${name}/`),
    ]),
  ];
}
