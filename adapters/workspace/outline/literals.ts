import escape from "escape-string-regexp";
import { ceilings } from "../../../generated/outline/ceilings.js";

/**
 * A stretch of text in which brackets and keywords mean nothing. A pattern that has read far must not fail, or
 * a file of unclosed literals would take quadratic time. So each also accepts the end of the line or of the text.
 */
export interface Literal {
  /** A `heredoc` is a string that starts on the next line. A `name` is a quoted identifier, and `markup` the page around code. */
  kind: "comment" | "string" | "heredoc" | "name" | "directive" | "markup";
  /** The character at which `pattern` is tried. A prefix, such as the `r` of a raw string, is a look-behind. */
  first: string;
  /** Sticky. Matches to the end of the literal, or through the bracket that opens an interpolation. */
  pattern: RegExp;
  /** Sticky. Matches in the same way from the end of an interpolation. */
  resume?: RegExp;
}

export function literal(kind: Literal["kind"], first: string, pattern: RegExp | string): Literal {
  return { kind, first, pattern: new RegExp(pattern, "y") };
}

export const lineComment = (open: string, after = /(?:)/): Literal =>
  literal("comment", open.charAt(0), `${after.source}${escape(open)}[^\\n]*`);

export const BLOCK_COMMENT = literal("comment", "/", /\/\*[^]*?(?:\*\/|$)/);

function nestedComment(depth: number): string {
  const inner = depth > 1 ? `|${nestedComment(depth - 1)}` : "";
  return String.raw`/\*(?:[^*/]+|\*(?!/)${inner}|/)*(?:\*/|$)`;
}

export const C_COMMENTS = [lineComment("//"), BLOCK_COMMENT];
export const NESTING_COMMENTS = [lineComment("//"), literal("comment", "/", nestedComment(ceilings.commentNesting))];

interface Quoting {
  /** A look-behind that must hold at the opening quote. */
  after?: RegExp;
  multiline?: boolean;
  /** A backslash escapes nothing. */
  raw?: boolean;
  /** What opens an interpolation. Its last character is a bracket. */
  interpolation?: string;
}

/** A string between two `quote`s. */
export function quoted(quote: string, { after, multiline, raw, interpolation }: Quoting = {}): Literal {
  const stops = interpolation ? [quote, interpolation] : [quote];
  const stop = stops.map(escape).join("|");
  const lineFeed = multiline ? "" : "\\n";
  const plain = `[^${stops.map((text) => escape(text.charAt(0))).join("")}${raw ? "" : "\\\\"}${lineFeed}]*`;
  // Where a lone brace opens an interpolation, a doubled one is text.
  const doubled = interpolation === "{" ? "\\{\\{|" : "";
  const escaped = raw ? "" : "\\\\\\r?[^]|";
  const rest = `${plain}(?:(?:${doubled}(?!${stop})(?:${escaped}[^${lineFeed}]))${plain})*(?:${stop})?`;
  const opening = literal("string", quote.charAt(0), `${after?.source ?? ""}${escape(quote)}${rest}`);
  return interpolation ? { ...opening, resume: new RegExp(rest, "y") } : opening;
}

/** One character in single quotes. Any other single quote, such as that of a Rust lifetime, is code. */
export const CHARACTER = literal("string", "'", /'(?:[^'\\\n]|[\ud800-\udbff].|\\.[\w{}]{0,9})'/);
export const BACKTICK_NAME = literal("name", "`", /`[^`\n]+`/);

/** `opening` starts with `<<`, and its first group is the word that ends the string. */
export const heredoc = (opening: RegExp): Literal =>
  literal("heredoc", "<", String.raw`${opening.source}[^]*?(?:\n[ \t]*\1\b(?![ \t]*\w)|$)`);

/** A line for the preprocessor, with its continuations but without a comment at its end. */
export const DIRECTIVE = literal(
  "directive",
  "#",
  /(?<=(?:^|\n)[ \t]*)#(?:[^\n\\/"]+|\\\r?[^]|"[^"\n]*"?|\/\*(?:(?!\*\/)[^]){0,400}\*\/(?=[ \t]*[^\s/])|\/(?![/*]))*/,
);

/** Patterns for a literal such as Ruby's `%w(…)`, whose author chooses the delimiters. One nested pair is allowed. */
export function delimited(prefix: RegExp, pairs: string[]): string {
  const bodies = pairs.map((pair) => {
    const [open, close] = [escape(pair.charAt(0)), escape(pair.slice(-1))];
    const nested = open === close ? "" : `|${open}[^${open}${close}]*${close}|${open}`;
    return String.raw`${open}(?:[^${open}${close}\\]+|\\[^]${nested})*${close}?`;
  });
  return `${prefix.source}(?:${bodies.join("|")})`;
}
