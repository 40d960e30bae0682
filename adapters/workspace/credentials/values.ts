import { anyOf } from "../../../runtime/text/patterns.js";
import { STOP_WORDS } from "../../../runtime/text/stop-words.js";

/** A variable, a template or an encrypted value, which says where a secret is and not what it is. */
const REFERENCE = anyOf(
  // Interpolations and format strings.
  /\$[{(]\{? ?[\w.]|\{\{|#\{|<[%?]|\\\(\w|%\(\w+\)|%\w+%|%[sdvq@]\b|\{[\w.:[\]]*\}/,
  // Variables, SQL's parameters, YAML's aliases and tags, and marks for a later replacement.
  /^\$(?:[A-Z_][A-Z_\d]*|[A-Za-z_.:]+|\d)$|[-_/:.]\$[A-Za-z_]+$|^\$[a-z_]+(?:\[|->)|^[@:*&?][A-Za-z_./]+@?$|^![\w/]+ /,
  /^<[^<>]*>$|^\[[^[\]]*\]$|^__\w+__$/,
  /^(?:ENC[([]|\{cipher\}|(?:env|vault|file|arn|ssm|classpath):)/,
);
const VERSION_OR_REGEX = /^[~^]?\d+\.\d+\.[\dx]|\[\^?[a-zA0]-[zZf9]|\(\?[:<]/;
const LOCATION =
  /^(?:[.~]{0,2}\/[\w.-]+(?:\/|$)|[A-Z]:\\|\w+:\/\/)|^[a-z][a-z.-]*(?:\/[\w.*-]+){2,}$|^[\w./-]+\.(?:txt|pem|key|json|ya?ml|html?|png|svg|[jt]s|php|py|md)$/;
const PLACEHOLDER = /example|sample|dummy|placeholder|redacted|filtered|\byour|xxxx|\*\*\*|\.\.\.|…|^(.)\1*$/i;
/** What a schema, a type annotation or a switch puts beside the word "password". */
const KEYWORD =
  /^(?:str(?:ing)?|text|bytes|bool(?:ean)?|int(?:eger)?|number|object|any|varchar|required|optional|hidden|include|omit|same-origin|inherit|true|false|yes|no|on|off|null|nil|none|undefined|empty|unset|default|auto|auth|enabled|disabled|read|write|prompt|todo)\W*$/i;
const CREDENTIAL_WORD = /^(?:pass(?:word|wd|phrase|code)?|pwd?|secret|token|key|credential)s?$/;
const SETTING_NAME = /^[A-Z_]+$|^[\w-]+(?:\.[\w-]+)+$|^(?:current|new)-password$/;
/** A weak password may start so, but a message does not. */
const WEAK_START = /^(?:my|super|top|very|ultra|change) /;
const TECHNICAL_NUMBER = /(?:base|sha|utf|int|float|md|oauth|aes|pkcs|[hre]s|x|\bv)-?\d+/gi;

/** The words of an identifier or a phrase, in lower case. */
export const wordsOf = (text: string): string[] =>
  text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [];

const isLiteral = (value: string): boolean =>
  /[\p{L}\d]/u.test(value) && ![REFERENCE, LOCATION, VERSION_OR_REGEX, PLACEHOLDER].some((other) => other.test(value));

/** Whether a program made the value: random letters change case far more often than the words of a name do. */
export function looksGenerated(value: string): boolean {
  const mixed = value.length >= 20 && /[a-z]/.test(value) && /[A-Z]/.test(value);
  return mixed && value.replace(/[^A-Za-z]/g, "").length < 2.8 * wordsOf(value).length && !PLACEHOLDER.test(value);
}

/** Whether the value is no word, phrase or identifier, so that even a vague name beside it marks it as a secret. */
export function looksRandom(value: string): boolean {
  if (/^[\w+/-]+=*$/.test(value) && looksGenerated(value)) return true;
  if (value.length < 8 || /\s/.test(value) || !isLiteral(value) || !/[a-z]/i.test(value)) return false;
  return looksGenerated(value) || /\d|[a-z][!@#%^&*+]/i.test(value.replace(TECHNICAL_NUMBER, ""));
}

/** Whether the value could be a password that somebody chose, which may be a plain word or several. */
export function couldBePassword(value: string, name = "password pass pwd"): boolean {
  if (looksRandom(value)) return true;
  if (value.length < 4 || !isLiteral(value) || KEYWORD.test(value)) return false;
  const words = wordsOf(value);
  if (/\s/.test(value)) return isPassphrase(value, words);
  if (/\d/.test(value) || !words.some((word) => CREDENTIAL_WORD.test(word))) return true;
  // The value may be the name of a variable, a setting or a field, as in `RESET_PASSWORD = "reset-password"`.
  const nameWords = wordsOf(name);
  return !SETTING_NAME.test(value) && !words.every((word) => nameWords.includes(word));
}

/** Words that make no sentence, as those of a message or a label do. */
function isPassphrase(value: string, words: string[]): boolean {
  if (!/^[\p{L}\d][\p{L}\d !@#$&*'-]*[\p{L}\d!]$/u.test(value)) return false;
  const hasMixedWord = value.split(" ").some((word) => /[a-z]\d|\d[a-z]/i.test(word.replace(TECHNICAL_NUMBER, "")));
  const isMessage = words.some((word) => STOP_WORDS.has(word) || CREDENTIAL_WORD.test(word));
  return hasMixedWord || (words.length >= 2 && (!isMessage || WEAK_START.test(value)));
}
