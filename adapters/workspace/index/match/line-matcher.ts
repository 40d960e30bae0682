import { ceilings } from "../../../../generated/word-index/ceilings.js";
import type { Assertion, ClassItem, NamedClass, RegexNode } from "./regex-syntax.js";
import { anyOfTexts, requiredText } from "./required-text.js";

/** Where in a line the first match is, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

/** How JavaScript spells ripgrep's classes. The Unicode ones take milliseconds to compile, so few lines get them. */
type Alphabet = Record<NamedClass, string>;
const ASCII: Alphabet = { "\\d": "\\d", "\\D": "\\D", "\\s": "\\s", "\\S": "\\S", "\\w": "\\w" };
const UNICODE: Alphabet = {
  "\\d": String.raw`\p{Nd}`,
  "\\D": String.raw`\P{Nd}`,
  "\\s": String.raw`\p{White_Space}`,
  "\\S": String.raw`\P{White_Space}`,
  "\\w": String.raw`\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\p{Join_Control}`,
};
const NOT_ASCII = /[^\0-\x7f]/;
/** A byte that is not UTF-8, and a carriage return that ends no line: ripgrep's classes and anchors treat both apart. */
const IRREGULAR = /[\r\ufffd]/;

/** Matches lines as ripgrep does, with JavaScript's regexes, on lines that are too short to stall those. */
export class LineMatcher {
  readonly #node: RegexNode;
  readonly #flags: string;
  /** The whole pattern, if it is plain text in one letter case. */
  readonly #exactText: string | undefined;
  readonly #isLiteral: boolean;
  readonly #texts: string[];
  #anyText: RegExp | undefined;
  #forAscii: RegExp | undefined;
  #forUnicode: RegExp | undefined;
  /** Lines up to this length are known to be matched in time. */
  #safeLength = 0;

  /** Undefined if JavaScript cannot say the same, or if no text leads to the lines to try. */
  static for(node: RegexNode): LineMatcher | undefined {
    const leaves = leavesOf(node);
    const cases = new Set(leaves.flatMap((leaf) => ("ignoreCase" in leaf ? leaf.ignoreCase : [])));
    const texts = anyOfTexts(requiredText(node));
    if (!texts || cases.size > 1 || leaves.some(({ kind }) => kind === "opaque")) return undefined;
    const isLiteral = leaves.every(({ kind }) => kind === "character") && pathsThrough(node, 2) === texts.length;
    return new LineMatcher(node, texts, isLiteral, cases.has(true));
  }

  private constructor(node: RegexNode, texts: string[], isLiteral: boolean, ignoreCase: boolean) {
    this.#node = node;
    this.#texts = texts;
    this.#isLiteral = isLiteral;
    this.#flags = ignoreCase ? "iu" : "u";
    this.#exactText = texts.length === 1 && !ignoreCase ? texts[0] : undefined;
  }

  /** A place in the next line of `text` that may match, or -1. */
  nextCandidate(text: string, from: number): number {
    if (this.#exactText) return text.indexOf(this.#exactText, from);
    this.#anyText ??= new RegExp(this.#texts.map(escaped).join("|"), `g${this.#flags}`);
    this.#anyText.lastIndex = from;
    return this.#anyText.exec(text)?.index ?? -1;
  }

  /** `line` is without its ending. "undecided" leaves it to ripgrep. */
  match(line: string): Span | undefined | "undecided" {
    if (this.#isLiteral && this.#exactText) {
      const start = line.indexOf(this.#exactText);
      return start === -1 ? undefined : { start, end: start + this.#exactText.length };
    }
    if (!this.#isLiteral && (IRREGULAR.test(line) || !this.#isSafe(line.length))) return "undecided";
    const found = this.#regexFor(line).exec(line);
    return found ? { start: found.index, end: found.index + found[0].length } : undefined;
  }

  #isSafe(length: number): boolean {
    if (length > this.#safeLength && length * pathsThrough(this.#node, length) > ceilings.matchSteps) return false;
    this.#safeLength = Math.max(this.#safeLength, length);
    return true;
  }

  #regexFor(line: string): RegExp {
    if (NOT_ASCII.test(line)) return (this.#forUnicode ??= new RegExp(sourceOf(this.#node, UNICODE), this.#flags));
    return (this.#forAscii ??= new RegExp(sourceOf(this.#node, ASCII), this.#flags));
  }
}

function leavesOf(node: RegexNode): RegexNode[] {
  if ("nodes" in node) return node.nodes.flatMap(leavesOf);
  if (node.kind !== "repeat") return [node];
  // The two engines end a loop differently once a turn of it matches nothing.
  return canBeEmpty(node.node) ? [{ kind: "opaque" }] : [node, ...leavesOf(node.node)];
}

function canBeEmpty(node: RegexNode): boolean {
  if (node.kind === "sequence") return node.nodes.every(canBeEmpty);
  if (node.kind === "choice") return node.nodes.some(canBeEmpty);
  if (node.kind === "repeat") return node.min === 0 || canBeEmpty(node.node);
  return node.kind !== "character" && node.kind !== "class";
}

/** The most ways that a backtracking engine can try from one place in a line of `length`. */
function pathsThrough(node: RegexNode, length: number): number {
  if (node.kind === "sequence") return node.nodes.reduce((paths, next) => paths * pathsThrough(next, length), 1);
  if (node.kind === "choice") return node.nodes.reduce((paths, next) => paths + pathsThrough(next, length), 0);
  if (node.kind !== "repeat") return 1;
  const turns = Math.min(node.max, length);
  return (turns + 1) * pathsThrough(node.node, length) ** turns;
}

function sourceOf(node: RegexNode, alphabet: Alphabet): string {
  switch (node.kind) {
    case "character":
      return escaped(node.character);
    case "class":
      return `[${node.negated ? "^" : ""}${node.items.map((item) => itemSource(item, alphabet)).join("")}]`;
    case "assertion":
      return assertionSource(node.assertion, `[${alphabet["\\w"]}]`);
    case "repeat": {
      const max = node.max === Infinity ? "" : node.max;
      return `(?:${sourceOf(node.node, alphabet)}){${node.min},${max}}${node.lazy ? "?" : ""}`;
    }
    case "opaque":
      throw new TypeError("An opaque node has no source.");
    default:
      return `(?:${node.nodes.map((part) => sourceOf(part, alphabet)).join(node.kind === "choice" ? "|" : "")})`;
  }
}

function itemSource(item: ClassItem, alphabet: Alphabet): string {
  return typeof item === "string" ? alphabet[item] : `${escaped(item.from)}-${escaped(item.to)}`;
}

function assertionSource(assertion: Assertion, word: string): string {
  const sources: Record<Assertion, string> = {
    "^": "^",
    $: "$",
    "\\b": `(?:(?<=${word})(?!${word})|(?<!${word})(?=${word}))`,
    "\\B": `(?:(?<=${word})(?=${word})|(?<!${word})(?!${word}))`,
    "\\b{start-half}": `(?<!${word})`,
    "\\b{end-half}": `(?!${word})`,
  };
  return sources[assertion];
}

/** An escape that means the same inside a class and outside. */
function escaped(text: string): string {
  return text.replace(/\W/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}
