import { anyOf, pattern } from "../../../../runtime/text/patterns.js";
import { AFTER_COMMA, type Language, MEMBERS, modifiers, NO_BLOCK_OR_VALUE, TOP } from "../language.js";
import { C_COMMENTS, DIRECTIVE, literal, quoted } from "../literals.js";

const MODIFIER = /public|protected|private|internal|static|readonly|abstract|virtual|override|sealed|async|extern|new/;
const TYPE = /(?!(?:new|return|else|throw|await|using|case)\b)(?:\(\)|@?[\w.:]+(?:<>[\w.]*)*)(?:[?*]|\[\])* ?@?/;
/** The interface of an explicit implementation. */
const INTERFACE = /(?:\w+(?:<>)?\.)*/;

export const csharp: Language = {
  literals: [
    ...C_COMMENTS,
    literal("string", '"', /(?<=@\$?)"[^"]*(?:""[^"]*)*"?/),
    literal("string", '"', /("{3,})[^]*?(?:\1|$)/),
    quoted('"', { after: /(?<=\$)/, interpolation: "{" }),
    quoted('"'),
    quoted("'"),
    DIRECTIVE,
  ],
  semicolons: true,
  generics: true,
  continues: /[.,=?:]/,
  prefix: anyOf(
    pattern`\[\]|${MODIFIER}(?: |(?=\(\)[\w?[]))`,
    modifiers("partial unsafe volatile required file ref fixed implicit explicit"),
  ),
  localStart:
    /(?!(?:var|new|return|else|throw|await|using)\b)(?:(?:static|async|unsafe) )*[\w.]+(?:<[^\n=(]*>)?[?[\]]* \w+[(<]/,
  forms: [
    { kind: "import", pattern: /(?:global )?using (?!var )/, in: TOP },
    { kind: "module", pattern: /namespace (?:\w+\.)*NAME(?:\{|$)/, in: TOP, body: "top" },
    { kind: "struct", pattern: /struct[ @]NAME/, body: "members" },
    { kind: "class", pattern: /class[ @]NAME/, body: "members" },
    { kind: "class", pattern: /record (?:class |struct )?NAME/, body: "members", parameters: "fields" },
    { kind: "interface", pattern: /interface NAME/, body: "members" },
    { kind: "enum", pattern: /enum NAME/, body: "variants" },
    { kind: "type", pattern: pattern`delegate\b ?${TYPE}NAME(?:<>)?\(` },
    { pattern: pattern`${TYPE}?(?:operator\b|${INTERFACE}this\[)`, in: MEMBERS },
    {
      kind: "function",
      pattern: pattern`(?:${TYPE}${INTERFACE}|[~@])?NAME(?:<>)?\(`,
      in: MEMBERS,
      declaration: NO_BLOCK_OR_VALUE,
    },
    { kind: "function", pattern: pattern`${TYPE}NAME(?:<>)?\(\)(?:where.*?)?(?:\{|=>)`, in: ["top", "local"] },
    { kind: "property", pattern: pattern`(?:event )?${TYPE}${INTERFACE}NAME(?:\{|=>)`, in: MEMBERS },
    { kind: "constant", pattern: pattern`const ${TYPE}NAME=`, in: MEMBERS, others: AFTER_COMMA },
    {
      kind: "field",
      pattern: pattern`(?:event )?${TYPE}NAME(?:[=,[]|$)`,
      in: ["members", "fields"],
      others: AFTER_COMMA,
    },
    { kind: "variant", pattern: /@?NAME/, in: ["variants"] },
  ],
};
