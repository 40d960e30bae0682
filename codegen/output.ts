import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { GENERATED_MARK } from "./emit/text.js";
import { AuthorError } from "./read/problem.js";

export interface Change {
  path: string;
  /** Undefined for a file that the spec no longer gives. */
  text: string | undefined;
}

/** What must change for `folder` to hold exactly `files`. Reads only. */
export function changesFor(folder: string, files: Map<string, string>): Change[] {
  const wanted = new Map([...files].map(([path, text]) => [join(folder, path), text]));
  const present = new Map(filesIn(folder).map((path) => [path, readFileSync(path, "utf8")]));
  const isOurs = (text: string): boolean => text.slice(0, 200).includes(GENERATED_MARK);

  const foreign = [...present].find(([path, text]) => !wanted.has(path) && !isOurs(text));
  // A slip in --out must not cost anyone a file.
  if (foreign && ![...present.values()].some(isOurs)) {
    throw new AuthorError(`${foreign[0]} was not generated. Give --out a folder of its own.`);
  }
  return [
    ...[...wanted].filter(([path, text]) => present.get(path) !== text).map(([path, text]) => ({ path, text })),
    ...[...present].filter(([path, text]) => !wanted.has(path) && isOurs(text)).map(([path]) => ({ path, text: undefined })),
  ];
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

function filesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return names.sort().map((name) => join(folder, name)).filter((path) => statSync(path).isFile());
}
