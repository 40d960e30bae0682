import { overBudget, type Violation } from "./violation.js";

/** `\u001f` is the longest that one UTF-16 unit becomes in JSON. */
export const WORST_BYTES_PER_UNIT = 6;

export type Check = (value: unknown, size?: JsonSize) => Violation | undefined;

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** The size of a value as compact JSON, summed by a validator on its way through. Never under the true size. */
export class JsonSize {
  /** All but the insides of strings. */
  fixed = 0;
  units = 0;
  /** Kept only for an exact count. */
  readonly texts: string[] | undefined;

  constructor(precision: "bound" | "exact" = "bound") {
    this.texts = precision === "exact" ? [] : undefined;
  }

  get bytes(): number {
    return this.fixed + (this.texts ? escapedBytes(this.texts) : this.units * WORST_BYTES_PER_UNIT);
  }

  addText(text: string): void {
    this.fixed += 2;
    this.units += text.length;
    this.texts?.push(text);
  }

  addNumber(number: number): void {
    const isSmall = number >= 0 && number < 1000 && Number.isInteger(number);
    this.fixed += isSmall ? 1 + Number(number > 9) + Number(number > 99) : String(number).length;
  }

  addJson(value: unknown): void {
    this.fixed += jsonBytes(value);
  }
}

/** Checks a value and its byte budget. Strings are read only if the budget would not hold them at their worst. */
export function checkWithin(budget: number, check: Check, value: unknown): Violation | undefined {
  const bound = new JsonSize();
  const violation = check(value, bound);
  if (violation || bound.bytes <= budget) return violation;
  return exactBytes(check, value) <= budget ? undefined : overBudget(budget);
}

/** The true size of a value that passes `check`. */
export function exactBytes(check: Check, value: unknown): number {
  const size = new JsonSize("exact");
  check(value, size);
  return size.bytes;
}

/** What escaping adds to each byte of UTF-8. */
const ESCAPE_COST = Uint8Array.from({ length: 256 }, (_, byte) =>
  byte < 0x80 ? JSON.stringify(String.fromCharCode(byte)).length - 3 : 0,
);

function escapedBytes(texts: string[]): number {
  // Spaces keep half a surrogate pair at the end of one string from joining the next.
  const joined = texts.join(" ");
  const spaces = Math.max(0, texts.length - 1);
  if (!joined.isWellFormed()) return jsonBytes(joined) - 2 - spaces;
  const utf8 = Buffer.from(joined);
  let bytes = utf8.length - spaces;
  for (let index = 0; index < utf8.length; index++) bytes += ESCAPE_COST[utf8[index] as number] as number;
  return bytes;
}
