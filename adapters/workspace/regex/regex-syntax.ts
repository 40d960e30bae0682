import { ceilings } from "../../../generated/workspace/ceilings.js";

/** A regex in ripgrep's syntax. An `opaque` node matches something that is not worked out here. */
export type RegexNode =
  | { kind: "character"; character: string; ignoreCase: boolean }
  | { kind: "class"; negated: boolean; items: ClassItem[]; ignoreCase: boolean }
  | { kind: "assertion"; assertion: Assertion }
  | { kind: "sequence" | "choice"; nodes: RegexNode[] }
  | { kind: "repeat"; node: RegexNode; min: number; max: number; lazy: boolean }
  | { kind: "opaque" };

export type Assertion = "^" | "$" | "\\b" | "\\B" | "\\b{start-half}" | "\\b{end-half}";
export type NamedClass = "\\d" | "\\D" | "\\s" | "\\S" | "\\w";
export type ClassItem = NamedClass | { from: string; to: string };

const ASSERTION = /\^|\$|\\b\{(?:start|end)-half\}|\\b(?!\{)|\\B/y;
const OPAQUE = /\\[pP]\{[^}]*\}|\\[pP][A-Z]|\\[<>]|\\b\{(?:start|end)\}|\[\^?\[:[a-z]+:\]\]/y;
const NAMED_CLASS = /\\[dDsSw]/y;
const GROUP = /\((?:\?(?<flag>-?i)?:|(?!\?))/y;
const CASE_FLAG = /\(\?(?<flag>-?i)\)/y;
const REPEAT = /(?:(?<sign>[*+?])|\{(?<min>\d{1,3})(?<comma>,(?<max>\d{1,3})?)?\})(?<lazy>\?)?/y;
const ESCAPE = /\\(?:x(?<byte>\p{AHex}{2})|[xu]\{(?<point>\p{AHex}{1,5})\}|(?<tab>t)|(?<sign>[ -/:;=?@[-`{-~]))/uy;
const PLAIN = /[^\\.+*?()|[{^$]/uy;
/** In a class, `&&`, `~~` and `--` are operators, and `[` opens another class. */
const PLAIN_IN_CLASS = /(?!&&|~~)[^\\[\]-]|-(?=\])/uy;
/** ripgrep treats these apart, or refuses them. */
const SPECIAL_CHARACTER = /[\0\n\r\p{Surrogate}\ufffd]/u;

class UnknownSyntax extends Error {}

/** Reads the commonly used part of ripgrep's syntax. Anything else, valid or not, gives undefined. */
export function parseRegex(source: string, wholeWords = false): RegexNode | undefined {
  try {
    return new Parser(wholeWords ? String.raw`\b{start-half}${source}\b{end-half}` : source).parse();
  } catch (error) {
    if (error instanceof UnknownSyntax) return undefined;
    throw error;
  }
}

class Parser {
  readonly #source: string;
  #at = 0;
  #ignoreCase = false;
  #copies = 1;
  #groups = 0;

  constructor(source: string) {
    this.#source = source;
  }

  parse(): RegexNode {
    const node = this.#choice();
    if (this.#at < this.#source.length) throw new UnknownSyntax();
    return node;
  }

  #choice(): RegexNode {
    const nodes = [this.#sequence()];
    while (this.#skip("|")) nodes.push(this.#sequence());
    return nodes.length === 1 ? (nodes[0] as RegexNode) : { kind: "choice", nodes };
  }

  #sequence(): RegexNode {
    const nodes: RegexNode[] = [];
    while (!"|)".includes(this.#source[this.#at] ?? ")")) {
      const flag = this.#take(CASE_FLAG)?.groups?.flag;
      if (flag) this.#ignoreCase = flag === "i";
      else nodes.push(this.#repeated(this.#atom()));
    }
    return { kind: "sequence", nodes: nodes.flatMap((node) => (node.kind === "sequence" ? node.nodes : node)) };
  }

  #repeated(node: RegexNode): RegexNode {
    const repeat = this.#take(REPEAT)?.groups;
    if (!repeat) return node;
    const { sign, comma } = repeat;
    const min = sign ? Number(sign === "+") : Number(repeat.min);
    const max = sign === "?" ? 1 : sign || comma ? Number(repeat.max ?? Infinity) : min;
    this.#copies *= Math.max(1, max === Infinity ? min : max);
    if (max < min || this.#copies > ceilings.regexCopies) throw new UnknownSyntax();
    return { kind: "repeat", node, min, max, lazy: repeat.lazy !== undefined };
  }

  #atom(): RegexNode {
    const ignoreCase = this.#ignoreCase;
    const plain = this.#character(PLAIN);
    if (plain) return { kind: "character", character: plain, ignoreCase };
    const group = this.#take(GROUP);
    if (group) return this.#group(group.groups?.flag);
    const assertion = this.#take(ASSERTION)?.[0];
    if (assertion) return { kind: "assertion", assertion: assertion as Assertion };
    if (this.#take(OPAQUE)) return { kind: "opaque" };
    if (this.#skip(".")) return { kind: "class", negated: true, items: [], ignoreCase };
    if (this.#skip("\\W")) return { kind: "class", negated: true, items: ["\\w"], ignoreCase };
    if (this.#skip("[")) return this.#class();
    const named = this.#take(NAMED_CLASS)?.[0];
    if (named) return { kind: "class", negated: false, items: [named as NamedClass], ignoreCase };
    throw new UnknownSyntax();
  }

  #group(flag: string | undefined): RegexNode {
    if (++this.#groups > ceilings.regexGroups) throw new UnknownSyntax();
    const outside = this.#ignoreCase;
    if (flag) this.#ignoreCase = flag === "i";
    const node = this.#choice();
    if (!this.#skip(")")) throw new UnknownSyntax();
    this.#ignoreCase = outside;
    return node;
  }

  #class(): RegexNode {
    const negated = this.#skip("^");
    const items: ClassItem[] = [];
    do items.push((this.#take(NAMED_CLASS)?.[0] as NamedClass | undefined) ?? this.#range());
    while (!this.#skip("]"));
    return { kind: "class", negated, items, ignoreCase: this.#ignoreCase };
  }

  #range(): ClassItem {
    // A line never holds its own end, so in `[^\n]` the escape changes nothing.
    if (this.#source.startsWith("[^\\n", this.#at - 2) && this.#skip("\\n")) return { from: "\n", to: "\n" };
    const from = this.#character(PLAIN_IN_CLASS);
    const isRange = !this.#source.startsWith("-]", this.#at) && this.#skip("-");
    const to = isRange ? this.#character(PLAIN_IN_CLASS) : from;
    if (!from || !to || (isRange && to === "-") || Buffer.compare(Buffer.from(from), Buffer.from(to)) > 0) {
      throw new UnknownSyntax();
    }
    return { from, to };
  }

  #character(plain: RegExp): string | undefined {
    const character = this.#take(plain)?.[0] ?? this.#escape();
    if (character && SPECIAL_CHARACTER.test(character)) throw new UnknownSyntax();
    return character;
  }

  #escape(): string | undefined {
    const { byte, point, tab, sign } = this.#take(ESCAPE)?.groups ?? {};
    const code = byte ?? point;
    return code ? String.fromCodePoint(Number.parseInt(code, 16)) : tab ? "\t" : sign;
  }

  #take(token: RegExp): RegExpExecArray | undefined {
    token.lastIndex = this.#at;
    const found = token.exec(this.#source) ?? undefined;
    if (found) this.#at = token.lastIndex;
    return found;
  }

  #skip(text: string): boolean {
    const isNext = this.#source.startsWith(text, this.#at);
    if (isNext) this.#at += text.length;
    return isNext;
  }
}
