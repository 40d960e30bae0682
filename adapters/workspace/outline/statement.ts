import { ceilings } from "../../../generated/outline/ceilings.js";
import {
  BLANK,
  CLASSES,
  CLOSER,
  COMMA,
  closerOf,
  GREATER,
  LESS,
  LINE_FEED,
  OPEN_BRACE,
  OPEN_PARENTHESIS,
  OPENER,
  QUOTE,
  SEMICOLON,
  SPACE,
  WORD,
} from "./characters.js";
import { type Grammar, matchEnd } from "./grammar.js";
import { LISTS, type Scope } from "./language.js";
import type { Masked } from "./mask.js";

export interface Statement {
  /** The statement as forms see it; see `Form`. */
  summary: string;
  /** The offset after its last token, and the offset after the `;` or `,` that ends it, if any. */
  end: number;
  next: number;
}

const summary = Buffer.alloc(ceilings.statement);
const offsets = new Int32Array(ceilings.statement);
let length = 0;

/** The offset in the text of a character of the summary that was read last. */
export const offsetOf = (index: number): number => offsets[index] as number;

/** The offset of the first token from `at`, or `limit`. */
export function skipBlanks(bytes: Uint8Array, at: number, limit: number): number {
  while (at < limit && CLASSES[bytes[at] as number] === BLANK) at++;
  return at;
}

function append(unit: number, at: number): void {
  if (length === ceilings.statement) return;
  summary[length] = unit;
  offsets[length++] = at;
}

/** Reads the statement whose first token is at `start`. */
export function readStatement(source: Masked, grammar: Grammar, scope: Scope, start: number, limit: number): Statement {
  const { bytes, closers, code } = source;
  const isList = LISTS.has(scope);
  let at = start;
  let end = start;
  let keptUntil = 0;
  let afterBlock = false;
  let { generics } = grammar;
  length = 0;
  while (at < limit) {
    let afterLineBreak = false;
    for (; at < limit && CLASSES[bytes[at] as number] === BLANK; at++) afterLineBreak ||= bytes[at] === LINE_FEED;
    if (at === limit) break;
    const unit = bytes[at] as number;
    const type = CLASSES[unit];
    if (at >= keptUntil) {
      if (unit === SEMICOLON || (unit === COMMA && (isList || (scope === "local" && endsLine(code, at))))) {
        return { summary: summary.toString("latin1", 0, length), end, next: at + 1 };
      }
      const mayEnd = afterBlock ? afterLineBreak || type === WORD : afterLineBreak && !grammar.semicolons;
      if (type === CLOSER || (mayEnd && matchEnd(grammar.continues, code, at) < 0)) break;
      // Each line of a local statement may be read again as the start of one.
      if (scope === "local" && length === ceilings.statement) break;
    }
    afterBlock = false;
    if (type === WORD) {
      if (length > 0 && CLASSES[summary[length - 1] as number] === WORD) append(SPACE, at);
      do append(bytes[at] as number, at);
      while (CLASSES[bytes[++at] as number] === WORD);
    } else if (unit === QUOTE) {
      append(QUOTE, at);
      while (bytes[at] === QUOTE) at++;
    } else {
      let closer = -1;
      if (unit === OPEN_PARENTHESIS && matchEnd(grammar.keptParentheses, code, at) >= 0) {
        keptUntil = Math.max(keptUntil, (closers[at] as number) + 1);
      } else if (type === OPENER) closer = closers[at] as number;
      else if (unit === LESS && generics && matchEnd(OPERATOR, code, at) < 0) {
        closer = closingAngle(source, grammar, at, limit);
        // After a comparison the rest is an expression, where looking ahead again would only cost time.
        generics = closer >= 0;
      }
      append(unit, at);
      if (closer >= 0) append(closerOf(unit), closer);
      afterBlock = unit === OPEN_BRACE;
      at = Math.min(Math.max(at, closer) + 1, limit);
    }
    end = at;
  }
  return { summary: summary.toString("latin1", 0, length), end, next: Math.min(Math.max(end, start + 1), limit) };
}

const LINE_END = /[ \t\r]*\n/y;
const endsLine = (code: string, at: number): boolean => matchEnd(LINE_END, code, at + 1) >= 0;

const OPERATOR = /<[<=:-](?!:)|(?<=<|\boperator ?)</y;
const SPACED = /< +\S/y;
const ARROW = /(?<=[=-])>/y;

/** The offset of the `>` that closes a list of type parameters, or -1 if the `<` at `start` is an operator. */
function closingAngle({ bytes, closers, code }: Masked, grammar: Grammar, start: number, limit: number): number {
  if (length === ceilings.statement) return -1;
  // Without a `;` to stop at, a comparison could be paired with a `>` in a later statement.
  if (!grammar.semicolons && matchEnd(SPACED, code, start) >= 0) return -1;
  let depth = 0;
  for (let at = start, tokens = 0; at < limit && tokens < ceilings.statement; at++) {
    const unit = bytes[at] as number;
    const type = CLASSES[unit];
    if (unit === SEMICOLON || type === CLOSER) break;
    if (type === OPENER) at = closers[at] as number;
    else if (unit === LESS) depth++;
    else if (unit === GREATER && matchEnd(ARROW, code, at) < 0 && --depth === 0) return at;
    if (type !== WORD) tokens++;
  }
  return -1;
}
