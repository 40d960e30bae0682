import { ceilings } from "../../../generated/outline/ceilings.js";
import { withRoom } from "../../../runtime/text/typed-arrays.js";
import { CLASSES, CLOSE_BRACE, CLOSER, closerOf, OPENER, QUOTE, SPACE, UNDERSCORE } from "./characters.js";
import { Conditionals } from "./conditionals.js";
import { PastCeiling } from "./definition.js";
import { type Grammar, matchEnd } from "./grammar.js";
import type { Literal } from "./literals.js";

/** A source text in ASCII, at the same offsets, with spaces for its comments and quotes for its strings. */
export interface Masked {
  code: string;
  /** The same as `code`, and quicker to loop over. Good until the next text is masked, as is `closers`. */
  bytes: Uint8Array;
  /** At the offset of each opening bracket, the offset of its partner. */
  closers: Int32Array;
  /** Ascending offsets, where each starts and ends in turn. */
  comments: number[];
  strings: number[];
  directives: number[];
}

const NOT_ASCII = /[^\0-\x7f]/g;
const REST_OF_LINE = /[^\n]*/y;

let bytes = new Uint8Array(0);
let closers = new Int32Array(0);

export function mask(text: string, grammar: Grammar): Masked {
  const ascii =
    Buffer.byteLength(text) === text.length ? text : text.replace(NOT_ASCII, (unit) => (unit.trim() ? "x" : " "));
  bytes = withRoom(bytes, text.length + 1);
  closers = withRoom(closers, text.length + 1);
  const buffer = Buffer.from(bytes.buffer);
  buffer.write(ascii, "latin1");
  bytes[text.length] = CLOSE_BRACE; // Ends every loop over the bytes.
  const { comments, strings, directives } = new Masker(ascii).run(grammar);
  return { code: buffer.toString("latin1", 0, text.length), bytes, closers, comments, strings, directives };
}

class Masker {
  readonly comments: number[] = [];
  readonly strings: number[] = [];
  readonly directives: number[] = [];
  readonly #text: string;
  /** The offsets of the open brackets and, for one that opens an interpolation, its string. */
  readonly #open: number[] = [];
  readonly #interrupted: (Literal | undefined)[] = [];
  #depth = 0;
  readonly #conditionals: Conditionals;
  /** The text of the heredocs that the current line has opened. */
  #heredoc: { start: number; end: number; count: number } | undefined;

  constructor(text: string) {
    this.#text = text;
    this.#conditionals = new Conditionals(text);
  }

  run({ literals, stops }: Grammar): this {
    const { length } = this.#text;
    for (let at = 0; at < length; ) {
      const heredoc = this.#heredoc;
      const from = at;
      at = nextStop(bytes, stops, at);
      if (heredoc && heredoc.start <= at) {
        this.#heredoc = undefined;
        at = this.#hideString(Math.max(from, heredoc.start), Math.max(from, heredoc.end));
        continue;
      }
      if (at === length) break;
      const unit = bytes[at] as number;
      const candidates = literals[unit];
      const end = candidates === undefined ? -1 : this.#tryLiterals(candidates, at);
      if (end >= 0) at = end;
      else if (CLASSES[unit] === OPENER) this.#push(at++, undefined);
      else at = CLASSES[unit] === CLOSER ? this.#close(at, unit) : at + 1;
    }
    this.#closeDownTo(0, length);
    return this;
  }

  #tryLiterals(candidates: Literal[], at: number): number {
    for (const literal of candidates) {
      if (literal.kind === "heredoc" && this.#heredoc?.count === ceilings.heredocs) continue;
      const end = matchEnd(literal.pattern, this.#text, at);
      if (end >= 0) return this.#hide(literal, at, end);
    }
    return -1;
  }

  /** Masks a literal, and returns where the code goes on. */
  #hide(literal: Literal, start: number, end: number): number {
    switch (literal.kind) {
      case "comment":
        this.comments.push(start, end);
        return fill(SPACE, start, end);
      case "directive":
        this.directives.push(start, end);
        return fill(SPACE, start, this.#conditionals.follow(start, end, this.#depth));
      case "markup":
        return fill(SPACE, start, end);
      case "name":
        return fill(UNDERSCORE, start, end);
      case "heredoc":
        this.#heredoc ??= { start: matchEnd(REST_OF_LINE, this.#text, start), end, count: 0 };
        this.#heredoc.end = Math.max(this.#heredoc.end, end);
        this.#heredoc.count++;
        return fill(QUOTE, start, start + 2);
      case "string":
        if (literal.resume && end > start && CLASSES[bytes[end - 1] as number] === OPENER) this.#push(end - 1, literal);
        return this.#hideString(start, end);
    }
  }

  #hideString(start: number, end: number): number {
    this.strings.push(start, end);
    return fill(QUOTE, start, end);
  }

  #push(at: number, interrupted: Literal | undefined): void {
    if (this.#depth === ceilings.nesting) throw new PastCeiling();
    this.#open[this.#depth] = at;
    this.#interrupted[this.#depth++] = interrupted;
  }

  /** A brace also closes what was left open inside its block. Any other stray bracket is blanked. */
  #close(at: number, closer: number): number {
    let depth = this.#depth - 1;
    while (depth >= 0 && closerOf(this.#text.charCodeAt(this.#open[depth] as number)) !== closer) {
      depth = closer === CLOSE_BRACE ? depth - 1 : -1;
    }
    if (depth < 0) return fill(SPACE, at, at + 1);
    this.#closeDownTo(depth, at);
    const string = this.#interrupted[depth];
    if (!string) return at + 1;
    fill(QUOTE, this.#open[depth] as number, at + 1);
    return this.#hide(string, at + 1, matchEnd(string.resume, this.#text, at + 1));
  }

  #closeDownTo(depth: number, at: number): void {
    while (this.#depth > depth) closers[this.#open[--this.#depth] as number] = at;
  }
}

function nextStop(units: Uint8Array, stops: Uint8Array, at: number): number {
  while (stops[units[at] as number] === 0) at++;
  return at;
}

function fill(unit: number, start: number, end: number): number {
  bytes.fill(unit, start, end);
  return end;
}
