import { anyOf, pattern } from "../../../../runtime/text/patterns.js";
import { AFTER_COMMA, ALWAYS, ANNOTATION, ANYWHERE, type Language, MEMBERS, modifiers, TOP } from "../language.js";
import { BLOCK_COMMENT, lineComment, literal, quoted } from "../literals.js";

/** In JSX text, an apostrophe follows a letter, an address holds `//`, and a glob starts like a block comment. */
const NOT_IN_A_WORD = /(?<![\w\\](?<!\b(?:case|return|from|import|in|of|typeof|else)))/;
const NOT_IN_AN_ADDRESS = /(?<!\bhttps?:)/;
const NOT_IN_A_GLOB = /(?!(?<=\w)\/\*(?:\.\w|<\/))/;
const REGEX =
  /(?:(?<=(?:[=(,:;!&|?{[+*%~^]|=>|\b(?:return|case|typeof))\s{0,80})|(?<=\n[ \t]*)(?!\/[ >]))\/(?:[^\n/\\[]+|\\.|\[(?:[^\n\]\\]+|\\.)*\]?)*\/?/;

const FUNCTION = /(?:async ?)?(?:function\b|(?:<>)?\(\)(?::.*?)?=>|[\w$]+=>)/;
const FUNCTION_START = /(?:async\b|function\b|class\b|[(<]|[\w$]+ *=>)/;
const TYPED = /[?!]?(?::(?:[^=]|=>)+)?/;
const VARIABLE = /(?:const|let|var) /;
const KEYWORD = /(?:if|for|while|switch|catch|with|function|return|await)\b/;
const NO_BODY = /(?<![^:|&]\{\})$/;

/** JavaScript too. */
export const typescript: Language = {
  literals: [
    lineComment("//", NOT_IN_AN_ADDRESS),
    literal("comment", "/", pattern`${NOT_IN_A_GLOB}${BLOCK_COMMENT.pattern}`),
    literal("string", "/", REGEX),
    lineComment("#!", /^/),
    quoted('"'),
    quoted("'", { after: NOT_IN_A_WORD }),
    quoted("`", { multiline: true, interpolation: "${" }),
  ],
  name: /#?[A-Za-z_$][\w$]*/,
  generics: true,
  prefix: anyOf(
    ANNOTATION,
    modifiers("export default declare abstract async public private protected static readonly override accessor"),
  ),
  continues: anyOf(
    /(?<=(?:[=,|&?:.*/]|=>|[^+]\+|[^-]-|\b(?:extends|implements|(?<!as )const|let|var))\s*)/,
    /[.?:|&={,>]|\+(?!\+)|(?:extends|implements)\s/,
    /(?<=\} *)(?:from|as|satisfies|extends)\b/,
  ),
  localStart: anyOf(
    /@|(?:export |default |async |abstract )*(?:function|class|interface|enum)\b|type \w+ *[=<]/,
    pattern`${VARIABLE}[\w$]+ *(?::[^=\n]*)?=\s*${FUNCTION_START}`,
    pattern`[\w$.]+ *[:=]\s*${FUNCTION_START}`,
    pattern`(?:async |[gs]et )?\*? ?(?!${KEYWORD})[\w$]+ ?(?:<|\((?:[^\n]*\{(?: *\},?)?)? *\r?\n)`,
  ),
  forms: [
    { kind: "import", pattern: /import(?![(.])\b|export(?: type)?(?:\*|\{\}from)|type\{\}from/, in: TOP },
    {
      kind: "import",
      pattern: pattern`${VARIABLE}?(?:[\w$]+|(?:const|let|var)\{\})=require\(\)[\w.]*(?:,[\w$]+=require\(\)[\w.]*)*$`,
      in: TOP,
    },
    { kind: "function", pattern: /function[ *]NAME[(<]/, in: ANYWHERE, declaration: NO_BODY },
    { kind: "class", pattern: /class (?!extends\b)NAME/, in: ANYWHERE, body: "members" },
    { kind: "interface", pattern: /interface NAME/, in: ANYWHERE, body: "fields" },
    { kind: "enum", pattern: /(?:const )?enum NAME/, in: ANYWHERE, body: "variants" },
    { kind: "type", pattern: /type NAME(?:<>)?=/, in: ANYWHERE, body: "fields" },
    { kind: "module", pattern: /(?:namespace|module) (?:[\w$]+\.)*NAME\{/, in: TOP, body: "top" },
    { pattern: /(?:module"|global)\{/, in: TOP, body: "top" },
    { kind: "class", pattern: pattern`${VARIABLE}NAME=class\b`, in: ANYWHERE, body: "members" },
    { kind: "class", pattern: /[\w$.]+=class (?!extends\b)NAME/, in: ANYWHERE, body: "members" },
    { pattern: /(?:[\w$.]+=)?class\b.*\{\}/, in: ["top", "local"], body: "members" },
    { kind: "function", pattern: pattern`${VARIABLE}NAME${TYPED}=${FUNCTION}`, in: ["top", "local"] },
    { pattern: /(?<=export )const\{\}=/, in: TOP, body: "bindings" },
    { kind: "constant", pattern: /(?:[\w$]+:|\.\.\.)?NAME(?:=|$)/, in: ["bindings"] },
    { kind: "constant", pattern: /const NAME/, in: TOP, others: AFTER_COMMA, declaration: /\bdeclare / },
    { kind: "variable", pattern: /(?:let|var) NAME/, in: TOP, others: AFTER_COMMA, declaration: /\bdeclare / },
    { kind: "function", pattern: /module\.exports=(?:async )?function[ *]NAME/, in: TOP },
    {
      kind: "function",
      pattern: pattern`(?:(?:module\.)?exports\.|this\.|(?:[\w$]+\.)*?OWNER\.(?:prototype\.)?)?(?!exports=)NAME=${FUNCTION}`,
      in: ["top", "local"],
    },
    { kind: "variable", pattern: /(?:module\.)?exports\.NAME=(?![\w$]+$|void 0|exports\.)/, in: TOP },
    {
      kind: "function",
      pattern: /(?=constructor\()NAME/,
      in: MEMBERS,
      parameters: "initializer",
      declaration: NO_BODY,
    },
    { kind: "field", pattern: /(?<=(?:public|protected|private|readonly) )NAME/, in: ["initializer"] },
    {
      kind: "function",
      pattern: /(?:[gs]et(?: |(?=#))|(?:static|async)*\*)?NAME\??(?:<>)?\(/,
      in: MEMBERS,
      declaration: NO_BODY,
    },
    { kind: "function", pattern: pattern`NAME${TYPED}=${FUNCTION}`, in: MEMBERS },
    { kind: "function", pattern: /(?:[gs]et )?(?!new\b)NAME\??(?:<>)?\(/, in: ["fields"], declaration: ALWAYS },
    { kind: "field", pattern: /NAME[?!]?(?:[:=]|$)/, in: ["members", "fields"] },
    { kind: "variant", pattern: /NAME/, in: ["variants"] },
    {
      kind: "method",
      pattern: pattern`(?:[gs]et |(?:async)?\*)?(?!${KEYWORD})NAME(?:(?:<>)?\(\)(?::.+)?\{\}$|:${FUNCTION}(?!void$))`,
      in: ["local"],
    },
  ],
};

const UNTIL_SCRIPT = /[^]*?(?:<script\b(?:[^"<>]|"[^"]*")*>|$)/;

/** A Vue or Svelte component. The markup around its scripts is masked, as code that defines nothing. */
export const component: Language = {
  ...typescript,
  literals: [literal("markup", "<", pattern`(?:(?<!<[^]*?)|(?=<\/script>))${UNTIL_SCRIPT}`), ...typescript.literals],
};
