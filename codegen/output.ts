import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hasBanner } from "./source-text.js";
import { AuthorError } from "./read/problem.js";

/** Every run writes this file, so it tells the generator's folder from any other. */
export const LANGUAGE_FILE = "spec.schema.json";

export interface Change {
  path: string;
  /** Undefined for a file that the spec no longer gives. */
  text: string | undefined;
}

/** What must change for `folder` to match `files`. Reads only. A wrong `--out` never overwrites or removes a file that was not generated. */
export function changesFor(folder: string, files: Map<string, string>): Change[] {
  const wanted = new Map([...files].map(([path, text]) => [join(folder, path), text]));
  const changed = [...wanted].filter(([path, text]) => textOf(path) !== text).map(([path, text]) => ({ path, text }));

  if (!hasBanner(textOf(join(folder, LANGUAGE_FILE)))) {
    const foreign = changed.find(({ path }) => existsSync(path) && !hasBanner(textOf(path)));
    if (foreign) throw new AuthorError(`${foreign.path} was not generated. Give --out a folder of its own.`);
    return changed;
  }
  const stale = candidatesIn(folder).filter((path) => !wanted.has(path) && hasBanner(textOf(path)));
  return [...changed, ...stale.map((path) => ({ path, text: undefined }))];
}

export function applyChanges(changes: Change[]): void {
  for (const { path, text } of changes) {
    if (text === undefined) {
      rmSync(path);
      for (let folder = dirname(path); readdirSync(folder).length === 0; folder = dirname(folder)) rmdirSync(folder);
    } else {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
  }
}

function textOf(path: string): string {
  // git may check text out with CRLF, which is no drift.
  return existsSync(path) ? readFileSync(path, "utf8").replaceAll("\r\n", "\n") : "";
}

/**
 * The files that an earlier run may have written. Others carry its banner too: compiled copies, installed packages and
 * the output of another spec. Links are not followed.
 */
function candidatesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile()) return /(?<!\.d)\.ts$|\.json$|\.md$/.test(entry.name) ? [path] : [];
    const isForeign = entry.name === "node_modules" || existsSync(join(path, LANGUAGE_FILE));
    return entry.isDirectory() && !isForeign ? candidatesIn(path) : [];
  });
}
