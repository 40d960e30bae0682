import type { Role } from "../../../../workspace/role.js";

export interface RolesInTitle {
  /** As in "test collection is slow", which may well be about source. */
  mentioned: Set<Role>;
  /** As in "add tests for the cart" or "docs: explain rates". */
  subject: Set<Role>;
}

/** `nouns` may also describe another noun. `sure` needs no context, or is in a language whose grammar is not read here. */
const WORDS: { role: Role; nouns: string; sure: string }[] = [
  { role: "test", nouns: "test cases?|tests?|testing|specs?|coverage", sure: "flaky|flakiness|тест|测试|テスト" },
  {
    role: "documentation",
    nouns: "docs?|documentation|documented|guide|tutorial|manual",
    sure: "^document |readme|changelog|документац|文档|ドキュメント",
  },
  {
    role: "configuration",
    nouns: String.raw`ci|workflows?|ya?ml|toml|config(?:uration)?(?: file)?|settings`,
    sure: "dependabot|dockerfile|makefile|конфиг|配置|設定",
  },
];
/** After the noun that a phrase is about comes a preposition, a mark or nothing. */
const PHRASE_END = String.raw`(?: (?:about|and|by|for|in|of|on|that|to|with)\b|[:(\]]| ?[.?!]?$)`;

/** The title of an issue also says where a fault shows, as in "wrong order in tests". There it must ask for something. */
const REQUEST = /^\W*(?:add|clarify|fix|improve|missing|more|typo|update|write|docs?\b|tests?[:(]|ci\b)/i;

const FORMS = WORDS.map(({ role, nouns, sure }) => ({
  role,
  sure: new RegExp(sure, "i"),
  noun: new RegExp(String.raw`\b(?:${nouns})\b`, "i"),
  phraseHead: new RegExp(String.raw`(?<![\w.-])(?:${nouns})${PHRASE_END}`, "i"),
}));

export function rolesIn(title: string, isIssue: boolean): RolesInTitle {
  const roles: RolesInTitle = { mentioned: new Set(), subject: new Set() };
  for (const { role, sure, noun, phraseHead } of FORMS) {
    if (noun.test(title)) roles.mentioned.add(role);
    if (sure.test(title) || (phraseHead.test(title) && (!isIssue || REQUEST.test(title)))) roles.subject.add(role);
  }
  return roles;
}
