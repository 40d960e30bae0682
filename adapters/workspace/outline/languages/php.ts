import { anyOf } from "../../../../runtime/text/patterns.js";
import { ANYWHERE, type Language, MEMBERS, modifiers, NO_BLOCK, TOP } from "../language.js";
import { BLOCK_COMMENT, heredoc, literal, quoted } from "../literals.js";

const UNTIL_CODE = /[^]*?(?:<\?(?:php|=)?|$)/.source;
const REST_OF_LINE = /[^\n?]*(?:\?(?!>)[^\n?]*)*/.source;

export const php: Language = {
  literals: [
    literal("markup", "<", `(?<=^ ?)${UNTIL_CODE}`),
    literal("markup", "?", `\\?>${UNTIL_CODE}`),
    literal("markup", "<", /<\?php/),
    literal("comment", "/", `//${REST_OF_LINE}`),
    literal("comment", "#", `#(?!\\[)${REST_OF_LINE}`),
    BLOCK_COMMENT,
    heredoc(/<<<[ \t]*["']?(\w+)\b/),
    quoted('"', { multiline: true }),
    quoted("'", { multiline: true }),
  ],
  semicolons: true,
  continues: /[,.]|->/,
  prefix: anyOf(/#\[\]/, modifiers("public protected private static abstract final readonly var")),
  localStart: /#\[|(?:[a-z]+ )*(?:function +&?\w|class \w|interface \w|trait \w)/,
  forms: [
    { kind: "import", pattern: /use[ \\]|(?:require|include)(?:_once)?\b/, in: TOP },
    { kind: "module", pattern: /namespace (?:\w+\\)*NAME(?:\{|$)/, in: TOP, body: "top" },
    { pattern: /namespace\{/, in: TOP, body: "top" },
    {
      kind: "function",
      pattern: /function (?=__construct)NAME/,
      in: MEMBERS,
      parameters: "initializer",
      declaration: NO_BLOCK,
    },
    { kind: "function", pattern: /function[ &]NAME/, in: ANYWHERE, declaration: NO_BLOCK },
    { kind: "class", pattern: /class NAME/, in: ANYWHERE, body: "members" },
    { kind: "interface", pattern: /(?:interface|trait) NAME/, in: ANYWHERE, body: "members" },
    { kind: "enum", pattern: /enum NAME/, body: "members" },
    { kind: "constant", pattern: /const\b[\w ?|\\]*?NAME=/, others: /,NAME=/ },
    { kind: "variant", pattern: /case NAME/, in: MEMBERS },
    { kind: "field", pattern: /[\w ?|&\\()]*\$NAME/, in: MEMBERS },
    {
      kind: "field",
      pattern: /[\w ?|&\\()]*\$(?<=\b(?:public|protected|private|readonly)\b.*)NAME/,
      in: ["initializer"],
    },
  ],
};
