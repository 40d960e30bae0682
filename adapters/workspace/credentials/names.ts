import { ceilings } from "../../../generated/workspace/ceilings.js";
import type { Span } from "./span.js";
import { wordsOf } from "./values.js";

/** How surely a name stands for a credential. Beside a `possible` one, only a random-looking value counts. */
export type Certainty = "sure" | "possible";

/** The part of a name that makes it worth a closer look. */
const HINT = /pass|pw|secret|token|key|cred|auth|psk/gi;
const NAME_UNIT = /[\w.-]/;
const METHOD = /\.(?:[eE]quals|set)$/;

const PASSWORD = /(?:password|passwd|passphrase|pass phrase|passcode|secret|\b(?:p|bind|root)?pwd?|\bpsk|[a-z]pwd)$/;
/** `pass` is also a step of a compiler or a renderer, so it needs a word such as these before it. */
const PASS =
  /(?:^|db|sql|pg|database|redis|mongo|key|store|alias|cert|user|admin|root|master|login|auth|smtp|mail|ftp|ssh|ldap|wifi|api|app|require|default|my) ?pass$/;
const KEY =
  /(?:api|access|secret|private|account|signing|encryption|master|auth|license|subscription|shared|hmac|jwt|app) ?key(?: base)?$|(?:api|access|auth|refresh|bearer|bot|secret|private) ?token$|master ?auth$/;
const POSSIBLE =
  /pass(?:word|wd|phrase)|secret|(?:token|\bpass|\bcred(?:ential)?s?|\bauth|authorization)$|(?:api|access|private) ?(?:key|token)/;

/** Last words that leave a name's meaning as it is. */
const SAME_MEANING =
  /(?: (?:value|string|str|plain|plaintext|bytes|hex|base|prod|production|dev|test|staging|confirmation))+$/;
/** Last words that make it a fact about a credential. */
const ABOUT =
  /\b(?:id|name|file|path|dir|url|uri|ref|arn|type|field|label|header|param|env|var|length|size|regex|pattern|chars|prefix|format|algorithm|version|error|message|hash|sha|digest|hint|icon|class)s?$/;
const NO_SECRET =
  /^(?:is|has|no|use|show|hide|get|read|load|fetch|find|ask|prompt|forgot|reset|change|invalid|wrong|missing|on|public)\b|\bpublic ?key|(?:proxy|cgi|wsgi|grpc) pass$|^getpass$/;

/** The names in a text, dotted ones included, that may be those of credentials. */
export function* namesIn(text: string): Generator<Span> {
  let end = 0;
  for (const { index } of text.matchAll(HINT)) {
    if (index < end) continue;
    let start = index;
    while (NAME_UNIT.test(text.charAt(start - 1))) start--;
    for (end = index; NAME_UNIT.test(text.charAt(end)); ) end++;
    yield [start, start + text.slice(start, end).replace(METHOD, "").length];
  }
}

export function certaintyOf(name: string): Certainty | undefined {
  if (name.length > ceilings.screenedName) return undefined;
  const words = wordsOf(name).join(" ").replace(SAME_MEANING, "");
  // In `login.resetPassword`, what the name is about shows after the last dot.
  if (NO_SECRET.test(wordsOf(name.slice(name.lastIndexOf(".") + 1)).join(" ")) || ABOUT.test(words)) return undefined;
  if (PASSWORD.test(words) || PASS.test(words) || KEY.test(words)) return "sure";
  if (/[_.]PASS$|\.pass$/.test(name)) return "sure";
  return POSSIBLE.test(words) ? "possible" : undefined;
}
