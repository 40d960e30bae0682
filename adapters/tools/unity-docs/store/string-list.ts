/**
 * The lines of one text, each found by its number or by its spelling. A `Map` would hold an object for each line, and the
 * terms of forty docsets would add tens of megabytes to the heap.
 */
export class StringList {
  readonly #text: string;
  /** Line `n` is from `#starts[n]` up to the line end before `#starts[n + 1]`. */
  readonly #starts: Uint32Array;
  /** Open addressing, at most half full. A slot holds a line's number plus one. */
  #slots: Uint32Array | undefined;

  /** Each line of `text` ends in a line feed. */
  constructor(text: string) {
    const starts = [0];
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
    this.#text = text;
    this.#starts = new Uint32Array(starts);
  }

  at(index: number): string {
    return this.#text.slice(this.#starts[index], (this.#starts[index + 1] as number) - 1);
  }

  /** -1 if there is no such line. */
  indexOf(line: string): number {
    const slots = (this.#slots ??= this.#hashLines());
    const mask = slots.length - 1;
    for (let slot = hashOf(line, 0, line.length) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const index = (slots[slot] as number) - 1;
      const start = this.#starts[index] as number;
      if (this.#starts[index + 1] === start + line.length + 1 && this.#text.startsWith(line, start)) return index;
    }
    return -1;
  }

  #hashLines(): Uint32Array {
    const starts = this.#starts;
    const slots = new Uint32Array(2 ** Math.ceil(Math.log2(starts.length * 2)));
    const mask = slots.length - 1;
    for (let next = 1; next < starts.length; next++) {
      let slot = hashOf(this.#text, starts[next - 1] as number, (starts[next] as number) - 1) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = next;
    }
    return slots;
  }
}

/** FNV-1a, with its high bits folded into the low ones that choose a slot. */
function hashOf(text: string, start: number, end: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}
