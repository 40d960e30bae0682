import escapeRegex from "escape-string-regexp";
import type { Query } from "../../generated/discovery/types.js";

/** A query made ready to share a ripgrep run with others. */
export interface Pattern {
  query: Query;
  /** A ripgrep regex that carries its own case rule, since ripgrep would judge smart case on all patterns at once. */
  source: string;
  /** Tests a literal in process. Regexes have none: JavaScript reads them differently, and can stall on them. */
  literal: RegExp | undefined;
  /** It speaks of carriage returns itself, which `--crlf` forbids. */
  namesCarriageReturn: boolean;
}

/** One piece of a regex: a literal given by its code, syntax that may hold letters, or a literal character. */
const REGEX_PIECE = new RegExp(
  [
    String.raw`\\(?:[xuU]\{(?<braced>\p{AHex}{1,6})\}|(?<fixed>x\p{AHex}{2}|u\p{AHex}{4}|U\p{AHex}{8}))`,
    String.raw`\\[pPb]\{[^}]*\}|\\[pP].|\\[a-zA-Z]|\[:\^?[a-z]+:\]|\(\?P?<[^>]*>|\(\?[a-zA-Z-]*[:)]|\{[\d, ]+\}`,
    String.raw`\\(?<escaped>.)|(?<plain>[^.^$*+?|()[\]])`,
  ].join("|"),
  "gsu",
);

/** ripgrep matches line by line, so these mean the same; but under `--crlf`, `\z` misses lines that end in LF. */
const LINE_ANCHORS: Record<string, string> = { "\\A": "^", "\\z": "$" };

export function compilePattern(query: Query): Pattern {
  const text = query.pattern.toWellFormed();
  const isLiteral = query.mode === "literal";
  const regex = isLiteral ? escapeRegex(text) : text.replaceAll(/\\./g, (escape) => LINE_ANCHORS[escape] ?? escape);
  const characters = isLiteral ? text : literalCharacters(text);
  // ripgrep's smart case: insensitive if the pattern has literal characters and no capital among them.
  const sensitive = query.caseSensitive ?? (characters === "" || /\p{Uppercase}/u.test(characters));
  return {
    query,
    // The inner group keeps a stray `)` from ending the case rule.
    source: `(?${sensitive ? "-i" : "i"}:(?:${regex}))`,
    literal: isLiteral ? new RegExp(regex, sensitive ? "u" : "iu") : undefined,
    namesCarriageReturn: characters.includes("\r"),
  };
}

/** The characters that a regex spells out, as opposed to the letters in `\W`, `\p{Lu}` or `(?P<Name>`. */
function literalCharacters(regex: string): string {
  return Array.from(regex.matchAll(REGEX_PIECE), ({ 0: piece, groups = {} }) => {
    const hex = groups.braced ?? groups.fixed?.slice(1);
    if (hex) return String.fromCodePoint(Math.min(Number.parseInt(hex, 16), 0x10ffff));
    return piece === "\\r" ? "\r" : (groups.escaped ?? groups.plain ?? "");
  }).join("");
}
