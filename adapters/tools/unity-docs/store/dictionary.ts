/** One trip out of WASM. `group_concat` copies a blob's bytes as they are, zeros included. */
export const DICTIONARY_QUERY = `SELECT
  json_group_array(term), json_group_array(length(postings)), CAST(group_concat(postings, '') AS BLOB),
  (SELECT json_group_array(json_array(phrase, terms)) FROM synonyms),
  (SELECT json_group_array(key) FROM (SELECT DISTINCT key FROM symbols))
  FROM terms`;

export type DictionaryRow = [terms: string, lengths: string, postings: Uint8Array, synonyms: string, keys: string];

/**
 * A copy of what a search looks up dozens of times in every docset. A statement takes several microseconds even to find
 * nothing, so with forty docsets the statements would be most of a search.
 */
export class Dictionary {
  readonly synonyms: ReadonlyMap<string, string>;
  readonly symbolKeys: ReadonlySet<string>;
  readonly #terms = new Map<string, number>();
  /** The postings of term `t` are from `#offsets[t]` up to `#offsets[t + 1]`. */
  readonly #offsets: Uint32Array;
  readonly #postings: Uint8Array;

  constructor([terms, lengths, postings, synonyms, keys]: DictionaryRow) {
    for (const term of JSON.parse(terms) as string[]) this.#terms.set(term, this.#terms.size);
    let end = 0;
    this.#offsets = new Uint32Array([0, ...(JSON.parse(lengths) as number[])].map((length) => (end += length)));
    this.#postings = postings;
    this.synonyms = new Map(JSON.parse(synonyms));
    this.symbolKeys = new Set(JSON.parse(keys));
  }

  postings(term: string): Uint8Array | undefined {
    const index = this.#terms.get(term);
    return index === undefined ? undefined : this.#postings.subarray(this.#offsets[index], this.#offsets[index + 1]);
  }
}
