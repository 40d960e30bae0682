import { pattern } from "../../../../runtime/text/patterns.js";
import { ANYWHERE, type Language, TOP } from "../language.js";
import { lineComment, literal, quoted } from "../literals.js";

const LONG_BRACKETS = /\[(=*)\[[^]*?(?:\]\1\]|$)/;
const BLOCK = /^(?:if|for|while|do|repeat)\b|\bfunction\b/;

export const lua: Language = {
  literals: [
    literal("comment", "-", pattern`--${LONG_BRACKETS}`),
    lineComment("--"),
    literal("string", "[", LONG_BRACKETS),
    quoted('"'),
    quoted("'"),
  ],
  continues: /(?<=(?:=|\.\.|\b(?:and|or))\s*)|[.:]|(?:and|or)\b/,
  indented: { after: pattern`${BLOCK}(?!.*\bend$)`, middle: /else(?:if)?\b/, end: /(?:end|until)\b/ },
  localStart: /(?:local +)?(?:function +\w|[\w.]+ *= *function\b)/,
  forms: [
    { kind: "import", pattern: /(?:local \w+=)?require["(]/, in: TOP },
    { kind: "function", pattern: /(?:local )?function (?:(?:\w+\.)*OWNER[.:])?NAME\(/, in: ANYWHERE },
    { kind: "function", pattern: /(?:local )?(?:(?:\w+\.)*OWNER\.)?NAME=function\b/, in: ANYWHERE },
    { pattern: pattern`.*?${BLOCK}`, in: TOP },
    { kind: "variable", pattern: /local NAME/, in: TOP, others: /(?<=^[\w ,]*),NAME/ },
    { kind: "variable", pattern: /(?:(?:\w+\.)*OWNER\.)?NAME=(?!=)/, in: TOP },
  ],
};
