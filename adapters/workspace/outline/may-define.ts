import { isWordUnit } from "../../../runtime/text/words.js";

/** The line is a comment, an import, or a statement that only uses names. */
const NO_DEFINITION =
  /^\s*(?:\/\/|\*[\s/]|--|#(?![[\w])|#(?:include|if)|(?:import|from|use|return|throw|raise|assert|if|elif|while|for|await)\s+(?![=:(]))/;

/** Sticky patterns for the place of a name, each with what must stand before it and after it. `§` is the name. */
const SHAPES = [
  // After a keyword that defines, perhaps with type parameters, a receiver or an owner between.
  /(?<=\b(?:function|def\w*|fu?n|func|class|struct|union|enum|interface|trait|type|typealias|typedef|object|module|mod|namespace|record|protocol|actor|extension|impl|macro_rules|const|let|va[rl]|local|alias\w*|attr_\w+)\b(?:[^=(){}]|\([^()]*\)[ (]){0,120}|\btypedef\b.{0,200})§/,
  // First on its line: a member, a variant or an assignment, but no call that ends there.
  /(?<=^\s*[$#*~]?)§(?!\.|->|::|\(.*\)[;,]?\s*$)/,
  // After a type or a modifier, with no assignment or call before.
  /(?<=^(?:[^=("']|\([^()]*\)){0,200}(?:\w\s+[$#*&~]*|[>\]?*&})]\s*[*&]*))(?<!(?:\b(?:new|extends|implements|throws|in|as|else)|[-=]>|&&)\s*)§\s*(?:[(<=;,:[{?!]|$|\/[/*]|where\b|[A-Z_]{2})/,
  // A C++ member outside its class.
  /(?<=^[^=(]{0,200}::~?)§\s*(?:\((?!.*\);\s*$)|=)/,
  // A function or a class that is assigned to a member.
  /(?<=^\s*[\w$.]+\.)§\s*=\s*(?:async\b|function\b|class\b|[(<]|[\w$]+\s*=>)/,
  // One of a list of variants or variables, or a pointer to a function.
  /(?<=^[^(]{0,200}[,{]\s*\**)§\s*(?:[,;=}(]|$|[\w*[])|(?<=\(\s*\w*\s*\*\s*)§\s*\)\s*\(/,
].map(({ source }) => source.replaceAll("§", "[^\\s!-#%-/:-@[-^`{-~]+(?![\\w$])"));

const DEFINING = new RegExp(SHAPES.join("|"), "y");

/**
 * Whether `line`, seen alone and in any language, could define `name`. It errs towards yes, so a search can use it to
 * choose the files that are worth outlining.
 */
export function mayDefine(line: string, name: string): boolean {
  if (name === "" || NO_DEFINITION.test(line)) return false;
  for (let at = line.indexOf(name); at >= 0; at = line.indexOf(name, at + name.length)) {
    if (isWordUnit(line.charCodeAt(at - 1)) || isWordUnit(line.charCodeAt(at + name.length))) continue;
    DEFINING.lastIndex = at;
    if (DEFINING.test(line)) return true;
  }
  return false;
}
