import { bestRows, type ByKind, type Signals, weigh } from "#adapters/tools/ranking/local/model.js";
import type { Measures } from "#adapters/tools/ranking/local/score.js";
import { weights } from "#adapters/tools/ranking/local/weights.js";
import type { LabelledTask } from "./tasks.js";

/** What the product measured for one task, and which of its candidates are right. */
export interface Example {
  task: LabelledTask;
  mix: ByKind;
  paths: string[];
  /** The names of the signals that the first stage has. */
  firstStage: string[];
  files: Signals;
  /** For each definition, the row of its file, and which of the task's functions it is, or -1. */
  blocks: { file: number; function: number }[];
  blockSignals: Signals;
}

/** Definitions are kept for so many of the best files. The others never reach the spans. */
const FILES_WITH_BLOCKS = 12;

export function toExample(task: LabelledTask, { reading, first, files, blocks }: Measures): Example {
  const { candidates } = reading;
  const { mix } = reading.task;
  const paths = candidates.map(({ file }) => file.path);
  const best = task.functions?.length
    ? bestRows(weigh(files, paths.length, weights.files, mix), FILES_WITH_BLOCKS)
    : [];
  const kept = best.flatMap((file) =>
    candidates[file].blocks.map((block, index) => ({
      row: candidates[file].firstBlock + index,
      file,
      function: task.functions.findIndex((wanted) => wanted.path === paths[file] && liesIn(block, wanted)),
    })),
  );
  const columns = Object.entries(blocks).map(([name, values]) => [
    name,
    Float32Array.from(kept, ({ row }) => values[row]),
  ]);
  return {
    task,
    mix,
    paths,
    firstStage: Object.keys(first),
    files,
    blocks: kept,
    blockSignals: Object.fromEntries(columns),
  };
}

/** A span counts if half of it or more lies inside the function. */
function liesIn(span: { start: number; end: number }, wanted: { start: number; end: number }): boolean {
  return 2 * (Math.min(span.end, wanted.end) - Math.max(span.start, wanted.start) + 1) >= span.end - span.start + 1;
}
