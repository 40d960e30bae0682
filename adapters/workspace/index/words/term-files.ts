import type { Postings } from "./postings.js";
import { COUNT_BITS, MAX_COUNT, type WordIndex } from "./word-index.js";

/** The files that have one term, by id, in no particular order. */
export interface TermFiles {
  ids: Int32Array;
  /** How often the body of file `ids[i]` has it. */
  counts: Int32Array;
  /** The files whose path has it, read or not. */
  inPath: Int32Array;
}

/** `isRanked` has a 1 for each file id whose body counts. */
export function filesWithTerms(index: WordIndex, terms: readonly string[], isRanked: Uint8Array): TermFiles[] {
  const totals = new Int32Array(isRanked.length);
  const met = new Int32Array(isRanked.length);
  const gather = (words: Uint32Array, postings: Postings, admitted?: Uint8Array): [Int32Array, Int32Array] => {
    let metCount = 0;
    for (const word of words) {
      const list = postings.get(word);
      for (let at = 0; at < list.length; at++) {
        const posting = list[at] as number;
        const file = index.blocks.fileOf(posting >>> COUNT_BITS);
        if (file === undefined || admitted?.[file] === 0) continue;
        if (totals[file] === 0) met[metCount++] = file;
        (totals[file] as number) += posting & MAX_COUNT;
      }
    }
    const counts = new Int32Array(metCount);
    for (let at = 0; at < metCount; at++) {
      counts[at] = totals[met[at] as number] as number;
      totals[met[at] as number] = 0;
    }
    return [met.slice(0, metCount), counts];
  };

  return index.terms.wordsWith(terms).map((words) => {
    const [ids, counts] = gather(words, index.inBodies, isRanked);
    return { ids, counts, inPath: gather(words, index.inPaths)[0] };
  });
}
