import type { ListType, Operation, Path, Shape, TextType, Type } from "./model.js";
import { counterOf } from "./recursion.js";
import { jsonBytes, WORST_BYTES_PER_UNIT } from "./support/json-size.js";
import { isCut } from "./walk.js";

const LONGEST_NUMBER = "-0.0000012345678901234567".length;

/** The size of what cannot be there, as a shape past its depth. Sums keep it, and a maximum passes over it. */
const IMPOSSIBLE = -Infinity;

/** The most bytes that a DTO within its ceilings can take, and the most once all that may give way has done so. */
export function worstCase({ success, failure, shed }: Operation): { whole: number; afterShedding: number } {
  const largest = (measure: Measure, emptied: Path[]): number =>
    Math.max(measure.shape(success, emptied), measure.shape(failure, emptied));
  return { whole: largest(new Measure(false), []), afterShedding: largest(new Measure(true), shed) };
}

/** In each method, `emptied` holds the paths, from there, of lists that count as empty. */
class Measure {
  /** Each page holds one item, and each string that may be cut one character. */
  readonly #isShrunk: boolean;
  readonly #levels = new Map<string, number>();
  readonly #known = new Map<string, number>();

  constructor(isShrunk: boolean) {
    this.#isShrunk = isShrunk;
  }

  shape(shape: Shape, emptied: Path[]): number {
    const { name, depth } = shape;
    if (!depth) return this.#fields(shape, emptied);
    const counter = counterOf(shape);
    const level = this.#levels.get(counter) ?? 0;
    if (level === depth.max) return IMPOSSIBLE;
    this.#levels.set(counter, level + 1);
    // A shape that holds itself twice would otherwise be measured 2^depth times.
    const key = JSON.stringify([name, emptied, [...this.#levels]]);
    const bytes = this.#known.get(key) ?? this.#fields(shape, emptied);
    this.#known.set(key, bytes);
    this.#levels.set(counter, level);
    return bytes;
  }

  #fields({ fields }: Shape, emptied: Path[]): number {
    const sizes = fields.flatMap(({ name, type, optional }) => {
      const below = emptied.filter(([first]) => first === name).map((path) => path.slice(1));
      const bytes = jsonBytes(name) + 1 + this.#type(type, below);
      return optional && bytes === IMPOSSIBLE ? [] : bytes;
    });
    return bracketed(
      sizes.length,
      sizes.reduce((sum, size) => sum + size, 0),
    );
  }

  #type(type: Type, emptied: Path[]): number {
    if (type.nullable) return Math.max(jsonBytes(null), this.#type({ ...type, nullable: false }, emptied));
    switch (type.kind) {
      case "text":
        return this.#text(type);
      case "list":
        return isCut(type) && emptied.some((path) => path.length === 0) ? jsonBytes([]) : this.#list(type, emptied);
      case "map":
        return repeated(type.ceiling.max, type.min, textBytes(type.key.max) + 1 + this.#type(type.item, []));
      case "json":
        return type.ceiling.max;
      case "number":
        if (!type.integer || type.min === undefined || type.max === undefined) return LONGEST_NUMBER;
        return Math.max(jsonBytes(type.min), jsonBytes(type.max));
      case "boolean":
        return jsonBytes(false);
      case "enum":
        return Math.max(...type.values.map(({ value }) => jsonBytes(value)));
      case "const":
        return jsonBytes(type.value);
      case "union":
        return Math.max(...type.options.map((option) => this.#type(option, emptied)));
      case "shape":
        return this.shape(type.shape, emptied);
    }
  }

  #text({ policy, form, ceiling }: TextType): number {
    if (form?.isDate) return jsonBytes(form.example);
    return textBytes(this.#isShrunk && policy !== "exact" ? 1 : ceiling.max);
  }

  #list({ ceiling, min, item, page, pool, maxBytes }: ListType, emptied: Path[]): number {
    const length = this.#isShrunk && page ? 1 : ceiling.max;
    const unitsSaved = pool && !this.#isShrunk ? (length - 1) * pool.ceiling.max : 0;
    const bytes = repeated(length, min, this.#type(item, emptied)) - unitsSaved * WORST_BYTES_PER_UNIT;
    return Math.min(bytes, maxBytes?.max ?? bytes);
  }
}

const textBytes = (units: number): number => 2 + units * WORST_BYTES_PER_UNIT;

/** Two brackets, and a comma between members. */
const bracketed = (members: number, bytes: number): number => 2 + bytes + Math.max(0, members - 1);

const repeated = (most: number, fewest: number, bytes: number): number =>
  bytes === IMPOSSIBLE && fewest === 0 ? bracketed(0, 0) : bracketed(most, most * bytes);
