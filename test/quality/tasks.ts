import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export interface LabelledTask {
  id: string;
  /** The name of its task file. Figures are given for each set. */
  set: string;
  repo: string;
  commit: string;
  /** The folder to rank, if not all. */
  root?: string;
  task: string;
  files: string[];
  /** How much it counts in the fit. Default: 1. */
  importance?: number;
  functions?: { path: string; start: number; end: number }[];
}

/**
 * Reads a file with a task on each line. Beside a `manifest.json`, a line is `{ id, task, gold }`, the manifest has
 * its repository and commit, and the folder names the set.
 */
export function readTasks(file: string): LabelledTask[] {
  const name = basename(file, ".jsonl");
  const manifest = join(dirname(file), "manifest.json");
  const entry = existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).find((entry) => entry.name === name);
  const shared = entry ? { set: basename(dirname(file)), repo: entry.repo, commit: entry.baseCommit } : { set: name };
  const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line)).map(({ gold, ...task }) => ({ ...shared, files: gold, ...task }));
}
