import { ceilings } from "../../../generated/word-index/ceilings.js";
import { ceilings as workspaceCeilings } from "../../../generated/workspace/ceilings.js";
import { systemPath } from "../../../runtime/system/path-list.js";
import { decodeText } from "../../../runtime/text/decode.js";
import { type ClassifiedLine, classifyLine } from "../line-kind.js";
import { type Outline, outlineOf } from "../outline/outline.js";
import { readBytes } from "../read-text.js";
import type { Entry, IndexedFiles } from "./indexed-files.js";
import { LineMatcher } from "../regex/line-matcher.js";
import { parseRegex } from "../regex/regex-syntax.js";
import { matchesCase, requiredText } from "../regex/required-text.js";
import type { Outlines } from "./outlines.js";
import { inParts } from "./parts.js";
import type { FileLines, IndexPattern, PatternAnswer } from "./protocol.js";
import { type Passage, readBlocks } from "./read-blocks.js";
import type { Block } from "./words/blocks.js";
import { candidateBlocks } from "./words/candidate-blocks.js";

const SPACE = /\s/;

/** One call's search of the index. What it cannot match exactly and in time, it names for the host to search. */
export class Searcher {
  readonly matchedPaths: string[] = [];
  readonly #files: IndexedFiles;
  readonly #outlines: Outlines;
  readonly #isWanted: (path: string) => boolean;
  readonly #nameOf: (path: string) => string;
  readonly #deadline = performance.now() + ceilings.matchMs;
  /** The stale files that have been read. One that is binary has no text, and one that failed is missing. */
  readonly #changed = new Map<Entry, { text: string; outline?: Outline | undefined }>();
  #textLeft: number = ceilings.matchedText;

  /** `nameOf` gives a path as the answer has it. */
  constructor(
    files: IndexedFiles,
    outlines: Outlines,
    isWanted: (path: string) => boolean,
    nameOf: (path: string) => string,
  ) {
    this.#nameOf = nameOf;
    this.#files = files;
    this.#outlines = outlines;
    this.#isWanted = isWanted;
    for (const entry of files.stale) {
      if (!isWanted(entry.path)) continue;
      const { content, reason } = readBytes(systemPath(files.root, entry.path), ceilings.rankedFileBytes);
      if (content || reason === "binary") this.#changed.set(entry, { text: content ? decodeText(content) : "" });
    }
  }

  /** Undefined if the pattern holds no word, or has syntax that is not read here. */
  search({ source, wholeWords, needsUtf8 }: IndexPattern): PatternAnswer | undefined {
    const node = parseRegex(source, wholeWords);
    const blocks = node && candidateBlocks(this.#files.words, requiredText(node), matchesCase(node));
    if (!blocks) return undefined;
    const matcher = LineMatcher.for(node);

    const matched: [Entry, ClassifiedLine[]][] = [];
    const left: string[] = [];
    for (const [entry, ownBlocks] of this.#candidates(blocks, needsUtf8)) {
      if (!this.#isWanted(entry.path)) continue;
      const passages = matcher && this.#textLeft > 0 ? this.#read(entry, ownBlocks, needsUtf8) : undefined;
      const lines = matcher && passages && this.#match(matcher, passages);
      if (!lines) left.push(this.#nameOf(entry.path));
      else if (lines.length > 0) matched.push([entry, lines]);
    }
    if (matched.reduce((count, [, lines]) => count + lines.length, 0) <= ceilings.classifiedLines) {
      for (const [entry, lines] of matched) this.#classify(entry, lines);
    }
    const named = matched.map(([{ path }, lines]): FileLines => [this.#nameOf(path), lines]);
    for (const [path] of named) this.matchedPaths.push(path);
    return { matched: inParts(named), left, isValid: matcher !== undefined };
  }

  /** The files that could match, with the blocks to read if those are enough. */
  #candidates(blockIds: Set<number>, needsUtf8: boolean): Map<Entry, Block[] | undefined> {
    const { words, irregular, stale } = this.#files;
    const candidates = new Map<Entry, Block[] | undefined>();
    for (const id of Int32Array.from(blockIds).sort()) {
      const file = words.blocks.fileOf(id);
      if (file === undefined) continue;
      const entry = this.#files.withId(file);
      if (!candidates.has(entry)) candidates.set(entry, entry.encoding === "utf16" ? undefined : []);
      candidates.get(entry)?.push(words.blocks.get(id));
    }
    for (const entry of irregular) if (entry.unread || needsUtf8) candidates.set(entry, undefined);
    for (const entry of stale) candidates.set(entry, undefined);
    return candidates;
  }

  #read(entry: Entry, blocks: Block[] | undefined, needsUtf8: boolean): Passage[] | undefined {
    if (blocks) return performance.now() < this.#deadline ? readBlocks(this.#files, entry, blocks) : undefined;
    const text = this.#changed.get(entry)?.text;
    return text === undefined || (needsUtf8 && text.includes("\ufffd")) ? undefined : [{ text, line: 1 }];
  }

  #match(matcher: LineMatcher, passages: readonly Passage[]): ClassifiedLine[] | undefined {
    const lines: ClassifiedLine[] = [];
    for (const { text, line } of passages) {
      const found = matcher.match(text, line, this.#deadline);
      if (!found || found.some(({ text }) => text.length > workspaceCeilings.inProcessBytes)) return undefined;
      for (const match of found) {
        const kept = shorten(match);
        lines.push(kept);
        this.#textLeft -= kept.text.length;
      }
    }
    return lines;
  }

  #classify(entry: Entry, lines: ClassifiedLine[]): void {
    const changed = this.#changed.get(entry);
    const outline = changed ? (changed.outline ??= outlineOf(entry.path, changed.text)) : this.#outlines.get(entry);
    if (!outline) return;
    for (const line of lines) {
      const { number, text, start, end, skipped = 0 } = line;
      const place = { line: number, start: skipped + start, end: skipped + end, matched: text.slice(start, end) };
      line.role = classifyLine(outline, place);
    }
  }
}

/** Keeps what is near the match. It never cuts at a space, which an excerpt would take for an indent. */
function shorten(line: ClassifiedLine): ClassifiedLine {
  const { number, text, start, end } = line;
  if (text.length <= ceilings.lineMargin * 2) return line;
  let [from, to] = [Math.max(0, start - ceilings.lineMargin), end + ceilings.lineMargin];
  while (from > 0 && SPACE.test(text.charAt(from))) from--;
  while (SPACE.test(text.charAt(to - 1))) to++;
  const offset = Buffer.byteLength(text.slice(0, start));
  return { number, text: text.slice(from, to), start: start - from, end: end - from, offset, skipped: from };
}
