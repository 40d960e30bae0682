import { anyOf } from "../../../../runtime/text/patterns.js";
import { ANNOTATION, ANYWHERE, type Language, modifiers, NO_BLOCK_OR_VALUE } from "../language.js";
import { BACKTICK_NAME, CHARACTER, literal, NESTING_COMMENTS, quoted } from "../literals.js";

export const scala: Language = {
  literals: [
    ...NESTING_COMMENTS,
    literal("string", '"', /"""[^]*?(?:"{3,}|$)/),
    quoted('"', { after: /(?<=\w)/, interpolation: "${" }),
    quoted('"'),
    CHARACTER,
    BACKTICK_NAME,
  ],
  name: /[A-Za-z_$][\w$]*(?:(?<=_)[-+*/=!~]+(?=[(:]))?|[-+*/%&|^!<>=:~?#\\]+(?=[([])/,
  prefix: anyOf(
    /(?:private|protected)\[\]|@\w+\[\](?:\(\))?/,
    ANNOTATION,
    modifiers("private protected final sealed abstract implicit lazy override inline opaque open transparent infix"),
    /(?:case|package) (?=class |object )/,
  ),
  continues:
    /(?<=(?:[,|&.+]|\b(?:extends|with))\s*)|[.:={]|(?:extends|with|derives|else|catch|finally|yield|match)\b|\((?:implicit|using)\b|(?<=\)\r?\n *)\(\w+:/,
  indented: { after: /(?:[:=>]|\bwith)$|=(?:if|for|try)\b/, end: /end\b[^\n]*/ },
  localStart: /@|(?:[a-z]+ )*(?:def|class|trait|object) |import /,
  forms: [
    { kind: "import", pattern: /import /, in: ANYWHERE },
    { kind: "function", pattern: /def\b ?NAME/, in: ANYWHERE, declaration: NO_BLOCK_OR_VALUE },
    { kind: "class", pattern: /(?:class|object) NAME/, in: ANYWHERE, body: "members", parameters: "fields" },
    { kind: "interface", pattern: /trait NAME/, in: ANYWHERE, body: "members" },
    { kind: "enum", pattern: /enum NAME/, body: "members" },
    { pattern: /package [\w.]+\{|extension[[(]/, body: "top" },
    { kind: "type", pattern: /type NAME/ },
    { kind: "variable", pattern: /(?:va[lr]|given) (?!_\b)NAME(?:[:=,]|$)/, in: ["top", "members", "fields"] },
    { kind: "field", pattern: /NAME:/, in: ["fields"] },
    { kind: "variant", pattern: /case (?!.*=>)NAME/, others: /,NAME/ },
  ],
};
