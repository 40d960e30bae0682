import { Levels } from "./levels.js";
import { overBudget, type Violation } from "./violation.js";

// Declared here, so that this compiles without Node's types.
declare const Buffer: {
  byteLength(text: string): number;
  from(memory: ArrayBufferLike): { write(text: string, encoding: "utf16le"): number };
};

/** `\u001f` is the longest that one UTF-16 unit becomes in JSON. */
export const WORST_BYTES_PER_UNIT = 6;

export type Check = (value: unknown, size?: JsonSize) => Violation | undefined;

export function utf8Bytes(text: string): number {
  return Buffer.byteLength(text);
}

export function jsonBytes(value: unknown): number {
  return utf8Bytes(JSON.stringify(value));
}

/** The size of a value as compact JSON, summed by a validator on its way through. Never under the true size. */
export class JsonSize {
  /** All but the insides of strings. */
  fixed = 0;
  /** The insides of strings. Joining them copies nothing until they are read. */
  #text = "";
  #levels: Levels | undefined;

  /** How deep the validator is in recursive shapes. */
  get levels(): Levels {
    return (this.#levels ??= new Levels());
  }

  addTo(total: JsonSize): void {
    // Each of these texts has its quotes in `fixed` already.
    total.fixed += this.fixed - 2;
    total.addText(this.#text);
  }

  addText(text: string): void {
    this.fixed += 2;
    this.#text += text;
  }

  addNumber(number: number): void {
    const isSmall = number >= 0 && number < 1000 && Number.isInteger(number);
    this.fixed += isSmall ? 1 + Number(number > 9) + Number(number > 99) : String(number).length;
  }

  addJson(value: unknown): void {
    this.fixed += jsonBytes(value);
  }

  /** Takes every unit of text at one byte, and so is never over the true size. */
  leastBound(): number {
    return this.fixed + this.#text.length;
  }

  /** Takes every unit of text at its worst, and so reads none. */
  quickBound(): number {
    return this.fixed + this.#text.length * WORST_BYTES_PER_UNIT;
  }

  /** The true size, except that each surrogate counts as a lone one. */
  tightBound(): number {
    return this.fixed + escapedBytes(this.#text);
  }
}

/** Checks a value and its byte budget, by the cheapest measure that settles it. */
export function checkWithin(budget: number, check: Check, value: unknown): Violation | undefined {
  const size = new JsonSize();
  const violation = check(value, size);
  if (violation) return violation;
  const fits = size.quickBound() <= budget || size.tightBound() <= budget || jsonBytes(value) <= budget;
  return fits ? undefined : overBudget(budget);
}

const BYTES_OF_UNIT = new Uint8Array(0x10000).fill(2, 0x80).fill(3, 0x800).fill(WORST_BYTES_PER_UNIT, 0xd800, 0xe000);
for (let unit = 0; unit < 0x80; unit++) BYTES_OF_UNIT[unit] = JSON.stringify(String.fromCharCode(unit)).length - 2;

// Text is read through a typed array, eight units a step, which is several times faster than charCodeAt.
const UNITS_PER_STEP = 8;
const pairs = new Int32Array(0x2000);
const pairBytes = Buffer.from(pairs.buffer);

function escapedBytes(text: string): number {
  const end = text.length - (text.length % UNITS_PER_STEP);
  let bytes = 0;
  for (let start = 0; start < end; start += 2 * pairs.length) {
    bytes += bytesOfPairs(pairs, pairBytes.write(text.slice(start, end), "utf16le") >> 2, BYTES_OF_UNIT);
  }
  for (let index = end; index < text.length; index++) bytes += BYTES_OF_UNIT[text.charCodeAt(index)] as number;
  return bytes;
}

/** Passing the arrays in is faster than naming the constants, by about a third. */
function bytesOfPairs(source: Int32Array, count: number, table: Uint8Array): number {
  let bytes = 0;
  for (let at = 0; at < count; at += 4) {
    bytes += bytesOfPair(source[at] as number, table) + bytesOfPair(source[at + 1] as number, table);
    bytes += bytesOfPair(source[at + 2] as number, table) + bytesOfPair(source[at + 3] as number, table);
  }
  return bytes;
}

function bytesOfPair(pair: number, table: Uint8Array): number {
  return (table[pair & 0xffff] as number) + (table[pair >>> 16] as number);
}
