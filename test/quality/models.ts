// Fits the models to examples, and scores examples with them.
import { bestRows, logProbabilities, weigh, type Weights } from "#adapters/tools/ranking/local/model.js";
import { signalsFromFiles } from "#adapters/tools/ranking/local/spans.js";
import { roleOf } from "#adapters/workspace/role.js";
import type { Example } from "./examples.js";
import { type Choice, fitWeights } from "./regression.js";

export interface Models {
  files: Weights;
  spans: Weights;
}

export interface Outcome {
  example: Example;
  /** The ranks of the right files, from 1. */
  ranks: number[];
  /** Minus the log of the chance that the right files got together. */
  loss: number;
  /** The rank by which every right function is among the spans. */
  lastFunction: number;
}

const FOLDS = 5;
const HISTORY = ["similarCommits", "recentCommits", "changedWithTests"];
/** Short changes lean most on history. One in so many is fitted without it, for the sake of trees that have none. */
const WITHOUT_HISTORY = 3;

export function signalNames(examples: Example[]): Record<keyof Models, string[]> {
  return {
    files: [...new Set(examples.flatMap(({ files }) => Object.keys(files)))],
    spans: Object.keys(spanSignals(examples[0], {})),
  };
}

export function withoutHistory(example: Example): Example {
  return {
    ...example,
    files: Object.fromEntries(Object.entries(example.files).filter(([name]) => !HISTORY.includes(name))),
  };
}

/** A repository with many tasks must not decide alone. */
function importances(examples: Example[]): number[] {
  const key = ({ task }: Example) => `${task.set} ${task.repo}`;
  const counts = new Map<string, number>();
  for (const example of examples) counts.set(key(example), (counts.get(key(example)) ?? 0) + 1);
  return examples.map(
    (example) => (example.task.importance ?? 1) * Math.min(1, Math.sqrt(40 / counts.get(key(example)))),
  );
}

export function fileChoices(examples: Example[], dropsHistory = true): Choice[] {
  const importance = importances(examples);
  return examples.map((example, index) => {
    const { task, paths, files, mix } =
      dropsHistory && example.mix[1] > 0.5 && index % WITHOUT_HISTORY === 0 ? withoutHistory(example) : example;
    // A fix comes with a line in the change log, but nobody is looking for that.
    const source = task.files.filter((path) => roleOf(path) === "implementation");
    const right = (source.length > 0 ? source : task.files)
      .map((path) => paths.indexOf(path))
      .filter((row) => row !== -1);
    return { signals: files, count: paths.length, right, mix, importance: importance[index] };
  });
}

function spanSignals({ paths, files, mix, blocks, blockSignals }: Example, weights: Weights) {
  const fileOf = blocks.map(({ file }) => file);
  return { ...signalsFromFiles(weigh(files, paths.length, weights, mix), files, fileOf), ...blockSignals };
}

export function spanChoices(examples: Example[], fileWeights: Weights): Choice[] {
  const labelled = examples.filter(({ blocks }) => blocks.length > 0);
  const importance = importances(labelled);
  return labelled.map((example, index) => ({
    signals: spanSignals(example, fileWeights),
    count: example.blocks.length,
    right: [...example.blocks.keys()].filter((row) => example.blocks[row].function !== -1),
    mix: example.mix,
    importance: importance[index],
  }));
}

export function fitModels(examples: Example[], names: Record<keyof Models, string[]>, start?: Models): Models {
  const files = fitWeights(fileChoices(examples), names.files, start?.files);
  return { files, spans: fitWeights(spanChoices(examples, files), names.spans, start?.spans) };
}

export function fitFirstStage(examples: Example[]): Weights {
  return fitWeights(fileChoices(examples), [...new Set(examples.flatMap(({ firstStage }) => firstStage))]);
}

export function outcomeOf(example: Example, models: Models): Outcome {
  const { task, paths, files, mix, blocks } = example;
  const chances = logProbabilities(weigh(files, paths.length, models.files, mix));
  const order = bestRows(chances, paths.length);
  const rightRanks = order.flatMap((row, rank) => (task.files.includes(paths[row]) ? [rank + 1] : []));
  const spans = logProbabilities(weigh(spanSignals(example, models.files), blocks.length, models.spans, mix));
  const spanOrder = bestRows(spans, blocks.length);
  const functionRanks = (task.functions ?? []).map(
    (_, wanted) => spanOrder.findIndex((row) => blocks[row].function === wanted) + 1 || Infinity,
  );
  const chance = rightRanks.reduce((sum, rank) => sum + Math.exp(chances[order[rank - 1]]), 0);
  return { example, ranks: rightRanks, loss: -Math.log(chance), lastFunction: Math.max(...functionRanks) };
}

/** Scores each example with weights fitted to other repositories only. `start` just saves steps. */
export function crossValidate(examples: Example[], names: Record<keyof Models, string[]>, start: Models): Outcome[] {
  const byRepo = new Map<string, Example[]>();
  for (const example of examples) byRepo.set(example.task.repo, [...(byRepo.get(example.task.repo) ?? []), example]);
  const folds: Example[][] = Array.from({ length: FOLDS }, () => []);
  for (const group of [...byRepo.values()].sort((a, b) => b.length - a.length)) {
    folds.reduce((smallest, fold) => (fold.length < smallest.length ? fold : smallest)).push(...group);
  }
  return folds
    .filter((fold) => fold.length > 0)
    .flatMap((fold) => {
      const models = fitModels(folds.filter((other) => other !== fold).flat(), names, start);
      const bare = fold.map((example) => ({
        ...withoutHistory(example),
        task: { ...example.task, set: `${example.task.set}, no history` },
      }));
      return [...fold, ...bare].map((example) => outcomeOf(example, models));
    });
}
