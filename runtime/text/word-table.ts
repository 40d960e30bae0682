import { codeUnitsOf } from "./code-units.js";
import type { TermFilter } from "./term-filter.js";
import { withRoom } from "./typed-arrays.js";
import { findWordEdges } from "./words.js";

/** The words of a text, in order. The arrays are good until the next scan of any table. */
export interface Scan {
  count: number;
  ids: Int32Array;
  /** Where in the text each word starts. */
  starts: Int32Array;
}

const SPACE = 0x20;
/** A slot holds two hashes of a word, which stand for its spelling, and its id plus one. */
const SLOT = 4;

const scan: Scan = { count: 0, ids: new Int32Array(0), starts: new Int32Array(0) };

/** Numbers words in the order met, and makes no string for any of them. */
export class WordTable {
  /** Open addressing, at most half full. */
  #slots = new Int32Array(1024 * SLOT);
  /** Every word, followed by a space. Word `w` starts at `#offsets[w]`. */
  #spellings = new Uint16Array(8192);
  #spellingBytes = Buffer.from(this.#spellings.buffer);
  #offsets = new Int32Array(1024);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  get bytes(): number {
    return this.#slots.byteLength + this.#spellings.byteLength + this.#offsets.byteLength;
  }

  lengthOf(id: number): number {
    return (this.#offsets[id + 1] as number) - (this.#offsets[id] as number) - 1;
  }

  unitOf(id: number, index: number): number {
    return this.#spellings[(this.#offsets[id] as number) + index] as number;
  }

  /** The words from `first` up to `end`, with spaces between them. */
  spell(first: number, end = first + 1): string {
    const from = this.#offsets[first] as number;
    return this.#spellingBytes.toString("utf16le", from * 2, (this.#offsets[end] as number) * 2 - 2);
  }

  /** False if no term of the filter can be among the word's. */
  passes(id: number, filter: TermFilter): boolean {
    return filter.mayMatch(this.#spellings, this.#offsets[id] as number, (this.#offsets[id + 1] as number) - 1);
  }

  scan(text: string): Scan {
    const units = codeUnitsOf(text);
    scan.ids = withRoom(scan.ids, (text.length + 1) >> 1);
    scan.starts = withRoom(scan.starts, text.length + 1);
    scan.count = findWordEdges(units, text.length, scan.starts);
    this.#number(units, scan.count, scan.ids, scan.starts);
    return scan;
  }

  /** The id of the last word of `text`, or -1 if it has none. */
  lastWordOf(text: string): number {
    const { count, ids } = this.scan(text);
    return count === 0 ? -1 : (ids[count - 1] as number);
  }

  /** Leaves only the starts in `edges`. */
  #number(text: Uint16Array, count: number, ids: Int32Array, edges: Int32Array): void {
    for (let place = 0; place < count; place++) {
      const start = edges[place * 2] as number;
      const end = edges[place * 2 + 1] as number;
      let first = 0x1b873593;
      let second = 0;
      for (let index = start; index < end; index++) {
        const unit = text[index] as number;
        first = Math.imul(first ^ unit, 0x01000193);
        second = (Math.imul(second, 0x5bd1e995) + unit) | 0;
      }
      const slots = this.#slots;
      const slot = slotOf(slots, first, second);
      ids[place] = (slots[slot + 2] || this.#add(slot, first, second, text, start, end)) - 1;
      edges[place] = start;
    }
  }

  #add(slot: number, first: number, second: number, text: Uint16Array, start: number, end: number): number {
    let offset = this.#offsets[this.#size++] as number;
    const spellings = withRoom(this.#spellings, offset + end - start + 1);
    if (spellings !== this.#spellings) this.#spellingBytes = Buffer.from((this.#spellings = spellings).buffer);
    for (let index = start; index < end; index++) spellings[offset++] = text[index] as number;
    spellings[offset] = SPACE;
    this.#offsets = withRoom(this.#offsets, this.#size + 1);
    this.#offsets[this.#size] = offset + 1;

    fill(this.#slots, slot, first, second, this.#size);
    if (this.#size * SLOT * 2 > this.#slots.length) this.#slots = doubled(this.#slots);
    return this.#size;
  }
}

/** The slot that holds these hashes, or else the free one where they belong. */
function slotOf(slots: Int32Array, first: number, second: number): number {
  const mask = slots.length - 1;
  let slot = Math.imul(first ^ (first >>> 15), SLOT) & mask;
  while ((slots[slot] !== first || slots[slot + 1] !== second) && slots[slot + 2] !== 0) slot = (slot + SLOT) & mask;
  return slot;
}

function fill(slots: Int32Array, slot: number, first: number, second: number, value: number): void {
  slots[slot] = first;
  slots[slot + 1] = second;
  slots[slot + 2] = value;
}

function doubled(old: Int32Array): Int32Array<ArrayBuffer> {
  const slots = new Int32Array(old.length * 2);
  for (let from = 0; from < old.length; from += SLOT) {
    const first = old[from] as number;
    const second = old[from + 1] as number;
    const value = old[from + 2] as number;
    if (value !== 0) fill(slots, slotOf(slots, first, second), first, second, value);
  }
  return slots;
}
