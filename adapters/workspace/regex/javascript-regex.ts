import type { Assertion, ClassItem, NamedClass, RegexNode } from "./regex-syntax.js";

/** How JavaScript spells ripgrep's classes. The Unicode ones take milliseconds to compile, so few lines get them. */
type Alphabet = Record<NamedClass, string>;
export const ASCII: Alphabet = { "\\d": "\\d", "\\D": "\\D", "\\s": "\\s", "\\S": "\\S", "\\w": "\\w" };
export const UNICODE: Alphabet = {
  "\\d": String.raw`\p{Nd}`,
  "\\D": String.raw`\P{Nd}`,
  "\\s": String.raw`\p{White_Space}`,
  "\\S": String.raw`\P{White_Space}`,
  "\\w": String.raw`\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\p{Join_Control}`,
};

/** The characters, classes, assertions and repetitions in a regex. */
export function leavesOf(node: RegexNode): RegexNode[] {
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
export function pathsThrough(node: RegexNode, length: number): number {
  if (node.kind === "sequence") return node.nodes.reduce((paths, next) => paths * pathsThrough(next, length), 1);
  if (node.kind === "choice") return node.nodes.reduce((paths, next) => paths + pathsThrough(next, length), 0);
  if (node.kind !== "repeat") return 1;
  const turns = Math.min(node.max, length);
  return (turns + 1) * pathsThrough(node.node, length) ** turns;
}

export function sourceOf(node: RegexNode, alphabet: Alphabet): string {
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
export function escaped(text: string): string {
  return text.replace(/\W/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}
