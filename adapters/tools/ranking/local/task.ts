import { isUnspaced, partsOfIdentifier, termsOfWord } from "../../../../runtime/text/terms.js";
import { scanWords } from "../../../../runtime/text/words.js";
import type { Role } from "./role.js";
import { weights } from "./weights.js";

export interface TaskTerm {
  term: string;
  /** How the task spells it. */
  spelling: string;
  weight: number;
  /** A term whose match says it all: `unlockDoor` for `door`. */
  impliedBy?: string | undefined;
}

/** What a task says about the files that it is after. */
export interface TaskReading {
  terms: TaskTerm[];
  /** Words such as `tax.ts` or `makefile`, in lower case. */
  fileNames: Set<string>;
  /** The kinds of file that it speaks of. */
  roles: Set<Role>;
}

function termSet(words: string): Set<string> {
  return new Set(words.split(/\s+/).flatMap(termsOfWord));
}

const FILLER = termSet(
  `a all also an and are as at be been but by can could do does doesn don for from has have how i if in instead into is isn
  it its me more my no not now of on only or our please s should so some t than that the their them then there these this
  to too was we were what when where which while who why will with would you your`,
);
const VERBS = termSet(
  `add allow avoid better breaking bug change chore cleanup correct ensure feat file find fix handle implement improve issue
  look make missing need new perf prevent properly refactor remove simplify support unnecessary unused update use want`,
);
/** They help the score, as parts of names like `afterEach`, but tell a reader nothing about why a file is there. */
const LINKS = new Set(
  `about across after again against any because before between both during each even every just other over same since still
  through under unless until via whether within without`.split(/\s+/),
);
const ROLE_WORDS: [Role, RegExp][] = [
  ["test", /\b(?:tests?|testing|specs?|flaky|flakiness|coverage)\b|тест|测试|テスト/i],
  [
    "documentation",
    /\b(?:docs?|documentation|documented|readme|guide|tutorial|changelog|manual)\b|^document\b|документац|文档|ドキュメント/i,
  ],
  [
    "configuration",
    /\b(?:ci|workflows?|dependabot|dockerfile|makefile|ya?ml|toml|config(?:uration)?|settings)\b|конфиг|配置|設定/i,
  ],
];
const SCOPE = /^[\w()/.,@! -]{1,40}:\s/;
const FILE_NAME = /[^\s/\\'"`,:;()[\]<>]{0,255}[\p{L}\p{N}]/gu;

/** `query` is what the agent searched for, which tells less than what the user asked. */
export function readTask(task: string, query = ""): TaskReading {
  const all = [...termsOf(task), ...termsOf(query).map((term) => scaled(term, weights.term.query))];
  const telling = all.filter(({ term }) => !FILLER.has(term));
  return {
    terms: merged(telling.length > 0 ? telling : all),
    fileNames: new Set(task.toLowerCase().match(FILE_NAME)),
    roles: new Set(ROLE_WORDS.filter(([, words]) => words.test(task)).map(([role]) => role)),
  };
}

/** The matched words that are worth showing. */
export function tellingWords(matched: string[]): string[] {
  const telling = matched.filter((word) => !LINKS.has(word.toLowerCase()));
  return telling.length > 0 ? telling : matched;
}

function termsOf(text: string): TaskTerm[] {
  const scopeEnd = SCOPE.exec(text)?.[0].length ?? 0;
  const terms: TaskTerm[] = [];
  let previous: string | undefined;
  scanWords(text, (start, end) => {
    const word = text.slice(start, end);
    const own = [...termsOfOne(word), ...(previous ? termOfTwo(previous, word) : [])];
    for (const term of own) terms.push(start < scopeEnd ? scaled(term, weights.term.scope) : term);
    previous = word;
  });
  return terms;
}

function termsOfOne(word: string): TaskTerm[] {
  const terms = termsOfWord(word);
  const whole = terms.at(-1);
  const spellings = new Map([...partsOfIdentifier(word), word].map((part) => [termsOfWord(part).at(-1), part]));
  return terms.map((term) => {
    if (isUnspaced(term)) return { term, spelling: term, weight: 1 };
    const spelling = spellings.get(term) ?? term;
    if (term === whole) return { term, spelling, weight: VERBS.has(term) ? weights.term.verb : 1 };
    return { term, spelling, weight: weights.term.part, impliedBy: whole };
  });
}

function termOfTwo(first: string, second: string): TaskTerm[] {
  const term = termsOfWord(`${first}_${second}`).at(-1);
  if (!term || isUnspaced(term)) return [];
  return [{ term, spelling: `${first} ${second}`, weight: weights.term.joined, impliedBy: termsOfWord(second).at(-1) }];
}

function scaled(term: TaskTerm, factor: number): TaskTerm {
  return { ...term, weight: term.weight * factor };
}

/** Each term once, at its highest weight, raised if it recurs. */
function merged(terms: TaskTerm[]): TaskTerm[] {
  const best = new Map<string, TaskTerm>();
  const repeated = new Set<string>();
  for (const term of terms) {
    const earlier = best.get(term.term);
    if (earlier) repeated.add(term.term);
    if (!earlier || term.weight > earlier.weight) best.set(term.term, term);
  }
  return [...best.values()].map((term) => (repeated.has(term.term) ? scaled(term, weights.term.repeated) : term));
}
