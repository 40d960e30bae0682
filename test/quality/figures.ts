import type { Example } from "./examples.js";
import { fileChoices, type Models, type Outcome, spanChoices } from "./models.js";
import { PRIORS, worthOfSignals } from "./regression.js";

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: number[]) => sum(values) / values.length;
const gain = (rank: number) => (rank <= 10 ? 1 / Math.log2(rank + 1) : 0);
const ndcg = ({ ranks, example }: Outcome) =>
  sum(ranks.map(gain)) / sum(example.task.files.map((_, index) => gain(index + 1)));

function table(header: string[], rows: unknown[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function percent(outcomes: Outcome[], holds: (outcome: Outcome) => boolean): string {
  return (100 * mean(outcomes.map((outcome) => Number(holds(outcome))))).toFixed(1);
}

/**
 * One row of figures for each set of tasks. A right file that the second stage did not read counts as not found,
 * and a task with no other has no log loss.
 */
export function describeOutcomes(outcomes: Outcome[]): string {
  const sets = [...new Set(outcomes.map(({ example }) => example.task.set))].sort();
  const rows = sets.map((set) => {
    const own = outcomes.filter(({ example }) => example.task.set === set);
    const labelled = own.filter(({ example }) => example.task.functions?.length);
    const spans = [5, 10].map((rank) => percent(labelled, ({ lastFunction }) => lastFunction <= rank));
    return [
      set,
      own.length,
      [1, 3, 5].map((rank) => percent(own, ({ ranks }) => ranks[0] <= rank)).join(" / "),
      percent(own, ({ ranks }) => ranks.length > 0),
      mean(own.map(({ ranks }) => 1 / (ranks[0] ?? Infinity))).toFixed(3),
      mean(own.map(ndcg)).toFixed(3),
      mean(own.map(({ loss }) => loss).filter(Number.isFinite)).toFixed(3),
      labelled.length > 0 ? spans.join(" / ") : "",
    ];
  });
  return table(
    ["Set", "Tasks", "File at 1 / 3 / 5", "Read", "MRR", "NDCG@10", "Log loss", "All functions at 5 / 10"],
    rows,
  );
}

export function describeWorth(examples: Example[], models: Models): string {
  const choices = { files: fileChoices(examples), spans: spanChoices(examples, models.files) };
  const rows = Object.entries(choices).flatMap(([model, own]) =>
    Object.entries(worthOfSignals(own, models[model]))
      .sort(([, a], [, b]) => b - a)
      .map(([name, worth]) => [model, name, name in PRIORS ? "has a prior" : worth.toFixed(0)]),
  );
  return `How much the log loss of all tasks rises without each signal. Below 3, it earns nothing in that model:\n\n${table(["Model", "Signal", "Worth"], rows)}`;
}
