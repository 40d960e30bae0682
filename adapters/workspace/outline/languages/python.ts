import { anyOf } from "../../../../runtime/text/patterns.js";
import { ANYWHERE, type Language, modifiers } from "../language.js";
import { lineComment, quoted } from "../literals.js";

export const python: Language = {
  literals: [
    lineComment("#"),
    quoted('"""', { multiline: true }),
    quoted("'''", { multiline: true }),
    quoted('"'),
    quoted("'"),
  ],
  prefix: anyOf(/@.*/, modifiers("async")),
  continues: /(?<=\\\s*)/,
  indented: { after: /(?:^|async )(?:def|class) / },
  localStart: /@|(?:async +)?def |class |import |from /,
  forms: [
    { kind: "import", pattern: /import |from[ .].*\bimport\b/, in: ANYWHERE },
    { kind: "function", pattern: /def NAME/, in: ANYWHERE, declaration: /:\.\.\.$/ },
    { kind: "class", pattern: /class NAME/, in: ANYWHERE, body: "members" },
    { kind: "type", pattern: /type NAME(?:\[\])?=/ },
    { kind: "function", pattern: /NAME=lambda\b/ },
    {
      kind: "variable",
      pattern: /(?!(?:else|try|finally|except):)NAME(?::.|(?:,\w+)*=(?!=))/,
      others: /(?<!=.*),NAME(?:,\w+)*=/,
    },
  ],
};
