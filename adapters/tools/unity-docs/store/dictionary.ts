import type { Connection } from "./connection.js";
import { StringList } from "./string-list.js";

const lines = (column: string): string => `coalesce(group_concat(${column} || char(10), ''), '')`;

/** Postings leave WASM for so many terms at a time. All at once would grow its memory, which never shrinks. */
const BATCH = 2048;
/** `group_concat` copies a blob's bytes as they are, zeros included. */
const TERMS = `SELECT ${lines("term")}, json_group_array(length(postings)), CAST(group_concat(postings, '') AS BLOB)
  FROM terms WHERE rowid > ?1 AND rowid <= ?1 + ${BATCH}`;
const SYNONYMS = `SELECT ${lines("phrase")}, ${lines("terms")} FROM synonyms`;
const SYMBOL_KEYS = `SELECT ${lines("key")} FROM (SELECT DISTINCT key FROM symbols)`;

interface Batch {
  /** The postings of the batch's term `t` are from `offsets[t]` up to `offsets[t + 1]`. */
  offsets: Uint32Array;
  postings: Uint8Array;
}

/**
 * A copy of what a search looks up dozens of times in every docset. A statement takes several microseconds even to find
 * nothing, so with forty docsets the statements would be most of a search.
 */
export class Dictionary {
  readonly #terms: StringList;
  readonly #batches: Batch[] = [];
  readonly #phrases: StringList;
  readonly #synonyms: StringList;
  readonly #symbolKeys: StringList;

  constructor(sql: Connection) {
    const [phrases, synonyms] = sql.row<[string, string]>(SYNONYMS);
    this.#phrases = new StringList(phrases);
    this.#synonyms = new StringList(synonyms);
    this.#symbolKeys = new StringList(sql.row<[string]>(SYMBOL_KEYS)[0]);
    const terms: string[] = [];
    // Terms are inserted once and never deleted, so their rows are numbered without gaps.
    for (let count = BATCH; count === BATCH; ) {
      const [text, json, postings] = sql.row<[string, string, Uint8Array]>(TERMS, terms.length * BATCH);
      const lengths: number[] = JSON.parse(json);
      let end = 0;
      this.#batches.push({ offsets: new Uint32Array([0, ...lengths].map((length) => (end += length))), postings });
      terms.push(text);
      count = lengths.length;
    }
    this.#terms = new StringList(terms.join(""));
  }

  postings(term: string): Uint8Array | undefined {
    const index = this.#terms.indexOf(term);
    if (index < 0) return undefined;
    const { offsets, postings } = this.#batches[Math.floor(index / BATCH)] as Batch;
    return postings.subarray(offsets[index % BATCH], offsets[(index % BATCH) + 1]);
  }

  /** With spaces between them. */
  synonyms(phrase: string): string | undefined {
    const index = this.#phrases.indexOf(phrase);
    return index < 0 ? undefined : this.#synonyms.at(index);
  }

  hasSymbol(key: string): boolean {
    return this.#symbolKeys.indexOf(key) >= 0;
  }
}
