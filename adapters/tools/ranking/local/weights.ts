/**
 * Every number of the local score. They were fitted to the commit subjects of fourteen repositories in seven languages
 * and then rounded; `npm run bench` measures a change.
 */
export const weights = {
  /** What a term of the task is worth, beside its idf. */
  term: {
    /** In a prefix such as `parser:` or `fix(parser):`. */
    scope: 1.8,
    /** Mentioned more than once. */
    repeated: 1.6,
    /** One word of a compound identifier. */
    part: 0.8,
    /** Two neighbouring words written as one: `rate limit` for `rateLimit`. */
    joined: 0.2,
    /** Says what to do, not where: `fix`, `improve`. */
    verb: 0.25,
    /** From the agent's search pattern, not from the task. */
    query: 0.5,
    idfPower: 0.6,
    lengthPower: 0.4,
  },
  /** What one occurrence in each field counts. */
  name: 8,
  folder: 13,
  body: { weight: 1, lengthBias: 0.3 },
  /** BM25's k1, for all fields together. */
  k1: 6,
  /** The path also counts alone, so that a body full of a word cannot stand in for it. */
  path: { weight: 0.7, k1: 3 },
  /** Each is the most that it adds, as a share of the score. */
  bonus: {
    /** The task has every word of the file's name. */
    nameCovered: 0.35,
    /** The task spells out the file's name with its extension. */
    nameQuoted: 0.4,
    /** The file has all of the task's terms within `passage` words of each other. */
    together: 3,
  },
  passage: 24,
  /** How likely each kind of file is to be meant, and how likely once the task speaks of that kind. */
  role: {
    implementation: { usual: 1, asked: 1 },
    test: { usual: 0.37, asked: 1.1 },
    documentation: { usual: 0.43, asked: 1.2 },
    configuration: { usual: 0.62, asked: 1.1 },
    other: { usual: 0.5, asked: 0.5 },
  },
  /** Examples, benchmarks and vendored code; change logs and lock files, which mention everything. */
  aside: 0.85,
  ledger: 0.5,
  /** Long files near the root with short names are the ones that most work touches. */
  sizePower: 0.1,
  depthPower: -0.15,
  nameLengthPower: -0.17,
} as const;
