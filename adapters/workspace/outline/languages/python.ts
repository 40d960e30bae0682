import { anyOf } from "../../../../runtime/text/patterns.js";
import { ANYWHERE, type Language, MEMBERS, type Scope, modifiers } from "../language.js";
import { lineComment, quoted } from "../literals.js";

/** The body of `__init__` has a scope of its own. */
const EVERYWHERE: Scope[] = [...ANYWHERE, "initializer"];
const STUB = /:\.\.\.$/;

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
    { kind: "import", pattern: /import |from[ .].*\bimport\b/, in: EVERYWHERE },
    { kind: "function", pattern: /def (?=__init__\()NAME/, in: MEMBERS, body: "initializer", declaration: STUB },
    { kind: "field", pattern: /self\.NAME(?::.|=(?!=))/, in: ["initializer"] },
    { kind: "function", pattern: /def NAME/, in: EVERYWHERE, declaration: STUB },
    { kind: "class", pattern: /class NAME/, in: EVERYWHERE, body: "members" },
    { kind: "type", pattern: /type NAME(?:\[\])?=/ },
    { kind: "function", pattern: /NAME=lambda\b/ },
    {
      kind: "variable",
      pattern: /(?!(?:else|try|finally|except):)NAME(?::.|(?:,\w+)*=(?!=))/,
      others: /(?<!=.*),NAME(?:,\w+)*=/,
    },
  ],
};
