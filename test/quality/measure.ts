// Has the product measure each task, in a work tree at the task's commit.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { collect } from "#adapters/tools/ranking/listing/collect.js";
import { measureLocally } from "#adapters/tools/ranking/local/evaluator.js";
import { latestHistory } from "#adapters/tools/ranking/local/latest-history.js";
import { readTask } from "#adapters/tools/ranking/local/task/read.js";
import { cutTask } from "#adapters/tools/ranking/cut-task.js";
import { ceilings } from "#generated/local-ranking/ceilings.js";
import { Session } from "#runtime/system/session.js";
import { type Example, toExample } from "./examples.js";
import type { LabelledTask } from "./tasks.js";

/** The clone of a repository below `trees`: `OWNER/NAME`, `OWNER+NAME` or `NAME`, perhaps in a subfolder `repo`. */
export function findClone(repo: string, trees: string): string | undefined {
  return [repo, repo.replace("/", "+"), repo.split("/").at(-1)]
    .flatMap((name) => [join(trees, name, "repo"), join(trees, name)])
    .find((folder) => existsSync(join(folder, ".git")) || existsSync(join(folder, "objects")));
}

/** The clone is only read. The work tree borrows its objects and has no refs, so history ends at the task's commit. */
export async function measureTasks(tasks: LabelledTask[], clone: string): Promise<Example[]> {
  const git = (folder: string, ...args: string[]) =>
    execFileSync("git", ["-C", folder, ...args], { encoding: "utf8" }).trim();
  const tree = mkdtempSync(join(tmpdir(), "soffit-fit-"));
  const session = new Session(tree, process.env);
  try {
    git(tree, "init", "--quiet");
    writeFileSync(
      join(tree, ".git/objects/info/alternates"),
      git(clone, "rev-parse", "--path-format=absolute", "--git-path", "objects"),
    );
    const examples: Example[] = [];
    // Oldest first, so that each checkout changes few files.
    for (const commit of git(tree, "rev-list", "--no-walk", "--reverse", ...tasks.map((task) => task.commit)).split(
      "\n",
    )) {
      // A clone that lacks large files makes git complain, but the others are checked out.
      spawnSync("git", ["-C", tree, "checkout", "--quiet", "--force", "--detach", commit]);
      if (git(tree, "rev-parse", "HEAD") !== commit) throw new Error(`${commit} of ${clone} cannot be checked out.`);
      for (const task of tasks) if (task.commit === commit) examples.push(await measureTask(task, session));
    }
    return examples;
  } finally {
    await session.close();
    rmSync(tree, { recursive: true });
  }
}

export async function measureTask(labelled: LabelledTask, session: Session): Promise<Example> {
  const task = readTask(cutTask(labelled.task));
  const { signal } = new AbortController();
  const scope = { directories: [labelled.root ?? "."], recursive: true };
  const terms = task.terms.map(({ term }) => term);
  const request = { scope, terms, readRoots: undefined, mayUseIndex: true, listingMs: ceilings.jobMs, signal };
  const [history, { collection }] = await Promise.all([
    session.use(latestHistory).read(signal),
    collect(request, session),
  ]);
  return toExample(labelled, (await measureLocally({ task, collection, history }, session)).measures);
}
