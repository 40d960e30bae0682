import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Span } from "../../../../generated/ranking/types.js";
import { clipText } from "../../../../generated/support/cuts.js";
import { readablePath } from "../../../../runtime/system/path-list.js";
import type { Candidate } from "./candidates.js";
import type { Block } from "./documents.js";
import { bestRows, logProbabilities, type Signals, signalOf, weigh } from "./model.js";
import type { Measures } from "./score.js";
import { spellingsOf } from "./task/terms.js";
import { weights } from "./weights.js";

/** The first signal that is strong enough gives a span its reason. Otherwise the words that it holds do. */
const REASONS: [signal: string, least: number, reason: string][] = [
  ["frame", 1, "innermost frame"],
  ["frame", 0.001, "in the stack trace"],
  ["atLine", 1, "at the line given"],
  ["qualified", 1, "named in the task"],
  ["namedInTitle", 1, "named in the task"],
  ["quoted", 0.5, "has quoted text"],
  ["usedByNamed", 0.6, "used by a named function"],
];
/** The log of the chance below which a definition is not worth its line. */
const LEAST_CHANCE = -9;

/** The likeliest definitions of all candidates, given the candidates' own scores. */
export function findSpans({ reading, files, blocks: signals }: Measures, fileScores: Float64Array): Span[] {
  const { task, terms, candidates, blocks, fileOf } = reading;
  const all = { ...signalsFromFiles(fileScores, files, fileOf), ...signals };
  const chances = logProbabilities(weigh(all, blocks.length, weights.spans, task.mix));

  return bestRows(chances, ceilings.spans).flatMap((row): Span[] => {
    const { name, owner, start, end, from, to } = blocks[row] as Block;
    const { file, hits } = candidates[fileOf[row] as number] as Candidate;
    const held = new Set(
      hits.terms.filter((_, hit) => from <= (hits.positions[hit] as number) && (hits.positions[hit] as number) < to),
    );
    const words = spellingsOf(
      terms.filter((_, term) => held.has(term)),
      ceilings.reportWords,
    );
    const reason = REASONS.find(([signal, least]) => (signals[signal]?.[row] ?? 0) >= least)?.[2];
    const why = reason ?? (words.length > 0 ? `has ${words.join(", ")}` : "in a likely file");
    if ((chances[row] as number) < LEAST_CHANCE) return [];
    return [
      {
        path: readablePath(file.path),
        name: clip(name),
        ...(owner && { owner: clip(owner) }),
        start,
        end,
        why: clip(why),
      },
    ];
  });
}

/** What each definition takes from its file: the log of the file's chance, and whether that is a test. */
export function signalsFromFiles(fileScores: Float64Array, files: Signals, fileOf: number[]): Signals {
  const chances = logProbabilities(fileScores);
  return {
    file: signalOf(fileOf, (file) => chances[file] as number),
    inTest: signalOf(fileOf, (file) => files.test?.[file] ?? 0),
  };
}

/** A hook's ranking passes no bounder. */
function clip(text: string): string {
  return clipText(text, ceilings.spanText);
}
