import { ceilings } from "../../../../generated/word-index/ceilings.js";
import { withRoom } from "../../../../runtime/text/typed-arrays.js";
import { isWordUnit } from "../../../../runtime/text/words.js";
import { Blocks } from "./blocks.js";
import { Lexicon } from "./lexicon.js";
import { Postings } from "./postings.js";
import { TermWords } from "./term-words.js";

/** A posting is a block's number, and below it how often the block has the word. A higher count takes several. */
export const COUNT_BITS = 8;
export const MAX_COUNT = 2 ** COUNT_BITS - 1;
const LINE_FEED = 0x0a;
/** A long line is scanned in pieces, since the scanner keeps buffers of eight times its longest text. */
const SCAN_BYTES = 65536;
/** Less than this is not worth a compaction. */
const LEAST_GARBAGE = 20_000;

/** Maps each word to the blocks that hold it. Files are numbered by the caller, and nothing is read here. */
export class WordIndex {
  lexicon = new Lexicon();
  terms = new TermWords(this.lexicon.words);
  blocks = new Blocks();
  inBodies = new Postings();
  /** A file's path counts as its first block, which has no bytes. */
  inPaths = new Postings();

  #firstBlocks = new Int32Array(1024);
  /** For each file, its postings and blocks together. 0 if it is not here. */
  #sizes = new Int32Array(1024);
  #live = 0;
  #garbage = 0;
  /** How often each word has come in the block being added, and which words have. */
  #counts = new Int32Array(1024);
  #met = new Int32Array(1024);
  #metCount = 0;

  get bytes(): number {
    return this.lexicon.bytes + this.terms.bytes + this.blocks.bytes + this.inBodies.bytes + this.inPaths.bytes;
  }

  /** Replaces what was held for `file`. `body` is UTF-8. */
  set(file: number, path: string, body?: Buffer): void {
    this.remove(file);
    this.#firstBlocks = withRoom(this.#firstBlocks, file + 1);
    this.#firstBlocks[file] = this.blocks.add({ file, start: 0, end: 0, line: 0 });
    this.#count(path);
    let size = this.#post(this.inPaths);

    for (let start = 0, line = 1; body && start < body.length; ) {
      const lineFeed =
        start + ceilings.blockBytes < body.length ? body.indexOf(LINE_FEED, start + ceilings.blockBytes) : -1;
      const end = lineFeed + 1 || body.length;
      this.blocks.add({ file, start, end, line });
      line += this.#countBytes(body, start, end);
      size += this.#post(this.inBodies);
      start = end;
    }
    this.#sizes = withRoom(this.#sizes, file + 1);
    this.#sizes[file] = size;
    this.#live += size;
  }

  /** The file's postings stay, and lead nowhere, until they are a third of all. */
  remove(file: number): void {
    const size = this.#sizes[file];
    if (!size) return;
    this.blocks.removeFrom(this.#firstBlocks[file] as number);
    this.#sizes[file] = 0;
    this.#live -= size;
    this.#garbage += size;
  }

  get needsCompaction(): boolean {
    return this.#garbage > Math.max(LEAST_GARBAGE, this.#live / 2);
  }

  /** Frees the blocks and postings of removed files, and the words that only they had. */
  compact(): void {
    const { lexicon, blocks, inBodies, inPaths } = this;
    this.lexicon = new Lexicon();
    this.terms = new TermWords(this.lexicon.words);
    this.blocks = new Blocks();
    this.inBodies = new Postings();
    this.inPaths = new Postings();
    const newIds = new Int32Array(blocks.count).fill(-1);
    for (let id = 0; id < blocks.count; id++) {
      const file = blocks.fileOf(id);
      if (file === undefined) continue;
      newIds[id] = this.blocks.add(blocks.get(id));
      if (this.#firstBlocks[file] === id) this.#firstBlocks[file] = newIds[id] as number;
    }
    for (let word = 0; word < lexicon.words.size; word++) {
      let newWord: number | undefined;
      const copy = (from: Postings, to: Postings): void => {
        for (const posting of from.get(word)) {
          const block = newIds[posting >>> COUNT_BITS] as number;
          if (block === -1) continue;
          newWord ??= this.lexicon.words.scan(lexicon.words.spell(word)).ids[0] as number;
          to.add(newWord, (block << COUNT_BITS) | (posting & MAX_COUNT));
        }
      };
      copy(inBodies, this.inBodies);
      copy(inPaths, this.inPaths);
    }
    this.#garbage = 0;
  }

  /** Returns the number of line feeds, unless the bytes end the body. */
  #countBytes(body: Buffer, from: number, to: number): number {
    let lines = 0;
    for (let start = from; start < to; ) {
      let end = Math.min(start + SCAN_BYTES, to);
      while (end < to && ((body[end] as number) > 0x7f || isWordUnit(body[end] as number))) end++;
      const text = body.toString("utf8", start, end);
      this.#count(text);
      if (to < body.length) for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) lines++;
      start = end;
    }
    return lines;
  }

  #count(text: string): void {
    const { count, ids } = this.lexicon.words.scan(text);
    const counts = (this.#counts = withRoom(this.#counts, this.lexicon.words.size));
    const met = (this.#met = withRoom(this.#met, this.#metCount + count));
    let metCount = this.#metCount;
    for (let place = 0; place < count; place++) {
      const word = ids[place] as number;
      if ((counts[word] as number)++ === 0) met[metCount++] = word;
    }
    this.#metCount = metCount;
  }

  /** Posts what was counted under the newest block. Returns the size of that block and its postings. */
  #post(postings: Postings): number {
    const block = (this.blocks.count - 1) << COUNT_BITS;
    const words = this.#metCount;
    for (let index = 0; index < words; index++) {
      const word = this.#met[index] as number;
      for (let left = this.#counts[word] as number; left > 0; left -= MAX_COUNT) {
        postings.add(word, block | Math.min(left, MAX_COUNT));
      }
      this.#counts[word] = 0;
    }
    this.#metCount = 0;
    return words + 1;
  }
}
