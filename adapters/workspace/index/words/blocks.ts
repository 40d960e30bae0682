import { withRoom } from "../../../../runtime/text/typed-arrays.js";

/** Whole lines of a file: its bytes from `start` up to `end`, which begin with line `line`, counted from 1. */
export interface Block {
  file: number;
  start: number;
  end: number;
  line: number;
}

const FIELDS = 4;
const REMOVED = -1;

/** Numbers blocks in the order added. A number is never used again. */
export class Blocks {
  #fields = new Int32Array(1024 * FIELDS);
  #count = 0;

  get count(): number {
    return this.#count;
  }

  get bytes(): number {
    return this.#fields.byteLength;
  }

  add({ file, start, end, line }: Block): number {
    const at = this.#count * FIELDS;
    const fields = (this.#fields = withRoom(this.#fields, at + FIELDS));
    fields[at] = file;
    fields[at + 1] = start;
    fields[at + 2] = end;
    fields[at + 3] = line;
    return this.#count++;
  }

  get(id: number): Block {
    const [file, start, end, line] = this.#fields.subarray(id * FIELDS, (id + 1) * FIELDS);
    return { file, start, end, line } as Block;
  }

  /** Undefined once the block is removed. */
  fileOf(id: number): number | undefined {
    const file = this.#fields[id * FIELDS];
    return file === REMOVED ? undefined : file;
  }

  /** Removes block `first` and the later ones of its file. */
  removeFrom(first: number): void {
    const file = this.fileOf(first);
    for (let id = first; id < this.#count && this.fileOf(id) === file; id++) this.#fields[id * FIELDS] = REMOVED;
  }
}
