import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import { ceilings as indexCeilings } from "../../../../generated/word-index/ceilings.js";
import { systemPath } from "../../../../runtime/system/path-list.js";
import { termsOfWord } from "../../../../runtime/text/terms.js";
import { WordTable } from "../../../../runtime/text/word-table.js";
import { type Definition, isCallable } from "../../../workspace/outline/definition.js";
import { type Outline, outlineOf } from "../../../workspace/outline/outline.js";
import { readSource } from "../../../workspace/read-text.js";
import type { TextFile } from "../listing/collection.js";

/** A file as the second stage reads it. */
export interface Document {
  /** The ids of its words, in the order written. */
  words: Int32Array;
  /** For each word, 1 if its line starts in a comment or a string, as a docstring's lines do. */
  isComment: Uint8Array;
  /** In order, and none inside another's words. */
  blocks: Block[];
}

/** A definition that could be a span, with the words that are its own: those of a class end at its first member. */
export interface Block extends Pick<Definition, "name" | "owner" | "start" | "end"> {
  from: number;
  to: number;
  /** How many of those words are code. */
  codeWords: number;
  isCallable: boolean;
  /** The id of the last word of its name, and of its owner's; or -1. */
  nameWord: number;
  ownerWord: number;
}

/** What a block and the terms of a word take of the heap, roughly. */
const BYTES = { block: 200, terms: 150 };

/** Reads files for the second stage, and keeps each by its path and content. */
export class Documents {
  readonly words = new WordTable();
  readonly #terms = new Map<number, string[]>();
  readonly #known = new Map<string, Document>();
  readonly #root: string;
  #bytes = 0;

  constructor(root: string) {
    this.#root = root;
  }

  /** Words are shared between files, so memory comes back only when the whole cache is replaced. */
  get isFull(): boolean {
    return this.#bytes + this.words.bytes + this.#terms.size * BYTES.terms > ceilings.cacheBytes;
  }

  of({ path, hash }: TextFile): Document {
    const known = this.#known.get(`${hash} ${path}`);
    if (known) return known;
    const source = readSource(systemPath(this.#root, path), indexCeilings.rankedFileBytes);
    if ("reason" in source) return this.#parse(path, "");
    const document = this.#parse(path, source.text);
    // The file may have changed since its words were counted, and may change back.
    this.#known.set(`${source.hash} ${path}`, document);
    this.#bytes += document.words.byteLength + document.isComment.length + document.blocks.length * BYTES.block;
    return document;
  }

  termsOf(word: number): readonly string[] {
    let terms = this.#terms.get(word);
    if (!terms) this.#terms.set(word, (terms = termsOfWord(this.words.spell(word))));
    return terms;
  }

  #parse(path: string, text: string): Document {
    const outline = outlineOf(path, text);
    const definitions = outline?.definitions.filter(isBlock) ?? [];
    const { count, ids, starts } = this.words.scan(text);
    const words = ids.slice(0, count);
    const { firstWords, isComment } = readLines(text, starts.subarray(0, count), outline);
    const blocks = definitions.map((definition, index): Block => {
      const { name, owner, kind, start, end } = definition;
      const from = firstWords[start - 1] ?? count;
      const to = firstWords[Math.min(end, (definitions[index + 1]?.start ?? Infinity) - 1)] ?? count;
      let codeWords = 0;
      for (let word = from; word < to; word++) codeWords += 1 - (isComment[word] as number);
      const nameWord = this.words.lastWordOf(name);
      const ownerWord = owner ? this.words.lastWordOf(owner) : -1;
      return { name, owner, start, end, from, to, codeWords, isCallable: isCallable(kind), nameWord, ownerWord };
    });
    return { words, isComment, blocks };
  }
}

/** Whoever reads a function reads what is inside it, and whoever reads a type reads its fields. */
function isBlock({ kind, local }: Definition): boolean {
  return !local && kind !== "field" && kind !== "variant";
}

function readLines(
  text: string,
  wordStarts: Int32Array,
  outline: Outline | undefined,
): { firstWords: number[]; isComment: Uint8Array } {
  const firstWords: number[] = [];
  const isComment = new Uint8Array(wordStarts.length);
  for (let start = 0, word = 0; start < text.length; ) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    const first = word;
    const line = firstWords.push(first);
    while (word < wordStarts.length && (wordStarts[word] as number) < end) word++;
    const context = word > first && outline?.contextAt(line, (wordStarts[first] as number) - start);
    if (context === "comment" || context === "string") isComment.fill(1, first, word);
    start = end;
  }
  return { firstWords, isComment };
}
