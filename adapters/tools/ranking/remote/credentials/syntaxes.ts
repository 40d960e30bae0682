import { pattern } from "../../../../../runtime/text/patterns.js";

/** One way in which a value follows a name. `pattern` matches from the end of the name; its last group is the value. */
export interface Syntax {
  pattern: RegExp;
  /** Without quotes or tags, a value may be an expression. After only a space, it may be the next word of a sentence. */
  form: "delimited" | "bare" | "spaced";
}

/** A string in any quotes, which may be escaped. A long one may be cut short. */
export const QUOTED =
  /(?:[a-zA-Z@]|u8|r#)?(?:["']?\\"([^"\\\n]+)\\"|&quot;([^&\n]+)&quot;|"""\s*([^"\n]+)\s*"""|"((?:[^"\\\n]|\\.)+)(?:"|$)|'((?:[^'\\\n]|\\.)+)(?:'|$)|`([^`\n]+)`)(?!\w)/;
const WORD = /([^\s"'`<>;&,]+)/;
/** A value that fills the rest of its line, but for a comment. */
const REST_OF_LINE = /([^\s"'`#[{|>](?:\S| (?=[^\s#]))*?)(?=[ \t]*(?:\r?\n|$)|[ \t]+[#;\\]|\\n)/;

/** What closes a quoted name, as in `settings["password"]`. */
const CLOSING = /(?:\\?["'`]|&quot;)?[\])]?/;
const TYPE = /\??: ?[\w&'<>[\]?.| ]{1,40}?|\[\d*\]| (?:string|As String|\[\]byte|N?VARCHAR2?\(\w+\))| ?\{ ?get;[\w; ]*\}/;
const ASSIGNMENT = /={1,3}>?|!==?|[:?]=|:|<-|(?:\|\||\?\?)=?|\?:|\bor\b/;
/** A call that only converts a string. */
const CONVERSION = /(?:(?:new )?(?:[\w:.]*(?:[sS]tr(?:ing)?|[sS]ecret|[bB]ytes?|Some|[fF]rom|\bof|GetBytes|_T|TEXT)(?:::new)?|\[\]byte)\(|\w+\(default=)?/;
const VALUE_KEY = /\b(?:[vV]alue|[dD]efault(?:Value)?|ParameterValue)\\?["']?\s*[:=]\s*/;
/** Up to the next entry of a list of names and values. */
const SAME_ENTRY = /(?:(?!\b(?:name|key|variable)\b|[<>}]|\n\s*- )[^]){0,160}?/;
const IS_ENTRY_NAME = /(?<=\b(?:[nN]ame|[kK]ey|ParameterKey|variable)\\?["']?\s*[:= ]\s*\\?["']?[\w.:/-]+)/;
const ELEMENT_TEXT = /\s*(?:<!\[CDATA\[)?([^<\s](?:[^<\n]*?[^<\s])?)(?:\]\]>)?\s*<\//;

const sticky = (source: RegExp, form: Syntax["form"] = "delimited"): Syntax => ({ pattern: new RegExp(source, "dy"), form });

export const SYNTAXES: Syntax[] = [
  // Assignments, comparisons and fall-backs in any language, JSON, TOML, quoted YAML and XML's attributes.
  sticky(pattern`(?<!\? *["']?[\w.]+|\bcase ["']?[\w.]+)${CLOSING}${TYPE}?\s*${ASSIGNMENT}\s*${CONVERSION}${QUOTED}`),
  // `setPassword("…")` and `password.equals("…")`.
  sticky(pattern`(?:\.[eE]quals|\.set)?\(\s*${CONVERSION}${QUOTED}`),
  // Gradle's `storePassword "…"`, SQL's `PASSWORD '…'`, `#define PASSWORD "…"` and `--password "…"`.
  sticky(pattern`(?<=(?:^|\n|[{;]|#define|\bENV|\bset)[ \t]*[\w.-]+|\s-[\w-]+|\b(?:PASSWORD|(?:with|WITH|encrypted|login) password))[ \t]+${QUOTED}`),
  // A name and a value as arguments: `put("password", "…")`, `getenv("PASSWORD", "…")`, `["--password", "…"]`.
  sticky(pattern`(?<=(?:(?:\b(?:set|put|add|with)\w*|[sS]et\w+|Add\w*|[eE]nv\w*|define|\bget(?:Property|OrDefault|String)?|fetch|[pP]roperty|[hH]eader|config|\bof|Field)\(\s*(?:"String", *)?["':]|Field "String", *"|\bset :|["']--)[\w.:-]+)["']?(?:\s*,\s*(?:default ?[=:] ?)?|\) \{ )${QUOTED}`),
  // An entry with a name and a value, in XML's attributes, JSON, Kubernetes' `env` or a Terraform variable.
  sticky(pattern`${IS_ENTRY_NAME}${SAME_ENTRY}${VALUE_KEY}${QUOTED}`),
  sticky(pattern`${IS_ENTRY_NAME}${SAME_ENTRY}${VALUE_KEY}${REST_OF_LINE}`, "bare"),
  sticky(pattern`(?<=\b[vV]alue=${QUOTED}[^<>]{0,100}\s(?:[nN]ame|[kK]ey)=["'][\w.:/-]+)`),
  // XML's elements: `<password>…`, `<entry key="password">…`, and a name's element before a value's.
  sticky(pattern`(?<=<[\w.:-]+|\b(?:name|key)=["'][\w.:/-]+)(?:["' ][^<>]{0,200})?(?<!\/)>(?:\s*<[vV]alue>)?${ELEMENT_TEXT}`),
  sticky(pattern`<\/[\w-]*(?:[nN]ame|[kK]ey)>\s*<(?:[\w-]*[vV]alue|string)>${ELEMENT_TEXT}`),
  // Properties, INI, YAML and shell; then YAML's value on a line of its own.
  sticky(pattern`["']?[ \t]*(?:[:?]?=|:(?=[ \t]))[ \t]*(?:(?:&\w+|!!str) )?${REST_OF_LINE}`, "bare"),
  sticky(pattern`(?<=(?:^|\n)[ \t]*[\w.-]+):${REST_OF_LINE}`, "bare"),
  sticky(pattern`:(?: [|>][-+]?)?[ \t]*\r?\n[ \t]+(?![-#]|\S+:\s)(\S+)(?=[ \t]*(?:\r?\n|$))`, "bare"),
  // One of several on a line: a connection string, a query, a command's variables, YAML in braces.
  sticky(pattern`(?:=|(?<=; ?[\w ]+) = )${WORD}(?=[\s"'\x60<;&,]|$)`, "bare"),
  sticky(pattern`(?<=\{[^{}\n]{0,200}): ${WORD}(?<!\})(?= ?[,}])`, "bare"),
  // A variable's default: `${PASSWORD:-…}`, and Spring's `${password:…}`.
  sticky(/(?<=\$\{[\w.-]+):[-=]?([^\s"'{}?+][^\s"'{}]*)\}/),
  // A word after a space: `--password …`, Docker's `ENV PASSWORD …`, Redis' `requirepass …`, netrc.
  sticky(pattern`(?<=\s--[\w-]+|\s-\w+|\blogin \S+\s+password)[ \t]+(?!-)${WORD}`, "bare"),
  sticky(pattern`(?<=(?:^|\n)[ \t]*(?:ENV +)?[\w.-]+)[ \t]+${WORD}(?=;?[ \t]*(?:\r?\n|$))`, "spaced"),
];
