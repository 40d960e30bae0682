import { STOP_WORDS } from "../../../../../runtime/text/stop-words.js";
import { isUnspaced, partsOfIdentifier, termsOfWord } from "../../../../../runtime/text/terms.js";
import { scanWords } from "../../../../../runtime/text/words.js";
import type { Sections } from "./sections.js";

/** Each signal that matches words does so for the title, for the title and prose, and for the whole task. */
export const VIEWS = ["title", "prose", "all"] as const;
export type View = (typeof VIEWS)[number];

/** A term, with its weight in each view. */
export interface TaskTerm extends Record<View, number> {
  term: string;
  /** How the task spells it. */
  spelling: string;
  /** A term whose match implies this one's: `unlockDoor` for `door`. */
  impliedBy?: string | undefined;
}

type Occurrence = Omit<TaskTerm, View> & { weight: number };

/** What one occurrence counts. */
const WEIGHT = {
  /** In a prefix such as `parser:` or `fix(parser):`. */
  scope: 1.8,
  /** One word of a compound identifier. */
  part: 0.8,
  /** Two neighbouring words written as one: `rate limit` for `rateLimit`. */
  joined: 0.25,
  /** Says what to do, not where. */
  verb: 0.25,
  /** From the agent's search pattern, not from the task. */
  query: 0.5,
};
/** BM25's k3: the most that repeating a term can add. */
const K3 = 2;

const VERBS = new Set(
  `add allow avoid better breaking bug change chore cleanup correct ensure feat file find fix handle implement improve issue
  look make missing need new perf prevent properly refactor remove simplify support unnecessary unused update use want`
    .split(/\s+/)
    .flatMap(termsOfWord),
);
/** A prefix that names a part of the project. */
export const SCOPE = /^[\w()/.,@! -]{1,40}:\s/;

/** The terms of a task, weightiest first. Stop words count only if it has no other. */
export function findTerms({ title, prose, code }: Sections, query: string): TaskTerm[] {
  const scope = SCOPE.exec(title)?.[0] ?? "";
  const terms = new Map<string, TaskTerm>();
  const add = (occurrences: Occurrence[], views: readonly View[], factor = 1): void => {
    for (const { weight, ...rest } of occurrences) {
      const known = terms.get(rest.term) ?? { ...rest, title: 0, prose: 0, all: 0 };
      if (known.impliedBy && !rest.impliedBy) Object.assign(known, { spelling: rest.spelling, impliedBy: undefined });
      for (const view of views) known[view] += weight * factor;
      terms.set(rest.term, known);
    }
  };
  add(occurrencesIn(scope, true), VIEWS, WEIGHT.scope);
  add(occurrencesIn(title.slice(scope.length), true), VIEWS);
  add(occurrencesIn(query, false), VIEWS, WEIGHT.query);
  add(occurrencesIn(prose, true), ["prose", "all"]);
  add(occurrencesIn(code, false), ["all"]);

  const all = [...terms.values()];
  for (const term of all) for (const view of VIEWS) term[view] = (term[view] * (K3 + 1)) / (term[view] + K3);
  const informative = all.filter(({ spelling }) => !spelling.split(" ").every(isStopWord));
  return (informative.length > 0 ? informative : all).sort((a, b) => weightOf(b) - weightOf(a));
}

/** The terms of the part of the project that a title's prefix names: `parser` for `parser:` and for `fix(parser):`. */
export function termsOfScope(title: string): string[] {
  const prefix = SCOPE.exec(title)?.[0] ?? "";
  const scope = /\((.+)\)/.exec(prefix)?.[1] ?? prefix;
  return [...new Set(occurrencesIn(scope, true).map(({ term }) => term))];
}

export function weightOf({ title, prose, all }: Record<View, number>): number {
  return title + prose + all;
}

function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word.toLowerCase());
}

function occurrencesIn(text: string, joinNeighbours: boolean): Occurrence[] {
  const occurrences: Occurrence[] = [];
  let previous: string | undefined;
  scanWords(text, (start, end) => {
    const word = text.slice(start, end);
    for (const occurrence of termsOfOne(word)) occurrences.push(occurrence);
    if (previous && joinNeighbours) occurrences.push(...termOfTwo(previous, word));
    previous = word;
  });
  return occurrences;
}

function termsOfOne(word: string): Occurrence[] {
  const terms = termsOfWord(word);
  const whole = terms.at(-1);
  const parts = partsOfIdentifier(word);
  return terms.map((term, index) => {
    if (isUnspaced(term)) return { term, spelling: term, weight: 1 };
    if (term === whole) return { term, spelling: word, weight: VERBS.has(term) ? WEIGHT.verb : 1 };
    const spelling = parts.length === terms.length - 1 ? (parts[index] as string) : term;
    return { term, spelling, weight: WEIGHT.part, impliedBy: whole };
  });
}

function termOfTwo(first: string, second: string): Occurrence[] {
  const term = termsOfWord(`${first}_${second}`).at(-1);
  if (!term || isUnspaced(term)) return [];
  return [{ term, spelling: `${first} ${second}`, weight: WEIGHT.joined, impliedBy: termsOfWord(second).at(-1) }];
}

/** They help the score, as parts of names like `afterEach`, but tell a reader nothing about why a file is there. */
const CONNECTIVES = new Set(
  `about across after again against because before between both during each even every just other over same since still
  through under unless until via whether within without`.split(/\s+/),
);

/** Nor does a part of a word that has so few letters, as `Na` of `NaN`, or a small number. */
const SHORT_PART = 2;

/** The first `count` of some matched terms that are worth showing, as the task spells them. */
export function spellingsOf(matched: readonly TaskTerm[], count: number): string[] {
  const own = matched.filter(({ impliedBy }) => !impliedBy || !matched.some(({ term }) => term === impliedBy));
  const informative = own.filter(
    ({ spelling, impliedBy }) =>
      !CONNECTIVES.has(spelling.toLowerCase()) &&
      !(spelling.length <= SHORT_PART && (impliedBy || /^\d+$/.test(spelling))),
  );
  return (informative.length > 0 ? informative : own).slice(0, count).map(({ spelling }) => spelling);
}
