import { anyOf, pattern } from "../../../../runtime/text/patterns.js";
import { AFTER_COMMA, ANNOTATION, ANYWHERE, type Language, MEMBERS, modifiers, NO_BLOCK, TOP } from "../language.js";
import { C_COMMENTS, quoted } from "../literals.js";

const TYPE = /(?!(?:new|return|else|throw)\b)(?:[\w$.]|<>|\[\])+ ?/;

export const java: Language = {
  literals: [...C_COMMENTS, quoted('"""', { multiline: true }), quoted('"'), quoted("'")],
  name: /[A-Za-z_$][\w$]*/,
  semicolons: true,
  generics: true,
  continues: /[.,]/,
  prefix: anyOf(
    ANNOTATION,
    modifiers("public protected private static final abstract default synchronized native transient volatile"),
    modifiers("strictfp sealed non-sealed"),
    /(?:public|protected|private|static|final|abstract|default|synchronized)?<>/,
  ),
  localStart: /@|(?:public|protected|private|static|abstract|class|interface|enum|record|void|final class) /,
  forms: [
    { kind: "import", pattern: /import /, in: TOP },
    { kind: "class", pattern: /class NAME/, in: ANYWHERE, body: "members" },
    { kind: "class", pattern: /record NAME(?:<>)?\(/, in: ANYWHERE, body: "members", parameters: "fields" },
    { kind: "interface", pattern: /@?interface NAME/, in: ANYWHERE, body: "members" },
    { kind: "enum", pattern: /enum NAME/, in: ANYWHERE, body: "variants" },
    { kind: "function", pattern: pattern`${TYPE}?NAME\(`, in: MEMBERS, declaration: NO_BLOCK },
    { kind: "method", pattern: pattern`${TYPE}NAME\(\)[\w ,.]*\{\}$`, in: ["top", "local"] },
    { kind: "field", pattern: pattern`${TYPE}NAME(?:[=,[]|$)`, in: ["members", "fields"], others: AFTER_COMMA },
    { kind: "variant", pattern: /NAME/, in: ["variants"], body: "members" },
  ],
};
