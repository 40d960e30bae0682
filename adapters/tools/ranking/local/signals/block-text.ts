import { saturate } from "../../../../../runtime/text/bm25f.js";
import { bestOfBlocks, type Candidate, type CloseSignals, type Reading } from "../candidates.js";
import type { Block } from "../documents.js";
import type { Term } from "../matches.js";
import { emptySignals, relativeToBest, signalOf } from "../model.js";

/** In words, the usual length of a definition's code and of its comments. */
const USUAL = { code: 70, comments: 40 };

/**
 * BM25 of each definition's code and of its comments, of which a file counts its best. `rareInFile` weighs a term by
 * how few of the file's other definitions hold it, and `bestInFile` is that as a share of the file's best.
 */
export function blockTextSignals(reading: Reading): CloseSignals {
  const { terms, candidates, blocks, fileOf } = reading;
  const { code, comments, rareInFile } = emptySignals(["code", "comments", "rareInFile"], blocks.length);
  for (const candidate of candidates) {
    const counts = countTerms(candidate, terms.length);
    const holders = new Int32Array(terms.length);
    for (const { term } of counts) (holders[term] as number)++;
    for (const { block, term, inCode, inComments } of counts) {
      const { prose, all } = terms[term] as Term;
      const { from, to, codeWords } = blocks[block] as Block;
      (code[block] as number) += prose * bm25(inCode, codeWords / USUAL.code);
      (comments[block] as number) += prose * bm25(inComments, (to - from - codeWords) / USUAL.comments);
      const whole = bm25(inCode + inComments, (to - from) / (USUAL.code + USUAL.comments));
      (rareInFile[block] as number) += (all * whole) / Math.sqrt(holders[term] as number);
    }
  }
  const best = bestOfBlocks(reading, relativeToBest(rareInFile));
  const bestInFile = signalOf(fileOf, (file, row) => (rareInFile[row] as number) / (best[file] || 1));
  return {
    files: {
      bestCode: bestOfBlocks(reading, relativeToBest(code)),
      bestComments: bestOfBlocks(reading, relativeToBest(comments)),
      titleInCode: relativeToBest(signalOf(candidates, (candidate) => titleInCode(candidate, terms))),
    },
    blocks: { code, comments, rareInFile, bestInFile },
  };
}

function bm25(count: number, relativeLength: number): number {
  return saturate(count, 0.6 + 0.6 * relativeLength);
}

interface TermCount {
  block: number;
  term: number;
  inCode: number;
  inComments: number;
}

/** One count for each term of each block that holds it. */
function countTerms({ blocks, firstBlock, isComment, hits }: Candidate, termCount: number): TermCount[] {
  const counts: TermCount[] = [];
  const latest = Array<TermCount | undefined>(termCount);
  let hit = 0;
  for (const [index, { from, to }] of blocks.entries()) {
    const block = firstBlock + index;
    for (; hit < hits.positions.length && (hits.positions[hit] as number) < to; hit++) {
      const position = hits.positions[hit] as number;
      if (position < from) continue;
      const term = hits.terms[hit] as number;
      let count = latest[term];
      if (count?.block !== block) counts.push((count = latest[term] = { block, term, inCode: 0, inComments: 0 }));
      if (isComment[position]) count.inComments++;
      else count.inCode++;
    }
  }
  return counts;
}

/** BM25 of the title in all of a file but its comments. */
function titleInCode({ words, isComment, hits }: Candidate, terms: Term[]): number {
  const counts = new Int32Array(terms.length);
  for (let hit = 0; hit < hits.terms.length; hit++) {
    if (!isComment[hits.positions[hit] as number]) (counts[hits.terms[hit] as number] as number)++;
  }
  return terms.reduce(
    (sum, { title }, term) => sum + title * saturate(counts[term] as number, 1 + words.length / 1500),
    0,
  );
}
