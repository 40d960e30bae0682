import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import { occurrenceWeight, idf, saturate } from "../../../../runtime/text/bm25f.js";
import type { Document } from "./document.js";
import { findHits, type Hits } from "./hits.js";
import type { Lexicon } from "./lexicon.js";
import type { TaskReading } from "./task.js";
import { weights } from "./weights.js";

export interface Score {
  /** 0 if the file shares no term with the task. */
  value: number;
  /** The task's words that the file has, weightiest first. */
  matched: string[];
}

interface Term {
  index: number;
  spelling: string;
  /** Its share of the task; all shares sum to 1. */
  share: number;
  /** The index of the term whose match makes this one not worth showing, or -1. */
  impliedBy: number;
}

/** BM25F over folder, name and text, times how well the name fits, how close the terms stand, and the file's prior. */
export class Scorer {
  readonly #documents: readonly Document[];
  readonly #task: TaskReading;
  readonly #hits: Hits;
  /** Weightiest first. */
  readonly #terms: Term[];
  readonly #shares: Float64Array;
  readonly #averageLength: number;
  readonly #inPath: Float64Array;
  readonly #inBody: Int32Array;
  readonly #inPassage: Int32Array;

  constructor(documents: readonly Document[], task: TaskReading, lexicon: Lexicon) {
    const known = task.terms
      .filter(({ term }) => lexicon.wordsWith(term).length > 0)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, ceilings.taskTerms);
    const wordsByTerm = known.map(({ term }) => lexicon.wordsWith(term));
    this.#documents = documents;
    this.#task = task;
    this.#hits = findHits(documents, wordsByTerm, lexicon.words.size);
    this.#averageLength = averageLength(documents);

    const worth = known.map(({ term, weight }, index) => {
      const count = this.#hits.documentCounts[index] as number;
      if (count === 0) return 0;
      const { idfPower, lengthPower } = weights.term;
      return weight * idf(documents.length, count) ** idfPower * (1 + term.length) ** lengthPower;
    });
    const total = worth.reduce((sum, value) => sum + value, 0) || 1;
    this.#shares = Float64Array.from(worth, (value) => value / total);
    this.#terms = known
      .map(({ spelling, impliedBy }, index) => ({
        index,
        spelling,
        share: this.#shares[index] as number,
        impliedBy: known.findIndex(({ term }) => term === impliedBy),
      }))
      .sort((a, b) => b.share - a.share);
    this.#inPath = new Float64Array(known.length);
    this.#inBody = new Int32Array(known.length);
    this.#inPassage = new Int32Array(known.length);
  }

  score(index: number): Score {
    const document = this.#documents[index] as Document;
    const first = this.#hits.starts[index] as number;
    const end = this.#hits.starts[index + 1] as number;
    if (first === end) return { value: 0, matched: [] };

    const nameHits = this.#count(document, first, end);
    const bodyWeight = occurrenceWeight(weights.body, document.words.length, this.#averageLength);
    const matched: string[] = [];
    let match = 0;
    for (const { index: term, spelling, share, impliedBy } of this.#terms) {
      const path = this.#inPath[term] as number;
      const all = path + bodyWeight * (this.#inBody[term] as number);
      if (all === 0) continue;
      match += share * (saturate(all, weights.k1) + weights.path.weight * saturate(path, weights.path.k1));
      if (impliedBy === -1 || !(this.#inPath[impliedBy] || this.#inBody[impliedBy])) matched.push(spelling);
    }

    const { nameCovered, nameQuoted, together } = weights.bonus;
    const { usual, asked } = weights.role[document.role];
    const value =
      match *
      (1 + nameCovered * Math.min(1, nameHits / document.nameParts) ** 2) *
      (this.#task.fileNames.has(document.fileName) ? 1 + nameQuoted : 1) *
      (1 + together * this.#bestPassage(first, end)) *
      (this.#task.roles.has(document.role) ? asked : usual) *
      document.prior;
    return { value, matched };
  }

  /** Sorts a document's hits into `#inPath` and `#inBody`, and returns how many are in its name. */
  #count({ nameStart, bodyStart }: Document, first: number, end: number): number {
    const { positions, terms } = this.#hits;
    const inPath = this.#inPath.fill(0);
    const inBody = this.#inBody.fill(0);
    let nameHits = 0;
    for (let hit = first; hit < end; hit++) {
      const term = terms[hit] as number;
      const position = positions[hit] as number;
      if (position >= bodyStart) (inBody[term] as number)++;
      else if (position < nameStart) (inPath[term] as number) += weights.folder;
      else {
        (inPath[term] as number) += weights.name;
        nameHits++;
      }
    }
    return nameHits;
  }

  /** The largest share of the task that one short stretch of the document holds. */
  #bestPassage(first: number, end: number): number {
    const { positions, terms } = this.#hits;
    const inPassage = this.#inPassage.fill(0);
    let best = 0;
    let held = 0;
    for (let hit = first, oldest = first; hit < end; hit++) {
      const entering = terms[hit] as number;
      if ((inPassage[entering] as number)++ === 0) held += this.#shares[entering] as number;
      while ((positions[hit] as number) - (positions[oldest] as number) >= weights.passage) {
        const leaving = terms[oldest++] as number;
        if (--(inPassage[leaving] as number) === 0) held -= this.#shares[leaving] as number;
      }
      if (held > best) best = held;
    }
    return best;
  }
}

/** Of the source files, if there are any: thousands of tiny fixtures would make every real file look long. */
function averageLength(documents: readonly Document[]): number {
  const code = documents.filter(({ role }) => role === "implementation");
  const sample = code.length > 0 ? code : documents;
  return sample.reduce((sum, { words }) => sum + words.length, 0) / sample.length;
}
