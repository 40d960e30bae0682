import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Span } from "../../../../generated/ranking/types.js";
import { clipText } from "../../../../generated/support/cuts.js";
import { readablePath } from "../../../../runtime/system/path-list.js";
import { type Candidate, ofTheirFiles } from "./candidates.js";
import type { Block } from "./documents.js";
import type { Hits } from "./hits.js";
import type { Term } from "./matches.js";
import { bestRows, logProbabilities, type Signals, weigh } from "./model.js";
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

  const likely = bestRows(chances, ceilings.spans).filter((row) => (chances[row] as number) >= LEAST_CHANCE);
  return likely.map((row): Span => {
    const block = blocks[row] as Block;
    const { name, owner, start, end } = block;
    const { file, hits } = candidates[fileOf[row] as number] as Candidate;
    const reason = REASONS.find(([signal, least]) => (signals[signal]?.[row] ?? 0) >= least)?.[2];
    const why = clip(reason ?? describeWords(block, hits, terms));
    return { path: readablePath(file.path), name: clip(name), ...(owner && { owner: clip(owner) }), start, end, why };
  });
}

function describeWords({ from, to }: Block, { positions, terms: found }: Hits, terms: Term[]): string {
  const held = new Set(found.filter((_, hit) => from <= (positions[hit] as number) && (positions[hit] as number) < to));
  const words = spellingsOf(
    terms.filter((_, term) => held.has(term)),
    ceilings.reportWords,
  );
  return words.length > 0 ? `has ${words.join(", ")}` : "in a likely file";
}

/** What each definition takes from its file: the log of the file's chance, and whether that is a test. */
export function signalsFromFiles(fileScores: Float64Array, files: Signals, fileOf: number[]): Signals {
  return {
    file: ofTheirFiles(fileOf, logProbabilities(fileScores)),
    inTest: ofTheirFiles(fileOf, files.test as Float32Array),
  };
}

/** A hook's ranking passes no bounder. */
function clip(text: string): string {
  return clipText(text, ceilings.spanText);
}
