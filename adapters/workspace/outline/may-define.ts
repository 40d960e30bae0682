import { ceilings } from "../../../generated/outline/ceilings.js";
import { isWordUnit } from "../../../runtime/text/words.js";

const COMMENT = /\/\/|\/\*(?!.*\*\/)|\*[\s/]|--|#(?![[\w]|\s*define)/;
const ONLY_USES =
  /#(?:include|if)|(?:import|from|use|return|throw|raise|assert|if|elif|while|for|await|new)\s+(?![=:])/;
const NO_DEFINITION = new RegExp(`^\\s*(?:${COMMENT.source}|${ONLY_USES.source})`);

/** The name itself, unless a member of it is used. */
const NAME = /(?:[~#]?[\w$\x80-\uffff]+|[^\w\s]+)(?![\w$\x80-\uffff]|\.\w|->|::\w)/;

/** Pairs of what may stand before a defined name and what may then stand after it. */
const SHAPES: [before: RegExp, after?: RegExp][] = [
  // First on its line: a member, a variant, an assignment, or a C function below its type. Not a whole call.
  [
    /^\s*(?:[$#*~@]|\[[^\]]*\]\s*)*/,
    /(?!\(.*\)\s*$(?<!(?:[\w*&>] [*&]*\w+(?:\[\w*\])*|\(void|, \.\.\.)\)\s*)|\(.*\);\s*$(?<!^\s*[A-Z\d_]+\(.*))/,
  ],
  // After a type, a modifier or a keyword, with no assignment or open call before.
  [
    /^(?:[^=()"]|\([^()]*\)|extern "C")*(?<=\w\s+[$#*&~@:`]*|r#|[>\]?*&})!]\s*[*&@]*)(?<!(?:\b(?:new|extends|implements|throws|in|as|else)|[-=]>|&&|: *[&*]?|: (?:const|mut|dyn|impl))\s*)/,
  ],
  // After its owner, as in `Cart::add(`, `function Cart.add(` or `void ICart.Add(`.
  [/^[^=(]*::~?|^\s*(?:[\w<>[\],?]+ )+[\w<>?.\\]+[.:\\]/, /(?!\(.*\);\s*$)/],
  // A member that is assigned. After `this`, only a function is a definition.
  [/^\s*(?!this\.)[\w$.]+\./, /\s*=(?!=)|: /],
  [/^\s*[\w$.]+\./, /\s*=\s*(?:async\b|function\b|[(<]|[\w$]+\s*=>)/],
  // One of a list of variants or variables, or a parameter that is a field too.
  [/^(?:[^()]|\([^()]*\))*[,{]\s*[*:]*/, /\s*(?:[,;=}([]|$)|\s+[\w*]/],
  [/\b(?:attr_\w+|alias\w*)[ (].*:|\bfun .*\./],
  [/\b(?:va[lr]|private|protected|public|readonly|function|class) (?:[?\w\\|]+ )?\$?/],
  [/\b(?:class|record) .*[(,]\s*(?:[\w<>?[\]]+ )?/, /[:,)]/],
  [/^export const \{[^=]*/],
  // A pointer to a function, or what follows a template's defaults.
  [/\(\s*[\w:]*\s*\*\s*/, /\s*\)\s*\(/],
  [/^\s*(?:template|typedef)\b.*[\s*&>]/],
];

const DEFINING = new RegExp(
  SHAPES.map(([before, after]) => `(?<=${before.source})${NAME.source}(?=${after?.source ?? ""})`).join("|"),
  "y",
);

/**
 * Whether `line`, seen alone and in any language, could define `name`. It errs towards yes, so a search can use it to
 * choose the files that are worth outlining. A line that only declares the name, such as a prototype, may fail.
 */
export function mayDefine(line: string, name: string): boolean {
  if (name === "") return false;
  const start = line.slice(0, ceilings.testedLine);
  for (let at = start.indexOf(name); at >= 0; at = start.indexOf(name, at + 1)) {
    if (isWordUnit(start.charCodeAt(at - 1)) || isWordUnit(start.charCodeAt(at + name.length))) continue;
    DEFINING.lastIndex = at;
    if (DEFINING.test(start)) return !NO_DEFINITION.test(start);
  }
  return false;
}
