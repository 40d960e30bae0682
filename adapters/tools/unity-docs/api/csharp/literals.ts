import { checkNesting } from "./nesting.js";

/** The opening of a string, or a whole character literal. */
export const LITERAL = String.raw`[$@]{0,4}"|'(?:\\.\w{0,8}|[^'\n])'`;
const STRING = String.raw`@"(?:[^"]|"")*"(?!")|"(?:[^"\\]|\\.)*"`;
const STRING_CONSTANT = new RegExp(
  String.raw`\bconst string (\w+)\s*=\s*((?:${STRING})(?:\s*\+\s*(?:${STRING}))*)\s*;`,
  "g",
);

/** Where the literal ends whose `opening`, a match of `LITERAL`, is at `start`. */
export function endOfLiteral(text: string, start: number, opening: string, depth = 0): number {
  checkNesting(depth);
  let at = start + opening.length;
  if (opening.startsWith("'")) return at;
  const isVerbatim = opening.includes("@");
  if (!isVerbatim && text.startsWith('""', at)) return endOfRawString(text, at - 1);
  while (at < text.length) {
    const character = text[at++];
    const isDoubled = text[at] === character;
    if (character === '"') {
      if (!isVerbatim || !isDoubled) break;
      at++;
    } else if (character === "{" && opening.includes("$")) {
      at = isDoubled ? at + 1 : endOfInterpolation(text, at, depth + 1);
    } else if (!isVerbatim && character === "\\") at++;
    else if (!isVerbatim && character === "\n") break;
  }
  return at;
}

function endOfRawString(text: string, start: number): number {
  let at = start;
  while (text[at] === '"') at++;
  const end = text.indexOf(text.slice(start, at), at);
  return end < 0 ? text.length : end + (at - start);
}

function endOfInterpolation(text: string, start: number, depth: number): number {
  const tokens = new RegExp(`[{}]|${LITERAL}`, "g");
  tokens.lastIndex = start;
  let open = 1;
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const [token] = match;
    if (token === "{") open++;
    else if (token !== "}") tokens.lastIndex = endOfLiteral(text, match.index, token, depth);
    else if (--open === 0) return tokens.lastIndex;
  }
  return text.length;
}

/** The text that a string literal stands for, on one line. */
export function textOfString(literal: string): string {
  const inside = literal.slice(literal.indexOf('"') + 1, -1);
  const text = literal.startsWith("@")
    ? inside.replaceAll('""', '"')
    : inside.replace(/\\(.)/g, (_, escaped: string) => ("nrt".includes(escaped) ? " " : escaped));
  return text.replace(/\s+/g, " ");
}

/** The text of each constant in `code` that is one string literal, or a sum of them. */
export function stringConstants(code: string): Map<string, string> {
  return new Map(
    Array.from(code.matchAll(STRING_CONSTANT), ([, name = "", sum = ""]) => [
      name,
      Array.from(sum.matchAll(new RegExp(STRING, "g")), ([literal]) => textOfString(literal)).join(""),
    ]),
  );
}
