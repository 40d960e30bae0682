import { pattern } from "../../../../runtime/text/patterns.js";
import { ANYWHERE, type Language, modifiers } from "../language.js";
import { delimited, heredoc, lineComment, literal, quoted } from "../literals.js";

/** Where an operand is due, `/` and `%` start literals. */
const OPERAND = /(?<=(?:[=(,;!&|{[~\n]|[?:] |\b(?:if|unless|when|and|or|not|return)) *)/;
/** So they do as a method's first argument, which has a space before it and none after its first character. */
const ARGUMENT = /(?<=[\w>] )(?<!def )(?!.[ =])/;
const PERCENT_DELIMITERS = ["()", "[]", "{}", "<>", "|", "!", "/", '"', "'"];
/** `$"` and `$'` are variables. */
const NO_VARIABLE = /(?<!\$)/;

export const ruby: Language = {
  literals: [
    lineComment("#"),
    literal("comment", "=", /(?<=^|\n)=begin\b[^]*?(?:\n=end\b|$)/),
    heredoc(/<<(?:[-~]["'`]?|["']|(?=[A-Z][A-Z_\d]*\b))([A-Za-z_]\w*)\b/),
    quoted('"', { after: NO_VARIABLE, multiline: true, interpolation: "#{" }),
    quoted("'", { after: NO_VARIABLE, multiline: true }),
    quoted("`", { after: /(?<![$:.]|def )/, interpolation: "#{" }),
    quoted("/", { after: OPERAND, multiline: true, interpolation: "#{" }),
    literal("string", "/", pattern`${ARGUMENT}\/(?:[^\n\\/]|\\.)*\/`),
    literal("string", "%", delimited(pattern`(?:${OPERAND}|${ARGUMENT})%[qQwWiIrsx]?`, PERCENT_DELIMITERS)),
    literal("string", "?", /(?<=[\s(,=[])\?[#"'`()[\]{}/]/),
  ],
  name: /[A-Za-z_]\w*(?:[?!]|=(?=\())?|\[\]=?|[-+*/%&|^<>=!~]+@?/,
  prefix: modifiers("private protected public private_class_method module_function"),
  continues: /(?<=(?:[,\\]|&&|\|\|| [=+])\s*)(?!end\b)|&?\./,
  indented: {
    after: /\b(?:def|class|module)\b|\bdo(?:\|.*\|)?$/,
    middle: /(?:rescue|else|ensure|private|protected|public)\b(?! def )/,
    end: /end\b/,
  },
  localStart: /(?:def|class|module) /,
  forms: [
    { kind: "import", pattern: /require(?:_relative)?["(]/ },
    { kind: "method", pattern: /def self\.NAME/, in: ANYWHERE },
    { kind: "function", pattern: /def\b ?(?:OWNER\.)?NAME/, in: ANYWHERE },
    { kind: "class", pattern: /class[ :]+(?:\w+::)*NAME/, in: ANYWHERE, body: "members" },
    { kind: "module", pattern: /module[ :]+(?:\w+::)*NAME/, in: ANYWHERE, body: "members" },
    { kind: "constant", pattern: /(?=[A-Z])NAME=(?![=~>])/, body: "members" },
    { kind: "property", pattern: /attr_(?:reader|writer|accessor):NAME/, others: /,:NAME/ },
    { kind: "function", pattern: /(?:alias[ :]|alias_method:)NAME/ },
  ],
};
