import escapeRegex from "escape-string-regexp";
import type { Query } from "../../generated/discovery/types.js";

/** A regex for ripgrep. */
export interface Expression {
  /** It carries its own case rule, since ripgrep would judge smart case on all of a run's patterns at once. */
  source: string;
  /** It stands for plain text, and so is valid and has no anchor. */
  isLiteral?: boolean;
  /** It speaks of carriage returns itself, which `--crlf` forbids. */
  namesCarriageReturn?: boolean;
  /** A match must have no letter, digit or underscore beside it. */
  wholeWords?: boolean;
}

/** A query made ready to share a ripgrep run with others. */
export interface Pattern extends Expression {
  query: Query;
  caseSensitive: boolean;
  /** It spells out something beyond ASCII, which a file in another encoding would hold as other bytes. */
  needsUtf8: boolean;
  /** It means the same in a union with others. An open bracket would swallow its neighbours, or be closed by one. */
  canShareRun: boolean;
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

/** In a regex: an escape, a class, or else a character beyond ASCII with the marks that may combine with it. */
const ACCENTED = /\\.|\[(?:\\.|\[:\w+:\]|[^\]])+\]|(?<letter>[a-zA-Z]\p{M}+|[\u1100-\u11ff]+|\P{ASCII}\p{M}*)/gsu;
/** A class that is not negated, and has no inner class or set operation. */
const PLAIN_CLASS = /^\[(?!\^)(?!.*(?:\[|--|&&|~~))/s;

/** Matches a line that is not UTF-8: after whole characters comes a byte sequence that is none. */
export const NOT_UTF8: Expression = {
  source: String.raw`^(?s:.)*(?-u:${[
    String.raw`[\x80-\xC1\xF5-\xFF]|\xE0[\x80-\x9F]|\xED[\xA0-\xBF]|\xF0[\x80-\x8F]|\xF4[\x90-\xBF]`,
    String.raw`(?:[\xC2-\xDF]|[\xE0-\xEF][\x80-\xBF]?|[\xF0-\xF4][\x80-\xBF]{0,2})(?:[^\x80-\xBF]|$)`,
  ].join("|")})`,
};

export function compilePattern(query: Query, wholeWords = false): Pattern {
  const text = query.pattern.toWellFormed();
  const isLiteral = query.mode === "literal";
  const written = isLiteral ? escapeRegex(text) : text.replaceAll(/\\./g, (escape) => LINE_ANCHORS[escape] ?? escape);
  const characters = isLiteral ? text : literalCharacters(text);
  const isAscii = Buffer.byteLength(characters) === characters.length;
  const regex = isAscii ? written : inBothNormalForms(written);
  // ripgrep's smart case: insensitive if the pattern has literal characters and no capital among them.
  const caseSensitive = query.caseSensitive ?? (characters === "" || /\p{Uppercase}/u.test(characters));
  return {
    query,
    // The inner group keeps a stray `)` from ending the case rule.
    source: `(?${caseSensitive ? "-i" : "i"}:(?:${regex}))`,
    isLiteral,
    namesCarriageReturn: characters.includes("\r"),
    wholeWords,
    caseSensitive,
    canShareRun: isLiteral || (!characters.includes("\r") && isBalanced(text)),
    needsUtf8: !isAscii || (!isLiteral && /\\p/i.test(text)),
  };
}

/** The flags that search for any of `patterns`. */
export function patternFlags(patterns: readonly Expression[]): string[] {
  const needsCrlf = patterns.some(
    (pattern) => !pattern.isLiteral && !pattern.namesCarriageReturn && pattern !== NOT_UTF8,
  );
  return [...(needsCrlf ? ["--crlf"] : []), ...patterns.map(({ source }) => `--regexp=${source}`)];
}

function isBalanced(regex: string): boolean {
  let brackets = regex.replaceAll(/\\.|\[(?:\\.|\[:\w+:\]|[^[\]\\])+\]|[^()[\\]/gs, "");
  while (brackets.includes("()")) brackets = brackets.replaceAll("()", "");
  return brackets === "" && !/\(\?[a-zA-Z-]*x/.test(regex);
}

/** Lets `é` match as one character or as a letter and an accent, since keyboards and macOS differ. */
function inBothNormalForms(regex: string): string {
  return regex.replaceAll(ACCENTED, (piece, letter?: string) => {
    if (!letter && PLAIN_CLASS.test(piece)) return classInBothForms(piece);
    const forms = new Set(letter ? [letter, letter.normalize("NFC"), letter.normalize("NFD")] : []);
    return forms.size > 1 ? `(?:${[...forms].map(escapeRegex).join("|")})` : piece;
  });
}

/** A class holds single characters, so the decomposed forms of its letters stand beside it. */
function classInBothForms(written: string): string {
  const composed = written.normalize("NFC");
  const decomposed = [...composed].map((member) => member.normalize("NFD")).filter((form) => [...form].length > 1);
  return decomposed.length > 0 ? `(?:${[...decomposed.map(escapeRegex), composed].join("|")})` : written;
}

/** The characters that a regex spells out, as opposed to the letters in `\W`, `\p{Lu}` or `(?P<Name>`. */
function literalCharacters(regex: string): string {
  return Array.from(regex.matchAll(REGEX_PIECE), ({ 0: piece, groups = {} }) => {
    const hex = groups.braced ?? groups.fixed?.slice(1);
    if (hex) return String.fromCodePoint(Math.min(Number.parseInt(hex, 16), 0x10ffff));
    return piece === "\\r" ? "\r" : (groups.escaped ?? groups.plain ?? "");
  }).join("");
}
