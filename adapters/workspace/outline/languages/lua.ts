import { ANYWHERE, type Language, pattern, TOP } from "../language.js";
import { lineComment, literal, quoted } from "../literals.js";

const LONG_BRACKETS = /\[(=*)\[[^]*?(?:\]\1\]|$)/;

export const lua: Language = {
  literals: [
    literal("comment", "-", pattern`--${LONG_BRACKETS}`),
    lineComment("--"),
    literal("string", "[", LONG_BRACKETS),
    quoted('"'),
    quoted("'"),
  ],
  continues: /(?<=(?:=|\.\.|\b(?:and|or))\s*)|[.:]|(?:and|or)\b/,
  indented: { after: /\bfunction\b(?!.*\bend$)/, end: /end\b/ },
  // The blocks of `if`, `for` and `do` are not followed, so a variable is known to be the file's by its margin.
  label: /(?<=\n[ \t]+)(?:local +)?[\w.]+(?![\w.]| *= *function\b| +function\b)(?<!\b(?:function|local))/,
  localStart: /(?:local +)?(?:function +\w|[\w.]+ *= *function\b)/,
  forms: [
    { kind: "import", pattern: /(?:local \w+=)?require["(]/, in: TOP },
    { kind: "function", pattern: /(?:local )?function (?:(?:\w+\.)*OWNER[.:])?NAME\(/, in: ANYWHERE },
    { kind: "function", pattern: /(?:local )?(?:(?:\w+\.)*OWNER\.)?NAME=function\b/, in: ANYWHERE },
    { kind: "variable", pattern: /local NAME/, in: TOP, others: /(?<=^[\w ,]*),NAME/ },
    { kind: "variable", pattern: /(?:OWNER\.)?NAME=(?!=)/, in: TOP },
  ],
};
