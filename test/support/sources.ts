import { readdirSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { PROJECT_ROOT } from "./workspace.js";

/** The project's files under `folder` whose names end in `ending`, with paths from the project's root. */
export function sourceFiles(folder: string, ending = ".ts"): { path: string; text: string }[] {
  return readdirSync(join(PROJECT_ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => posix.join(folder, name.replaceAll(sep, "/")))
    .map((path) => ({ path, text: readFileSync(join(PROJECT_ROOT, path), "utf8") }));
}
