import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { operatorOf } from "./operators.js";

export interface Segment {
  /** As written, without type arguments. Special members take their metadata names: `#ctor`, `op_Addition`. */
  name: string;
  /** How many type arguments were written. */
  arity: number;
}

export interface Name {
  segments: Segment[];
  /** The arguments of the last segment, if it has a list of them. */
  arguments?: string[];
}

export const CONSTRUCTOR = "#ctor";
export const INDEXER = "this[]";

const IDENTIFIER = /@?([\p{L}\p{N}\p{M}_]+)/uy;
const SEPARATOR = /\s*(?:[?!]?\.|::|[-+/#])\s*/y;
const METADATA_ARITY = /`{1,2}(\d+)/y;
const OPENING = /\s*[<{([]/y;
const CONSTRUCTOR_WORD = /[.#]?ctor(?![\p{L}\p{N}_])/uy;
const OWNERLESS_CONVERSION = /^(?:im|ex)plicit operator /;
const ENDING = /[\s?!*&;]*$/y;
const SLUG_ARITY = /^(.+)_([1-9])$/;

/** Reads a dotted name in the syntax of C#, of metadata or of Unity's file names. Anything else is undefined. */
export function parseName(text: string): Name | undefined {
  const name: Name = { segments: [] };
  const cursor = new Cursor(text);
  do {
    if (name.segments.length === ceilings.nameSegments) return undefined;
    const outer = name.segments.pop();
    if (outer) name.segments.push(withSlugArity(outer));
    const operator = (outer || OWNERLESS_CONVERSION.test(text)) && operatorOf(cursor.rest);
    if (operator)
      return { segments: [...name.segments, { name: operator, arity: 0 }], arguments: operands(cursor.rest) };
    if (!readSegment(cursor, name)) return undefined;
  } while (cursor.take(SEPARATOR));
  return cursor.take(ENDING) ? name : undefined;
}

/** Unity's file names write `List<T>` as `List_1`. */
export function withSlugArity(segment: Segment): Segment {
  const [, name, arity] = SLUG_ARITY.exec(segment.name) ?? [];
  return name ? { name, arity: Number(arity) } : segment;
}

export function keyOf(segment: Segment | undefined): string {
  return segment?.name.toLowerCase() ?? "";
}

function readSegment(cursor: Cursor, name: Name): boolean {
  const word = name.segments.length > 0 && cursor.take(CONSTRUCTOR_WORD) ? CONSTRUCTOR : cursor.take(IDENTIFIER)?.[1];
  if (!word) return false;
  const isIndexer = word === "this" || word.toLowerCase() === "index_operator";
  const segment = { name: isIndexer ? INDEXER : word, arity: Number(cursor.take(METADATA_ARITY)?.[1] ?? 0) };
  name.segments.push(segment);
  name.arguments = undefined;
  for (let opening = cursor.take(OPENING); opening; opening = cursor.take(OPENING)) {
    const items = cursor.takeList();
    const bracket = opening[0].at(-1);
    if (bracket === "<" || bracket === "{") segment.arity = items.length;
    else if (bracket === "(" || isIndexer) name.arguments = items.filter(Boolean);
    // Empty square brackets make an array of the type; full ones call its indexer.
    else if (items.some(Boolean) && name.segments.at(-1) === segment) name.segments.push({ name: INDEXER, arity: 0 });
  }
  return true;
}

function operands(text: string): string[] | undefined {
  const start = text.indexOf("(");
  return start < 0 ? undefined : argumentsFrom(text, start);
}

/** The items of the list whose opening bracket is at `start`. */
export function argumentsFrom(text: string, start: number): string[] {
  return new Cursor(text.slice(start + 1)).takeList().filter(Boolean);
}

class Cursor {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get rest(): string {
    return this.#text.slice(this.#at);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  /** The comma-separated items up to the bracket that closes the one just taken, or to the end if none does. */
  takeList(): string[] {
    const items: string[] = [];
    const closers: string[] = [];
    let start = this.#at;
    const inAngles = this.#text[start - 1] === "<";
    for (; this.#at < this.#text.length; this.#at++) {
      const character = this.#text[this.#at] as string;
      if (`"'`.includes(character)) this.#at = Math.max(this.#at, this.#text.indexOf(character, this.#at + 1));
      else if ("<{([".includes(character)) closers.push(character);
      else if (character === ">" && closers.at(-1) === "<") closers.pop();
      else if ("})]".includes(character) || (character === ">" && inAngles)) {
        // A `<` still open here was a comparison.
        while (closers.at(-1) === "<") closers.pop();
        if (!closers.pop()) break;
      } else if (character === "," && closers.length === 0) {
        items.push(this.#text.slice(start, this.#at).trim());
        start = this.#at + 1;
      }
    }
    items.push(this.#text.slice(start, this.#at).trim());
    this.#at = Math.min(this.#at + 1, this.#text.length);
    return items;
  }
}
