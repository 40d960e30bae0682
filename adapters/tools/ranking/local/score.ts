import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import { type CloseSignals, type Reading, readCandidates } from "./candidates.js";
import type { Documents } from "./documents.js";
import type { History } from "./history.js";
import type { Matches, MatchingFile } from "./matches.js";
import { bestRows, type Signals, signalOf, weigh, type Weights } from "./model.js";
import { blockKindSignals } from "./signals/block-kinds.js";
import { blockTextSignals } from "./signals/block-text.js";
import { definitionSignals } from "./signals/definitions.js";
import { frameSignals } from "./signals/frames.js";
import { historySignals } from "./signals/history.js";
import { kindSignals } from "./signals/kinds.js";
import { mentionSignals } from "./signals/mentions.js";
import { passageSignals } from "./signals/passages.js";
import { pathFitSignals } from "./signals/path-fit.js";
import { pathWordSignals } from "./signals/path-words.js";
import { phraseSignals } from "./signals/phrases.js";
import { referenceSignals } from "./signals/references.js";
import { speltPathSignals } from "./signals/spelt-path.js";
import { textSignals } from "./signals/text.js";
import type { Task } from "./task/read.js";

export interface Measures {
  /** Of every matching file, by the first stage. */
  firstScores: Float64Array;
  /** The rows of the candidates among the matching files. */
  rows: number[];
  reading: Reading;
  /** Of the candidates: what the first stage knew, and that with what the second found. */
  first: Signals;
  files: Signals;
  blocks: Signals;
}

/** Each may use the signals of blocks that those before it gave. */
const SECOND_STAGE: ((reading: Reading, known: Signals) => CloseSignals)[] = [
  blockTextSignals,
  passageSignals,
  phraseSignals,
  definitionSignals,
  frameSignals,
  blockKindSignals,
  referenceSignals,
  pathFitSignals,
];
/** A file whose first score is so far below the best is some thousand times less likely, and is not read. */
const WIDEST_GAP = 7.5;

/** Scores every matching file by what the index knows, then reads the best and measures them and their definitions. */
export async function measure(
  task: Task,
  matches: Matches,
  history: History,
  documents: Documents,
  firstWeights: Weights,
): Promise<Measures> {
  const text = textSignals(matches);
  const mentions = mentionSignals(matches, task.locations);
  const textOfBoth = text.textAll.map((value, row) => value + (text.textTitle[row] as number));
  const ofAll: Signals = {
    ...text,
    ...pathWordSignals(matches, text.textAll),
    ...speltPathSignals(matches, task.title),
    ...mentions.signals,
    ...kindSignals(matches, task),
    ...historySignals(matches, task.terms, textOfBoth, history),
  };
  const firstScores = weigh(ofAll, matches.files.length, firstWeights, task.mix);
  const best = bestRows(firstScores, ceilings.candidates, matches.byPath);
  const least = (firstScores[best[0] as number] as number) - WIDEST_GAP;
  let room: number = ceilings.candidateBytes;
  const rows = best.filter((row) => {
    const { bytes } = (matches.files[row] as MatchingFile).file;
    if ((firstScores[row] as number) < least || bytes > room) return false;
    room -= bytes;
    return true;
  });

  const reading = await readCandidates(rows, matches, task, mentions.locations, documents);
  const first: Signals = {};
  for (const [name, values] of Object.entries(ofAll)) first[name] = signalOf(rows, (row) => values[row] as number);
  const files = { ...first };
  const blocks: Signals = {};
  for (const group of SECOND_STAGE) {
    const signals = group(reading, blocks);
    Object.assign(files, signals.files);
    Object.assign(blocks, signals.blocks);
  }
  return { firstScores, rows, reading, first, files, blocks };
}
