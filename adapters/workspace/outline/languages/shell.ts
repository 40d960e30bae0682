import { ANYWHERE, type Language, TOP } from "../language.js";
import { heredoc, lineComment, literal, quoted } from "../literals.js";

export const shell: Language = {
  literals: [
    lineComment("#", /(?<![^\s;(])(?<!\()/),
    literal("string", "\\", /\\[^\r\n]/),
    heredoc(/(?<!<|\(\([^()\n]{0,80})<<-?[ \t]*["'\\]?([A-Za-z_]\w*)\b/),
    quoted('"', { multiline: true, interpolation: "$(" }),
    quoted("'", { after: /(?<=\$)/, multiline: true }),
    quoted("'", { multiline: true, raw: true }),
  ],
  name: /[A-Za-z_][\w:.+-]*/,
  continues: /(?<=\\\s*)|\{/,
  localStart: /function |[\w:.+-]+ *\(\)/,
  forms: [
    { kind: "import", pattern: /source\b|\.["$/\w]/, in: TOP },
    { kind: "function", pattern: /function NAME/, in: ANYWHERE },
    { kind: "function", pattern: /NAME\(\)[{(]/, in: ANYWHERE },
    {
      kind: "variable",
      pattern: /(?:(?:export|readonly|declare|typeset)(?:-\w+)* )?(?=\w+=)NAME=(?![^ ]* [a-z])/,
      in: TOP,
    },
  ],
};
