import { withRoom } from "../typed-arrays.js";

const EMPTY = -1;
const SLOT = 4;

/** Numbers words in the order met. A word is looked up where it stands in its text, so no string is made for it. */
export class WordTable {
  /** Open addressing. Each slot holds a word's id, its hash, and where in `#units` it starts and ends. */
  #slots = new Int32Array(1024 * SLOT).fill(EMPTY);
  #units = new Uint16Array(8192);
  #unitCount = 0;
  #size = 0;

  /** The id of `text.slice(start, end)`. A new word gets the next one. */
  intern(text: string, start: number, end: number, hash: number): number {
    const slots = this.#slots;
    const units = this.#units;
    const mask = slots.length - 1;
    for (let slot = firstSlot(hash, mask); ; slot = (slot + SLOT) & mask) {
      const id = slots[slot] as number;
      if (id === EMPTY) return this.#add(slot, text, start, end, hash);
      let unit = slots[slot + 2] as number;
      if (slots[slot + 1] !== hash || (slots[slot + 3] as number) - unit !== end - start) continue;
      let index = start;
      while (index < end && units[unit++] === text.charCodeAt(index)) index++;
      if (index === end) return id;
    }
  }

  #add(slot: number, text: string, start: number, end: number, hash: number): number {
    const units = (this.#units = withRoom(this.#units, this.#unitCount + end - start));
    const slots = this.#slots;
    slots[slot] = this.#size;
    slots[slot + 1] = hash;
    slots[slot + 2] = this.#unitCount;
    for (let index = start; index < end; index++) units[this.#unitCount++] = text.charCodeAt(index);
    slots[slot + 3] = this.#unitCount;
    if (++this.#size * SLOT * 2 > slots.length) this.#spread();
    return this.#size - 1;
  }

  #spread(): void {
    const old = this.#slots;
    const slots = (this.#slots = new Int32Array(old.length * 2).fill(EMPTY));
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from] === EMPTY) continue;
      let slot = firstSlot(old[from + 1] as number, mask);
      while (slots[slot] !== EMPTY) slot = (slot + SLOT) & mask;
      for (let part = 0; part < SLOT; part++) slots[slot + part] = old[from + part] as number;
    }
  }
}

function firstSlot(hash: number, mask: number): number {
  return Math.imul(hash ^ (hash >>> 15), SLOT) & mask;
}
