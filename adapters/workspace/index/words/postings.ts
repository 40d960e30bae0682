import { withRoom } from "../../../../runtime/text/typed-arrays.js";

/**
 * A growing list of numbers for each key, all in one array. A list has room for the next power of two. When it
 * outgrows that it moves, and the next list of its old size takes its place.
 */
export class Postings {
  /** Place 0 is never used, so that it can mean "none". */
  #values = new Uint32Array(1024);
  #used = 1;
  /** For each key, where its list starts and how long it is. */
  #lists = new Int32Array(1024);
  /** For each power of two, a free place of that size. It holds the next one. */
  readonly #free = new Int32Array(32);

  get bytes(): number {
    return this.#used * 4 + this.#lists.byteLength;
  }

  lengthOf(key: number): number {
    return this.#lists[key * 2 + 1] ?? 0;
  }

  /** In the order added. Good until the next `add`. */
  get(key: number): Uint32Array {
    const start = this.#lists[key * 2] ?? 0;
    return this.#values.subarray(start, start + this.lengthOf(key));
  }

  lastOf(key: number): number | undefined {
    const length = this.lengthOf(key);
    return length === 0 ? undefined : this.#values[(this.#lists[key * 2] as number) + length - 1];
  }

  add(key: number, value: number): void {
    const lists = (this.#lists = withRoom(this.#lists, key * 2 + 2));
    const length = lists[key * 2 + 1] as number;
    if ((length & (length - 1)) === 0) lists[key * 2] = this.#move(lists[key * 2] as number, length);
    this.#values[(lists[key * 2] as number) + length] = value;
    lists[key * 2 + 1] = length + 1;
  }

  #move(from: number, length: number): number {
    const power = 32 - Math.clz32(length);
    let to = this.#free[power] as number;
    if (to === 0) {
      to = this.#used;
      this.#used += 1 << power;
      this.#values = withRoom(this.#values, this.#used);
    } else this.#free[power] = this.#values[to] as number;
    if (length === 0) return to;

    const values = this.#values;
    for (let index = 0; index < length; index++) values[to + index] = values[from + index] as number;
    values[from] = this.#free[power - 1] as number;
    this.#free[power - 1] = from;
    return to;
  }
}
