import { anyOf, pattern } from "../../../runtime/text/patterns.js";
import { lastGroup, type Span } from "./span.js";
import { QUOTED } from "./syntaxes.js";
import { couldBePassword, looksRandom } from "./values.js";

const ARGUMENT = /\s*(?:"[^"\n]*"|'[^'\n]*'|[\w$.]+)\s*,/;
const VALUE = anyOf(QUOTED, /([^\s"'`;|]+)/);
const OTHER_OPTIONS = /\b[^\n]{0,200}? /;
const TAKES_USER_FIRST =
  /Credentials?|Credentials\.basic|Authentication(?:Token)?|[bB]asic_?[aA]uth\w{0,20}|\b(?:[lL]og[iI]n|[aA]uthenticate|auth ?= ?)|UserPassword/;
const TAKES_ADDRESS_FIRST = /\b(?:getConnection|mysqli?(?:_p?connect)?|PDO|DBI->connect|PlainAuth)/;

/** Places that hold a password by convention, with no name beside it. */
const PASSWORD_POSITIONS = [
  // Addresses, and the forms that Go's MySQL driver and Oracle's take.
  /:\/\/[^\s:/@"'`]{0,100}:([^\s/"'`]{1,200})@[\w[$]/,
  /:([^\s:"'`]{1,200})@(?:tcp|unix)\(|jdbc:oracle:\w+:\w+\/([^\s@]{1,200})@/,
  pattern`\b(?:IDENTIFIED (?:WITH \w+ )?BY\s+(?:PASSWORD )?|identified (?:with \w+ )?by\s+(?='))${VALUE}`,
  pattern`\b(?:create|alter) user \S{1,200} identified by ${VALUE}`,
  pattern`\b(?:SET PASSWORD FOR|set password for) \S{1,200} = (?:PASSWORD\()?${QUOTED}`,
  // Commands.
  pattern` -pass(?:in|out|word)? pass:${VALUE}`,
  pattern`\bcurl${OTHER_OPTIONS}(?:-u|--user)[ =]?["']?[^\s:]{1,100}:([^\s"']+)`,
  pattern`\b(?:mysql\w*|mariadb)${OTHER_OPTIONS}-p${VALUE}`,
  pattern`\b(?:(?:sshpass|docker login|mongosh)${OTHER_OPTIONS}-p|redis-cli${OTHER_OPTIONS}-a|sqlcmd${OTHER_OPTIONS}-P) ?${VALUE}`,
  /\becho ["']?\w+:([^\s"']{1,200})["']? *\| *(?:sudo )?chpasswd/,
  pattern`\bConvertTo-SecureString (?:-String )?${QUOTED}`,
  // Calls that take a user and then a password.
  pattern`(?:${TAKES_USER_FIRST}\(|${TAKES_ADDRESS_FIRST}\(${ARGUMENT})${ARGUMENT}\s*${QUOTED}`,
].map((position) => new RegExp(position, "dg"));

const AUTHORIZATION = /\b(?:Bearer|Basic|[tT]oken) ([\w+/.~-]{16,}=*)/dg;

const INSERT = /\bINSERT INTO [\w."`]+\s*\(([^()]{1,500})\)\s*VALUES\s*\(/gi;
const PASSWORD_COLUMN = /(?:pass(?:word|wd)?|pwd|secret)\W*$/i;
const SQL_VALUE = /\s*(?:N?'([^']*)'|\w+\('([^']*)'(?:[^()]|\([^()]*\))*\)|[^,()]*(?:\([^()]*\))?)\s*,?/dy;

/** The value of a password's column in the first row of an SQL `INSERT`. */
function* findInserted(text: string): Generator<Span> {
  for (const { index, 0: start, 1: columns = "" } of text.matchAll(INSERT)) {
    SQL_VALUE.lastIndex = index + start.length;
    for (const column of columns.split(",")) {
      const match = SQL_VALUE.exec(text) as RegExpExecArray;
      const { value, span } = lastGroup(match);
      if (value !== match[0] && PASSWORD_COLUMN.test(column) && couldBePassword(value)) yield span;
    }
  }
}

function* findAt(position: RegExp, text: string, isSecret: (value: string) => boolean): Generator<Span> {
  for (const match of text.matchAll(position)) {
    const { value, span } = lastGroup(match);
    if (isSecret(value)) yield span;
  }
}

export function* findPositionalSecrets(text: string): Generator<Span> {
  for (const position of PASSWORD_POSITIONS) yield* findAt(position, text, couldBePassword);
  yield* findAt(AUTHORIZATION, text, looksRandom);
  yield* findInserted(text);
}
