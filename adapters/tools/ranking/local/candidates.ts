import { forEachInTurns } from "../../../../runtime/system/turns.js";
import type { Block, Document, Documents } from "./documents.js";
import { HitFinder, type Hits } from "./hits.js";
import type { Matches, MatchingFile, Term } from "./matches.js";
import type { Signals } from "./model.js";
import type { Location } from "./task/locations.js";
import type { Mention } from "./task/names.js";
import type { Task } from "./task/read.js";

/** A file that the second stage scores. */
export interface Candidate extends MatchingFile, Document {
  hits: Hits;
  /** The task's locations that lie in it. */
  locations: Location[];
  /** The ids of the names that it defines and that the task has. */
  namesInTask: Set<number>;
  /** Where its blocks start in `Reading.blocks`. */
  firstBlock: number;
}

/** The best files of the first stage, read for one task. */
export interface Reading {
  task: Task;
  terms: Term[];
  candidates: Candidate[];
  /** Those of all candidates, one file after another. */
  blocks: Block[];
  /** For each block, the index of its candidate. */
  fileOf: number[];
  /** The ids of the task's words, in order. */
  taskWords: Int32Array;
  /** How many distinct words the task and the documents have. Every id is lower. */
  wordCount: number;
  /** The words that the task may mean as names, by their ids. `rarity` falls as more files hold and define one. */
  mentions: Map<number, Mention & { rarity: number }>;
  finder: HitFinder;
}

/** What one group of signals says of the candidates, and of their blocks. */
export interface CloseSignals {
  files: Signals;
  blocks: Signals;
}

export async function readCandidates(
  rows: number[],
  matches: Matches,
  task: Task,
  locations: Map<number, Location[]>,
  documents: Documents,
): Promise<Reading> {
  const files = rows.map((row) => matches.files[row] as MatchingFile);
  const read: Document[] = [];
  await forEachInTurns(files, ({ file }) => read.push(documents.of(file)));
  const { ids, count } = documents.words.scan(task.text);
  const taskWords = ids.slice(0, count);
  const mentions = new Map(
    [...task.mentions].map(([word, mention]) => [documents.words.lastWordOf(word), { ...mention, rarity: 0 }]),
  );
  mentions.delete(-1);

  const finder = new HitFinder(matches.terms, documents);
  const blocks: Block[] = [];
  const fileOf: number[] = [];
  const candidates = read.map((document, index): Candidate => {
    const firstBlock = blocks.length;
    const namesInTask = new Set<number>();
    for (const block of document.blocks) {
      blocks.push(block);
      fileOf.push(index);
      if (mentions.has(block.nameWord)) namesInTask.add(block.nameWord);
    }
    const { file, facts } = files[index] as MatchingFile;
    const own = locations.get(rows[index] as number) ?? [];
    const { words, isComment } = document;
    const hits = finder.find(document);
    // Spreading would give each candidate a shape of its own, and slow every loop over them.
    return { file, facts, words, isComment, blocks: document.blocks, hits, locations: own, namesInTask, firstBlock };
  });
  for (const [word, mention] of mentions) {
    mention.rarity = rarityOf(word, matches.terms[finder.termsOf(word).at(-1) ?? -1], candidates);
  }
  const wordCount = documents.words.size;
  return { task, terms: matches.terms, candidates, blocks, fileOf, taskWords, wordCount, mentions, finder };
}

function rarityOf(word: number, term: Term | undefined, candidates: Candidate[]): number {
  let definers = 0;
  for (const { namesInTask, facts } of candidates) {
    if (namesInTask.has(word)) definers += facts.role === "implementation" ? 1 : 0.3;
  }
  return (term ? Math.min(1, 0.3 + term.idf / 6) : 0.2) / Math.max(1, definers) ** 0.7;
}

/** For each candidate, the highest value among its blocks. */
export function bestOfBlocks({ candidates }: Reading, values: Float32Array): Float32Array {
  return Float32Array.from(candidates, ({ firstBlock, blocks }) => {
    let best = 0;
    for (let block = firstBlock; block < firstBlock + blocks.length; block++)
      best = Math.max(best, values[block] as number);
    return best;
  });
}

/** For each block, the value of its candidate. */
export function ofTheirFiles(fileOf: readonly number[], values: ArrayLike<number>): Float32Array {
  const ofBlocks = new Float32Array(fileOf.length);
  for (let row = 0; row < fileOf.length; row++) ofBlocks[row] = values[fileOf[row] as number] as number;
  return ofBlocks;
}
