// Prints tasks made from a repository's latest commits, of every kind: source, tests, documentation and configuration.
// The public task sets ask for source alone, and weights fitted to those would never put a test first.
// Usage: tsx test/quality/commit-tasks.ts OWNER/NAME CLONE >> commits.jsonl
import { execFileSync } from "node:child_process";
import { outlineOf } from "#adapters/workspace/outline/outline.js";
import { roleOf } from "#adapters/workspace/role.js";

const WINDOW = 300;
/** Many subjects say little, so these tasks count for less than those that people chose. */
const IMPORTANCE = 0.5;
const MOST = { source: 30, others: 24, files: 3, words: 4 };
const ROUTINE =
  /\b(?:bump|release|revert|typos?|format|lint|merge|version|upgrade|deps|changelog|notes|translation)\b/i;

const [repo, clone] = process.argv.slice(2);
const git = (...args: string[]) =>
  execFileSync("git", ["-C", clone, "-c", "core.quotePath=false", ...args], { encoding: "utf8", maxBuffer: 2 ** 28 });
const linesOf = (text: string) => text.split("\n").filter(Boolean);
const definitionsAt = (commit: string, path: string) =>
  outlineOf(path, git("show", `${commit}:${path}`))?.definitions ?? [];

/** The definitions that a commit changed, where they were at `base`. */
function changedDefinitions(commit: string, path: string, base: string) {
  const hunks = git("diff", "-U0", `${commit}^`, commit, "--", path).matchAll(/^@@ -(\d+)/gm);
  const before = definitionsAt(`${commit}^`, path);
  const changed = [...hunks].map(([, line]) => {
    const around = before.filter(({ start, end }) => start <= Number(line) && Number(line) <= end);
    return around.find(({ kind }) => kind === "function" || kind === "method") ?? around.at(-1);
  });
  return definitionsAt(base, path)
    .filter(({ name, owner }) => changed.some((definition) => definition?.name === name && definition.owner === owner))
    .map(({ start, end }) => ({ path, start, end }));
}

const base = linesOf(git("rev-list", "--first-parent", `--max-count=${WINDOW}`, "HEAD")).at(-1);
const existing = new Set(linesOf(git("ls-tree", "-r", "--name-only", base)));
const log = git(
  "log",
  "--reverse",
  "--no-merges",
  "--no-renames",
  "--name-only",
  "--format=%x00%H%n%s",
  `${base}..HEAD`,
);
const left = { ...MOST };
for (const [id, subject, ...changed] of log.split("\0").slice(1).map(linesOf)) {
  const task = subject?.replace(/\s*\(?#\d+\)?/g, "") ?? "";
  const source = changed.filter((path) => roleOf(path) === "implementation");
  const files = source.length > 0 ? source : changed;
  const kind = source.length > 0 ? "source" : "others";
  if (ROUTINE.test(task) || task.split(" ").length < MOST.words || left[kind] === 0) continue;
  if (files.length === 0 || files.length > MOST.files || !files.every((path) => existing.has(path))) continue;
  left[kind]--;
  const functions = source.flatMap((path) => {
    try {
      return changedDefinitions(id, path, base);
    } catch {
      return []; // The commit's parent is on a branch that lacks the file.
    }
  });
  console.log(
    JSON.stringify({ id, set: `commits: ${kind}`, repo, commit: base, task, files, functions, importance: IMPORTANCE }),
  );
}
