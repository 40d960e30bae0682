import { anyOf, pattern } from "../../../../runtime/text/patterns.js";
import { AFTER_COMMA, ALWAYS, type Form, type Language, NO_BLOCK, TOP } from "../language.js";
import { C_COMMENTS, DIRECTIVE, literal, quoted } from "../literals.js";

const ATTRIBUTE = /(?:__attribute__|__declspec|alignas|_Alignas)\(\)|\[\]/;
const MACRO = /_*[A-Z][A-Z\d_]+\b/;
/** What may stand between `struct` and its name. */
const TAG = pattern`\b ?(?:${ATTRIBUTE}|${MACRO}(?:\(\)| (?!final\b)))*(?:\w+(?:<>)?::)*`;
const BASES = /(?:<>)?(?: ?final)?(?::[^{=]+)?\{/;
/** The specifiers and the type before a declared name. */
const TYPE = pattern`(?!(?:return|goto|using|friend|else|namespace)\b)(?:[\w :*&]|<>|${ATTRIBUTE}|\b(?:decltype|${MACRO})\(\)(?=[\w*&]))*?`;
const QUALIFIER = /(?:OWNER(?:<>)?::)?/;
const NO_FUNCTION =
  /(?:if|for|while|switch|return|sizeof|decltype|noexcept|requires|alignas|static_assert|void|int|__attribute__|__declspec)\b/;
const TRAILER = /(?:const|override|final|noexcept|throw|try|requires|volatile|__attribute__)\b|[A-Z_\d]+\b(?![ *&:<])/;
const ALIASES = /[,}]\**NAME(?:[,=[]|$)/;

function tagged(kind: Form["kind"], keyword: RegExp, body: Form["body"]): Form[] {
  const start = pattern`(?:(?:typedef|static|const) )*${keyword}${TAG}`;
  return [
    { kind, pattern: pattern`${start}NAME${BASES}`, in: ["top", "members", "local"], body, others: ALIASES },
    { kind, pattern: pattern`typedef ${keyword}[^{]*\{\}${ATTRIBUTE}?\**NAME`, body, others: ALIASES },
    { kind: "variable", pattern: pattern`${start}\{\}\**NAME`, body, others: ALIASES },
    { pattern: pattern`${start}${BASES}`, body },
    { kind, pattern: pattern`${keyword} NAME(?::[\w :]+)?$`, declaration: ALWAYS },
  ];
}

/** C++ too, since a `.h` file may be either. */
export const c: Language = {
  literals: [
    ...C_COMMENTS,
    literal("string", '"', /(?<=\b(?:u8|[uUL])?R)"([^\s()\\"]{0,16})\([^]*?(?:\)\1"|$)/),
    quoted('"'),
    // A quote after a digit separates thousands.
    quoted("'", { after: /(?<!\b\d\w{0,20})/ }),
    DIRECTIVE,
  ],
  name: /operator(?:\(\)|[^\w(]+| [^(]+)(?=\()|~?[A-Za-z_]\w*/,
  semicolons: true,
  generics: true,
  continues: /[,{]|\**\w+\s*[;,=[]|__attribute__|catch\b/,
  keptParentheses: /\([\w: ]{0,80}\* *(?:const )?\w+\)\s*\(/,
  label: anyOf(
    /(?:(?:public|protected|private|signals|slots|Q_SIGNALS|Q_SLOTS)\s*)+:/,
    // A macro that needs no semicolon, on a line of its own.
    pattern`${MACRO}(?:\([^()\n]*\))?[ \t\r]*\n(?=[ \t\r]*\n\s*[^\s{]|\s*(?:public|protected|private|namespace|class|struct|typedef|using|template|${MACRO}[(\r\n]))`,
  ),
  prefix: pattern`template ?<>|${ATTRIBUTE}|extern"(?!\{)|export |inline (?=namespace)`,
  localStart: /(?:struct|class|enum|union)(?: \w+)+\s*[{:]/,
  forms: [
    { kind: "import", pattern: /#\s*(?:include|import)\b/, in: ["directive"] },
    { kind: "macro", pattern: /#\s*define\s+NAME/, in: ["directive"] },
    { kind: "module", pattern: /namespace (?:\w+::)*NAME[\w ()]*\{/, in: TOP, body: "top" },
    { pattern: /namespace\{|extern"\{/, in: TOP, body: "top" },
    { kind: "type", pattern: /(?:using|concept) NAME=/ },
    { kind: "import", pattern: /using |import / },
    ...tagged("enum", /enum(?: class| struct)?/, "variants"),
    ...tagged("struct", /struct|union/, "members"),
    ...tagged("class", /class/, "members"),
    { kind: "type", pattern: /typedef [^(]*\([\w: ]*\*(?:const )?NAME\)/ },
    { kind: "type", pattern: pattern`typedef ${TYPE}NAME(?:[,[(]|$| __attribute__)`, others: AFTER_COMMA },
    { kind: "variable", pattern: pattern`${TYPE}\([\w: ]*\*(?:const )?NAME\)` },
    // A definition from before prototypes, up to the type of its first parameter.
    {
      kind: "function",
      pattern: pattern`${TYPE}(?!${NO_FUNCTION})(?=[a-z])NAME\(\)(?!${TRAILER})\w[\w *]+\w$`,
      in: TOP,
    },
    // A call of a macro looks like a prototype without a type.
    { pattern: pattern`${MACRO}\(\)$` },
    // One with a block, such as a test case, has lines worth naming but does not define the macro.
    { kind: "function", pattern: pattern`(?=${MACRO}\(\)\{)NAME`, in: TOP, declaration: ALWAYS },
    { kind: "variable", pattern: pattern`${TYPE}(?<=[ *&>])(?!${NO_FUNCTION})(?=[a-z])NAME ${MACRO}\(\)(?:=|$)` },
    {
      kind: "function",
      pattern: pattern`(?:friend )?${TYPE}${QUALIFIER}(?!${NO_FUNCTION})NAME(?:<>)?\(\)(?:${TRAILER}|[^\w*&(]|&+(?!\w)|$)`,
      declaration: pattern`(?<!=default|=delete)${NO_BLOCK}`,
    },
    {
      kind: "variable",
      pattern: pattern`(?=\w+[^\w=,[{])${TYPE}${QUALIFIER}(?<=[ *&>:)])NAME(?:[=,[{]|:(?!:)|$| ${MACRO}$)`,
      others: AFTER_COMMA,
      declaration: /^extern [^=]*$/,
    },
    { kind: "variant", pattern: /NAME(?:[^(]|$)/, in: ["variants"] },
  ],
};
