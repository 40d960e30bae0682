import type { Condition, Configuration } from "./conditions.js";
import { endOfLiteral, LITERAL, stringConstants } from "./literals.js";
import { checkNesting } from "./nesting.js";
import { Preprocessor } from "./preprocessor.js";

/** A run of the skeleton's code that is also a run of the file. */
export interface Span {
  start: number;
  sourceStart: number;
  conditions: Condition[];
  /** The lines of the documentation comment before it, without their slashes. */
  comment: string[];
}

const ALWAYS = String.raw`^[^\S\n]*#.*|//.*|/\*|[{}]|${LITERAL}`;
/** The tokens that matter in each place. The fewer there are, the faster a body is passed. */
const TOKENS = {
  declaration: new RegExp(String.raw`${ALWAYS}|[;()[\]]|=>`, "gm"),
  expression: new RegExp(`${ALWAYS}|;`, "gm"),
  block: new RegExp(ALWAYS, "gm"),
};
const TYPE_HEADER = /\b(?:namespace|class|struct|interface|enum|record)\s+(?!where\b)[@\p{L}_]/u;
/** What stands before the statements of a method or an accessor, or before the values of an initialiser. */
const BEFORE_BODY = /(?:[)=]|\[\]|\b(?:get|set|init|add|remove))$|\)\s*where\s/;
/** Their members need no modifier to be public. */
const ALL_PUBLIC = /\b(?:interface|enum)\s/;
const DECLARES_API = /\b(?:public|protected)\b|\/\/\//;

/**
 * A C# file under one configuration, without directives, comments or the insides of method bodies. The grammar cannot
 * parse an `#if` in the middle of a declaration, and bodies would be most of its work.
 */
export class Skeleton {
  code = "";
  /** Branches that may declare something public and are compiled, by their place in the file. */
  readonly taken = new Set<number>();
  /** Those that are not, with their conditions. */
  readonly skipped = new Map<number, Condition[]>();
  readonly #spans: Span[] = [];
  readonly #preprocessor: Preprocessor;
  readonly #source: string;
  /** The code before each open brace, back to the previous declaration. */
  readonly #headers: string[] = [];
  #header = "";
  #openBrackets = 0;
  /** The braces that are open in a body. An expression body counts as one more, up to its semicolon. */
  #bodyDepth = 0;
  #inExpression = false;
  #comment: string[] = [];
  #constants: Map<string, string> | undefined;

  constructor(source: string, configuration: Configuration) {
    this.#source = source;
    this.#preprocessor = new Preprocessor(configuration);
    let end = 0;
    for (let match = this.#nextToken(end); match; match = this.#nextToken(end)) {
      this.#copy(end, match.index);
      end = this.#read(match[0], match.index);
    }
    this.#copy(end, source.length);
  }

  /** The span that holds a place in `code`. */
  spanAt(offset: number): Span {
    let [low, high] = [0, this.#spans.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.#spans[middle] as Span).start <= offset) low = middle;
      else high = middle - 1;
    }
    return this.#spans[low] as Span;
  }

  /** The text of a string constant that the file declares. */
  constant(name: string): string | undefined {
    this.#constants ??= stringConstants(this.code);
    return this.#constants.get(name);
  }

  /** The file's line, from 1, of a place in `code`. */
  lineAt(offset: number): number {
    const { start, sourceStart } = this.spanAt(offset);
    return this.#source.slice(0, sourceStart + offset - start).split("\n").length;
  }

  #nextToken(from: number): RegExpExecArray | null {
    const inBlock = this.#bodyDepth > Number(this.#inExpression);
    const tokens = inBlock ? TOKENS.block : this.#inExpression ? TOKENS.expression : TOKENS.declaration;
    tokens.lastIndex = from;
    return tokens.exec(this.#source);
  }

  /** Returns where the token ends. */
  #read(token: string, start: number): number {
    const end = start + token.length;
    if (token === "/*") return this.#readBlockComment(start);
    if (token.startsWith("//")) {
      if (token[2] === "/" && token[3] !== "/" && this.#bodyDepth === 0) this.#comment.push(token.slice(3));
    } else if (token.trimStart().startsWith("#")) return this.#readDirective(token, end);
    else if (token === "{") this.#openBrace(start);
    else if (token === "}") this.#closeBrace(start);
    else if (token === ";") this.#endStatement(start);
    else if (token === "=>" && this.#openBrackets === 0) {
      this.#copy(start, end);
      this.code += " default";
      this.#inExpression = true;
      this.#bodyDepth = 1;
    } else {
      if (token === "(" || token === "[") checkNesting(++this.#openBrackets);
      if (token === ")" || token === "]") this.#openBrackets = Math.max(this.#openBrackets - 1, 0);
      const tokenEnd = /["']$/.test(token) ? endOfLiteral(this.#source, start, token) : end;
      this.#copy(start, tokenEnd);
      return tokenEnd;
    }
    return end;
  }

  #endStatement(at: number): void {
    this.#inExpression = false;
    this.#bodyDepth = this.#openBrackets = 0;
    this.#copy(at, at + 1);
    this.#header = "";
  }

  #openBrace(at: number): void {
    const header = this.#header.trimEnd();
    this.#copy(at, at + 1);
    this.#header = "";
    const isInCode = this.#bodyDepth > 0 || this.#openBrackets > 0;
    if (isInCode || (BEFORE_BODY.test(header) && !TYPE_HEADER.test(header))) this.#bodyDepth++;
    else checkNesting(this.#headers.push(header));
  }

  #closeBrace(at: number): void {
    if (this.#bodyDepth > 0) this.#bodyDepth--;
    else this.#headers.pop();
    this.#copy(at, at + 1);
    this.#header = "";
  }

  #readBlockComment(start: number): number {
    const close = this.#source.indexOf("*/", start + 2);
    const text = this.#source.slice(start + 2, close < 0 ? undefined : close);
    if (this.#bodyDepth === 0) {
      if (/^\*[^*]/.test(text)) this.#comment = text.split("\n").map((line) => line.replace(/^\s*\*/, ""));
      this.code += " ";
    }
    return start + text.length + "/**/".length;
  }

  /** Goes on to the next line that is compiled. As in the compiler, only directives count in the lines between. */
  #readDirective(line: string, end: number): number {
    this.#preprocessor.read(line);
    if (this.#preprocessor.active) {
      this.taken.add(end);
      return end;
    }
    const directives = /^[^\S\n]*#/gm;
    directives.lastIndex = end;
    const next = directives.exec(this.#source)?.index ?? this.#source.length;
    const branch = this.#source.slice(end, next);
    const mayDeclare = DECLARES_API.test(branch) || ALL_PUBLIC.test(this.#headers.at(-1) ?? "");
    if (this.#bodyDepth === 0 && mayDeclare) this.skipped.set(end, this.#preprocessor.conditions);
    return next;
  }

  #copy(from: number, to: number): void {
    if (this.#bodyDepth > 0 || from >= to) return;
    const text = this.#source.slice(from, to);
    const code = text.trimStart();
    const indent = text.length - code.length;
    if (indent > 0) {
      this.code += " ";
      this.#header += " ";
    }
    if (!code) return;
    const { conditions } = this.#preprocessor;
    this.#spans.push({ start: this.code.length, sourceStart: from + indent, conditions, comment: this.#comment });
    this.#comment = [];
    this.code += code;
    this.#header += code;
  }
}
