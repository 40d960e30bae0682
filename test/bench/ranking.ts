import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import MiniSearch from "minisearch";
import { allRows, type Client, createClient } from "soffit";
import { type Corpora, race, type Results, type Suite } from "./harness.js";
import { measureHook } from "./ranking-hook.js";
import { measureGrowth, measureLargeTree } from "./ranking-scale.js";
import { listWithRipgrep, rankTree } from "./ranking-call.js";

interface Task {
  task: string;
  gold: string[];
}

interface TaskSet {
  name: string;
  root: string;
  tasks: Task[];
}

const suite: Suite = async (corpora, results) => {
  const sets = readTaskSets(corpora);
  if (sets.length === 0) results.skip("Ranking quality and speed", "--tasks and --task-trees");
  else await measureQuality(sets, results);
  for (const set of sets) await measureSpeed(set, results);

  if (corpora.trees.length === 0) results.skip("Ranking a large tree", "--tree");
  for (const tree of corpora.trees) await measureLargeTree(tree, results);
  await measureGrowth(results);
  await measureHook(results);
};
export default suite;

function readTaskSets({ tasks, taskTrees }: Corpora): TaskSet[] {
  if (!tasks || !taskTrees) return [];
  return readdirSync(tasks)
    .filter((file) => file.endsWith(".jsonl"))
    .map((file) => {
      const name = basename(file, ".jsonl");
      const lines = readFileSync(join(tasks, file), "utf8").trim().split("\n");
      return { name, root: join(taskTrees, name), tasks: lines.map((line) => JSON.parse(line)) };
    });
}

async function measureQuality(sets: TaskSet[], results: Results): Promise<void> {
  const all: number[] = [];
  for (const { name, root, tasks } of sets) {
    const client = createClient({ workspaceRoot: root });
    const ranks: number[] = [];
    for (const task of tasks) ranks.push(await rankOfGold(client, task));
    await client.close();
    results.figure(
      `MRR, ${name}`,
      meanOf(ranks, (rank) => 1 / rank),
    );
    all.push(...ranks);
  }
  results.figure(
    `MRR, ${all.length} tasks`,
    meanOf(all, (rank) => 1 / rank),
    "",
    { atLeast: 0.8 },
  );
  results.figure(
    "hit@1",
    meanOf(all, (rank) => Number(rank === 1)),
  );
  results.figure(
    "hit@5",
    meanOf(all, (rank) => Number(rank <= 5)),
    "",
    { atLeast: 0.91 },
  );
  results.figure(
    "hit@10",
    meanOf(all, (rank) => Number(rank <= 10)),
  );
}

async function rankOfGold(client: Client, { task, gold }: Task): Promise<number> {
  const index = allRows(await rankTree(client, task)).findIndex((row) => gold.includes(row.path));
  return index === -1 ? Infinity : index + 1;
}

function meanOf(ranks: number[], value: (rank: number) => number): number {
  return ranks.reduce((sum, rank) => sum + value(rank), 0) / ranks.length;
}

async function measureSpeed({ name, root, tasks }: TaskSet, results: Results): Promise<void> {
  const { task } = tasks[0];
  const paths = await listWithRipgrep(root);
  const cold = await race(
    {
      async ours() {
        const client = createClient({ workspaceRoot: root });
        await rankTree(client, task);
        await client.close();
      },
      peer: () => rankWithMiniSearch(root, paths, task),
    },
    { rounds: 7 },
  );
  results.compare({
    work: `Ranking ${name}, empty caches`,
    peer: "minisearch",
    oursMs: cold.ours,
    peerMs: cold.peer,
    target: 3,
    ...(name === "pytest" && { headline: "Rank a repository" }),
  });

  const client = createClient({ workspaceRoot: root });
  let turn = 0;
  const warm = await race(
    {
      ours: () => rankTree(client, tasks[turn++ % tasks.length].task),
      floor: async () => (await listWithRipgrep(root)).map((path) => statSync(join(root, path))),
    },
    { rounds: 15 },
  );
  await client.close();
  const work = `Ranking ${name}, next task`;
  results.compare({ work, peer: "rg --files and stat", oursMs: warm.ours, peerMs: warm.floor, target: 1 / 3 });
}

/** The peer is handed its listing, and skips files over 1 MiB. We list for ourselves, and read up to 2 MiB. */
function rankWithMiniSearch(root: string, paths: string[], task: string): void {
  const index = new MiniSearch({ idField: "path", fields: ["path", "body"] });
  for (const path of paths) {
    const bytes = readFileSync(join(root, path));
    if (bytes.length <= 2 ** 20 && !bytes.subarray(0, 8192).includes(0)) index.add({ path, body: bytes.toString() });
  }
  if (index.search(task).length === 0) throw new Error(`minisearch found nothing for "${task}".`);
}
