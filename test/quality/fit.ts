// `npm run fit`: fits the ranking's weights to labelled tasks. See docs/ranking-method.md.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { deserialize, serialize } from "node:v8";
import { weights } from "#adapters/tools/ranking/local/weights.js";
import { PROJECT_ROOT } from "../support/workspace.js";
import type { Example } from "./examples.js";
import { describeOutcomes, describeWorth } from "./figures.js";
import { findClone, measureTasks } from "./measure.js";
import { crossValidate, fitFirstStage, fitModels, signalNames } from "./models.js";
import { type LabelledTask, readTasks } from "./tasks.js";
import { renderWeights } from "./weights-file.js";

const USAGE = `Usage: npm run fit -- TASKS.jsonl... --trees DIR [--cache DIR] [--no-write]
  --trees DIR   holds a git clone of each repository, as OWNER/NAME, OWNER+NAME or NAME
  --cache DIR   keeps what was measured; empty it after changing a signal
  --no-write    prints the figures, and leaves weights.ts alone`;
const WEIGHTS_FILE = join(PROJECT_ROOT, "adapters/tools/ranking/local/weights.ts");

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const { values: options, positionals: taskFiles } = parseArgs({
  allowPositionals: true,
  options: { trees: text, cache: text, "no-write": flag, help: flag },
});
if (options.help || taskFiles.length === 0 || !options.trees) {
  console.error(USAGE);
  process.exit(options.help ? 0 : 2);
}

async function examplesOf(repo: string, tasks: LabelledTask[]): Promise<Example[]> {
  const file = options.cache && join(options.cache, repo.replace("/", "+"));
  const known: Example[] = file && existsSync(file) ? deserialize(readFileSync(file)) : [];
  const exampleOf = (task: LabelledTask) => known.find((example) => example.task.id === task.id);
  const missing = tasks.filter((task) => !exampleOf(task));
  const clone = findClone(repo, options.trees);
  if (missing.length > 0) {
    console.error(`${repo}: ${clone ? "measuring" : "no clone, leaving out"} ${missing.length} tasks`);
    if (clone) known.push(...(await measureTasks(missing, clone)));
    if (file) mkdirSync(options.cache, { recursive: true });
    if (file) writeFileSync(file, serialize(known));
  }
  return tasks.flatMap((task) => exampleOf(task) ?? []);
}

const tasks = taskFiles.flatMap(readTasks);
const examples: Example[] = [];
for (const repo of new Set(tasks.map((task) => task.repo))) {
  examples.push(
    ...(await examplesOf(
      repo,
      tasks.filter((task) => task.repo === repo),
    )),
  );
}
if (new Set(examples.map(({ task }) => task.repo)).size < 2) {
  console.error("Fitting needs tasks from two repositories or more, so that each can be left out.");
  process.exit(1);
}

const names = signalNames(examples);
const models = fitModels(examples, names, weights);
console.log(
  `Each repository scored with weights fitted to others:\n\n${describeOutcomes(crossValidate(examples, names, models))}\n`,
);
console.log(`${describeWorth(examples, models)}\n`);
if (!options["no-write"]) {
  writeFileSync(WEIGHTS_FILE, renderWeights({ first: fitFirstStage(examples), ...models }));
  console.log(`Wrote ${WEIGHTS_FILE}.`);
}
