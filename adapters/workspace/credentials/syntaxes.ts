import { anyOf, pattern } from "../../../runtime/text/patterns.js";

/** One way in which a value follows a name. `pattern` matches from the end of the name; its last group is the value. */
export interface Syntax {
  pattern: RegExp;
  /** Without quotes or tags, a value may be an expression. After only a space, it may be the next word of a sentence. */
  form: "delimited" | "bare" | "spaced";
}

const IN_QUOTES = anyOf(
  /["']?\\"([^"\\\n]+)\\"|&quot;([^&\n]+)&quot;/,
  /"""\s*([^"\n]+)\s*"""/,
  /"((?:[^"\\\n]|\\.)+)(?:"|$)/,
  /'((?:[^'\\\n]|\\.)+)(?:'|$)/,
  /`([^`\n]+)`/,
);
/** A string with any prefix and any quotes, which may be escaped. A long one may be cut short. */
export const QUOTED = pattern`(?:[a-zA-Z@]|u8|r#)?${IN_QUOTES}(?!\w)`;
const WORD = /([^\s"'`<>;&,]+)/;
const LINE_END = /[ \t]*(?:\r?\n|$)/;
/** A value that fills the rest of its line, but for a comment. */
const REST_OF_LINE = pattern`([^\s"'\x60#[{|>](?:\S| (?=[^\s#]))*?)(?=${LINE_END}|[ \t]+[#;\\]|\\n)`;
const ELEMENT_TEXT = /\s*(?:<!\[CDATA\[)?([^<\s](?:[^<\n]*?[^<\s])?)(?:\]\]>)?\s*<\//;

/** Matches at the end of a name, if one of these stands before the name. */
const after = (...starts: RegExp[]): RegExp => pattern`(?<=${anyOf(...starts)}[\w.:/-]{1,200})`;
const LINE_START = /(?:^|\n)[ \t]*/;

/** There, a colon after the name assigns nothing. */
const NOT_IN_A_CONDITION = /(?<!(?:\? *|\bcase )["']?[\w.]+)/;
/** What closes a quoted name, as in `settings["password"]`. */
const CLOSING = /(?:\\?["'`]|&quot;)?[\])]?/;
const TYPE =
  /\??: ?[\w&'<>[\]?.| ]{1,40}?|\[\d*\]| (?:string|As String|\[\]byte|N?VARCHAR2?\(\w+\))| ?\{ ?get;[\w; ]*\}/;
/** Comparisons and fall-backs show a secret just as well. */
const ASSIGNMENT = /\s*(?:={1,3}>?|!==?|[:?]=|:|<-|(?:\|\||\?\?)=?|\?:|\bor\b)\s*/;
/** A call that only converts or wraps a string. */
const WRAPPER = anyOf(
  /(?:new )?[\w:.]{0,40}(?:[sS]tr(?:ing)?|[sS]ecret|[bB]ytes?|Some|[fF]rom|\bof|_T|TEXT)(?:::new)?\(/,
  /\[\]byte\(|\w+\(default=/,
);

/** A call that takes a name, and then its value or its default. */
const SETTER = anyOf(
  /(?:\b(?:put|add|with)\w*|[sS]et\w*|Add\w*|define|[hH]eader|\bof)\(\s*["':]/,
  /(?:[eE]nv\w*|\bget(?:OrDefault|String)?|fetch|[pP]roperty|config)\(\s*["':]/,
  /Field[ (]"String", *"|\bset :/,
);

const AFTER_NAME_KEY = after(/\b(?:[nN]ame|[kK]ey|ParameterKey|variable)\\?["']?\s*[:= ]\s*\\?["']?/);
const SAME_ENTRY = /(?:(?!\b(?:name|key|variable)\b|[<>}]|\n\s*- )[^]){0,160}?/;
const VALUE_KEY = /\b(?:[vV]alue|[dD]efault(?:Value)?|ParameterValue)\\?["']?\s*[:=]\s*/;
const NAME_ATTRIBUTE = /\s(?:[nN]ame|[kK]ey)=["']/;

const DELIMITED = [
  // Assignments in any language, JSON, TOML, quoted YAML and XML's attributes.
  pattern`${NOT_IN_A_CONDITION}${CLOSING}${TYPE}?${ASSIGNMENT}${WRAPPER}?${QUOTED}`,
  // `setPassword("…")` and `password.equals("…")`.
  pattern`(?:\.[eE]quals|\.set)?\(\s*${WRAPPER}?${QUOTED}`,
  // Gradle's `storePassword "…"`, `#define PASSWORD "…"` and `--password "…"`; then SQL's `PASSWORD '…'`.
  pattern`${after(LINE_START, /(?:[{;]|#define|\bENV|\bset|\b(?:set|SET) ?\()[ \t]*/, /\s-/)}[ \t]+${QUOTED}`,
  pattern`(?<=\bPASSWORD|\b(?:with|WITH|encrypted|login) password)[ \t]+${QUOTED}`,
  // `put("password", "…")`, `getenv("PASSWORD", "…")` and `["--password", "…"]`.
  pattern`${after(SETTER, /["']-/)}["']?(?:\s*,\s*(?:default ?[=:] ?)?|\) \{ )${QUOTED}`,
  // An entry with a name and a value, in XML's attributes (in either order), JSON or a Terraform variable.
  pattern`${AFTER_NAME_KEY}${SAME_ENTRY}${VALUE_KEY}${QUOTED}`,
  after(pattern`\b[vV]alue=${QUOTED}[^<>]{0,100}${NAME_ATTRIBUTE}`),
  // XML's elements: `<password>…`, `<entry key="password">…`, and a name's element before a value's.
  pattern`${after(/</, NAME_ATTRIBUTE)}(?:["' ][^<>]{0,200})?(?<!\/)>(?:\s*<[vV]alue>)?${ELEMENT_TEXT}`,
  pattern`<\/[\w-]*(?:[nN]ame|[kK]ey)>\s*<(?:[\w-]*[vV]alue|string)>${ELEMENT_TEXT}`,
  // A variable's default: `${PASSWORD:-…}`, and Spring's `${password:…}`.
  /(?<=\$\{[\w.-]+):[-=]?([^\s"'{}?+][^\s"'{}]*)\}/,
];

const BARE = [
  // Properties, INI, YAML and shell.
  pattern`["']?[ \t]*(?:[:?]?=|:(?=[ \t])|(?<=${LINE_START}[\w.-]+):)[ \t]*(?:(?:&\w+|!!str) )?${REST_OF_LINE}`,
  // YAML's value on a line of its own, in braces, or in an entry of Kubernetes' `env`.
  pattern`:(?: [|>][-+]?)?[ \t]*\r?\n[ \t]+(?![-#]|\S+:\s)(\S+)(?=${LINE_END})`,
  pattern`(?<=\{[^{}\n]{0,200}): ${WORD}(?<!\})(?= ?[,}])`,
  pattern`${AFTER_NAME_KEY}${SAME_ENTRY}${VALUE_KEY}${REST_OF_LINE}`,
  // One of several on a line: in a connection string, in a query, or before a command.
  pattern`(?:=|(?<=; ?[\w ]+) = )${WORD}`,
  // `--password …`, and netrc.
  pattern`(?<=\s-[\w-]+|\blogin \S+\s+password)[ \t]+(?!-)${WORD}`,
];

/** Docker's `ENV PASSWORD …`, and the directives of Redis and its like. */
const SPACED = pattern`${after(LINE_START, /\bENV +/)}[ \t]+${WORD}(?=;?${LINE_END})`;

const inForm = (form: Syntax["form"], patterns: RegExp[]): Syntax[] =>
  patterns.map((source) => ({ pattern: new RegExp(source, "dy"), form }));

export const SYNTAXES = [...inForm("delimited", DELIMITED), ...inForm("bare", BARE), ...inForm("spaced", [SPACED])];
