import type { CloseSignals, Reading } from "../candidates.js";
import type { Term } from "../matches.js";
import { relativeToBest, type Signals } from "../model.js";
import { Places } from "./places.js";

const RUN = 4;

/** The pieces of the task that few files hold as the task has them. */
export function phraseSignals(reading: Reading): CloseSignals {
  const runs = findRuns(reading);
  const pairs = findPairs(reading);
  const signalsOf = (kind: keyof CloseSignals): Signals => ({
    quoted: runs.shares(kind).map((share) => share && Math.log1p(share) / 2),
    pairs: relativeToBest(pairs.shares(kind), 0.5),
  });
  const verbatim = findIdentifiers(reading).shares("files").map(Math.log1p);
  return { files: { ...signalsOf("files"), verbatim }, blocks: signalsOf("blocks") };
}

/** Runs of four words, as when a task quotes an error message or pastes code. */
function findRuns(reading: Reading): Places {
  const { taskWords, candidates } = reading;
  const places = new Places(reading);
  for (let end = RUN; end <= taskWords.length; end++) places.want(hashOfRun(taskWords, end), 1);
  const inTask = new Uint8Array(reading.wordCount);
  for (const word of taskWords) inTask[word] = 1;
  for (const [file, { words }] of candidates.entries()) {
    for (let end = 1, run = 0; end <= words.length; end++) {
      run = (run + 1) * (inTask[words[end - 1] as number] as number);
      if (run >= RUN) places.add(hashOfRun(words, end), file, end - 1);
    }
  }
  return places;
}

/** Two terms in a row, whether they are two words or parts of one identifier. */
function findPairs(reading: Reading): Places {
  const { taskWords, terms, candidates, finder } = reading;
  const places = new Places(reading);
  const isWanted = new Uint8Array(terms.length ** 2);
  // The last term of a compound identifier is the whole of it.
  const parts = [...taskWords].map((word) => finder.termsOf(word)).flatMap((own) => own.slice(0, own.length - 1 || 1));
  for (let at = 1; at < parts.length; at++) {
    const [first, second] = [parts[at - 1] as number, parts[at] as number];
    if (first === second) continue;
    const pair = first * terms.length + second;
    isWanted[pair] = 1;
    places.want(pair, Math.sqrt((terms[first] as Term).prose * (terms[second] as Term).prose));
  }
  for (const [file, { hits }] of candidates.entries()) {
    for (let hit = 1; hit < hits.positions.length; hit++) {
      const position = hits.positions[hit] as number;
      const pair = (hits.terms[hit - 1] as number) * terms.length + (hits.terms[hit] as number);
      if (isWanted[pair] && position - (hits.positions[hit - 1] as number) <= 1) places.add(pair, file, position);
    }
  }
  return places;
}

/** The words that the task marks as code, spelt just so and outside comments. */
function findIdentifiers(reading: Reading): Places {
  const places = new Places(reading);
  const marked = [...reading.mentions].filter(([, { title, prose, code }]) => Math.max(title, prose, code) === 1);
  for (const [word, { title, prose, code }] of marked) places.want(word, 2 * title + prose + code / 2);
  if (marked.length === 0) return places;
  // For each marked word, the first file in which it has not been found yet.
  const nextFile = new Float32Array(reading.wordCount).fill(Infinity);
  for (const [word] of marked) nextFile[word] = 0;
  for (const [file, { words, isComment, hits }] of reading.candidates.entries()) {
    for (const position of hits.positions) {
      const word = words[position] as number;
      if ((nextFile[word] as number) > file || isComment[position]) continue;
      nextFile[word] = file + 1;
      places.add(word, file, position);
    }
  }
  return places;
}

function hashOfRun(words: Int32Array, end: number): number {
  let hash = 0;
  for (let at = end - RUN; at < end; at++) hash = (Math.imul(hash, 0x9e3779b1) + (words[at] as number)) | 0;
  return hash;
}
