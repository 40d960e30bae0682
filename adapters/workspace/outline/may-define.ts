import { isWordUnit } from "../../../runtime/text/words.js";

/** The line is a comment, an import, or a statement that only uses names. */
const NO_DEFINITION =
  /^\s*(?:\/\/|\/\*(?!.*\*\/)|\*[\s/]|--|#(?![[\w]|\s*define)|#(?:include|if)|(?:import|from|use|return|throw|raise|assert|if|elif|while|for|await|new)\s+(?![=:]))/;

/** What follows a name whose member is used. */
const USED = /^(?:\.\w|->|::\w)/;

/** Pairs of what stands before a name and what stands after it. */
const SHAPES: [before: RegExp, after: RegExp][] = [
  // First on its line: a member, a variant or an assignment, but not a call that is a whole statement.
  [/^\s*(?:[$#*~@]|\[[^\]]*\]\s*)*$/, /^(?!\(.*\);\s*$|\([a-z\d"'].*\)\s*$(?<![:\w] \w+\)\s*)(?<!\) .*))/],
  // After a type, a modifier or a keyword, with no assignment or open call before.
  [
    /^(?:[^=("]|\([^()]*\)|extern "C")*(?:\w\s+[$#*&~@:`]*|[>\]?*&})!]\s*[*&@]*)$(?<!(?:\b(?:new|extends|implements|throws|in|as|else)|[-=]>|&&|: *[&*]?|: (?:const|mut|dyn|impl))\s*)/,
    /^/,
  ],
  // After its owner, as in `Cart::add(`, `function Cart.add(` or `fun Cart.add(`.
  [
    /^(?:[^=(]*::~?|[^=(]*\b(?:function|def\w*|fun|va[rl]|namespace|module|extension|void) [^=(]*[.:\\])$/,
    /^(?!\(.*\);\s*$)/,
  ],
  [/^\s*(?!this\.|self\.)[\w$.]+\.$|^\s*(?:[\w<>[\],?]+ )+[\w<>]+\.$/, /^\s*(?:=(?!=)|\([^;]*$|$)/],
  [/^\s*this\.$/, /^\s*=\s*(?:async\b|function\b|[(<]|[\w$]+\s*=>)/],
  // One of a list of variants or variables, or a parameter that is a field too.
  [/^[^(]*[,{]\s*[*:]*$/, /^\s*(?:[,;=}([]|$|[\w*])/],
  [/\b(?:va[lr]|private|protected|public|readonly|function|class) (?:[?\w\\|]+ )?\$?$/, /^/],
  [/\b(?:class|record) [^=]*[(,]\s*(?:[\w<>?[\]]+ )?$/, /^[:,)]/],
  // A pointer to a function, or a template with defaults.
  [/\(\s*[\w:]*\s*\*\s*$/, /^\s*\)\s*\(/],
  [/^\s*(?:template|typedef)\b.*[\s*&>]$/, /^/],
];

/** A definition's name is near the start of its line, and what follows soon shows what it is. */
const REACH = 240;

/**
 * Whether `line`, seen alone and in any language, could define `name`. It errs towards yes, so a search can use it to
 * choose the files that are worth outlining. A line that only declares the name, such as a prototype, may fail.
 */
export function mayDefine(line: string, name: string): boolean {
  if (name === "" || NO_DEFINITION.test(line)) return false;
  for (let at = line.indexOf(name); at >= 0 && at < REACH; at = line.indexOf(name, at + name.length)) {
    const end = at + name.length;
    if (isWordUnit(line.charCodeAt(at - 1)) || isWordUnit(line.charCodeAt(end))) continue;
    const [before, after] = [line.slice(0, at), line.slice(end, end + REACH)];
    if (!USED.test(after) && SHAPES.some((shape) => shape[0].test(before) && shape[1].test(after))) return true;
  }
  return false;
}
