import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import type { Block } from "./blocks.js";
import type { Hit, Passage } from "./passages.js";

/** A block of a page, with what it holds of the query. */
export interface Piece extends Block {
  passage: Passage;
  score: number;
  lines: string[];
  /** The index of the line that holds most of the query. */
  bestLine: number;
  bestLineScore: number;
}

export const GAP = "…";
const BARE_FENCE = /^\s*(?:`+|~+)\s*$/;
const CODE_GAP = "// …";
/** A comment may say what the code does, but a statement is what was asked for. */
const NO_STATEMENT = /^\s*(?:\/[/*]|\*|using [\w.]+;|(?:public )?class |Debug\.Log)/;
const NO_CODE = /^\s*(?:$|\/\/|```|~~~|using [\w.]+;)/;
const NO_STATEMENT_WEIGHT = 0.25;
/** What a line of code gains by using the symbol that its page describes. */
const USES_SYMBOL = 10;

/** `symbolName` is the short name of the symbol that the passage describes, if any. */
export function pieceOf(passage: Passage, block: Block, symbolName?: string): Piece {
  const lines = passage.text.slice(block.start, block.end).split("\n");
  const { hits } = passage;
  const inBlock = new Map<number, number>();
  let [next, end, bestLine, bestLineScore] = [firstHitFrom(hits, block.start), block.start, 0, 0];
  for (const [index, line] of lines.entries()) {
    const inLine = new Map<number, number>();
    end += line.length + 1;
    for (let hit = hits[next]; hit && hit.start < end; hit = hits[++next]) {
      for (const weights of [inLine, inBlock])
        weights.set(hit.concept, Math.max(hit.weight, weights.get(hit.concept) ?? 0));
    }
    let score = sumOf(inLine) + (block.closing && symbolName && line.includes(symbolName) ? USES_SYMBOL : 0);
    if (score > 0 && block.closing && NO_STATEMENT.test(line)) score *= NO_STATEMENT_WEIGHT;
    if (score > bestLineScore) [bestLine, bestLineScore] = [index, score];
  }
  return { ...block, passage, score: sumOf(inBlock), lines, bestLine, bestLineScore };
}

/** By bisection, since a long section has many blocks and many hits. */
function firstHitFrom(hits: Hit[], start: number): number {
  let [low, high] = [0, hits.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((hits[middle] as Hit).start < start) low = middle + 1;
    else high = middle;
  }
  return low;
}

function sumOf(weights: Map<number, number>): number {
  let sum = 0;
  for (const weight of weights.values()) sum += weight;
  return sum;
}

/** The piece, or as many of its lines as fit around its best. Code keeps both its fences, and a table its header. */
export function textWithin({ lines, bestLine, closing, start, end }: Piece, room: number): string {
  const isCode = closing !== undefined;
  const head = lines.slice(0, isCode ? 1 : lines.length > 2 && lines[0]?.startsWith("|") ? 2 : 0);
  const fence = isCode ? [closing] : [];
  const isClosed =
    isCode &&
    lines.length > 1 &&
    lines.at(-1)?.trim().startsWith(closing.trim()) &&
    BARE_FENCE.test(lines.at(-1) ?? "");
  if (end - start <= room && (isClosed || !isCode)) return lines.join("\n");
  const inner = lines.slice(head.length, isClosed ? -1 : undefined);
  const frame = [...head, ...fence, ""].join("\n").length;
  const middle = Math.min(Math.max(0, bestLine - head.length), inner.length - 1);
  const body = linesWithin(inner, middle, room - frame, isCode ? CODE_GAP : GAP);
  return body && [...head, body, ...fence].join("\n");
}

/** The statements around the best of a code block, without its fences, its comments and their common indent. */
export function codeWithin({ lines, bestLine }: Piece, room: number): string {
  const kept = lines.flatMap((line, index) => (index === bestLine || !NO_CODE.test(line) ? { line, index } : []));
  const middle = kept.findIndex(({ index }) => index === bestLine);
  const around = linesWithin(
    kept.map(({ line }) => line.trimEnd()),
    middle,
    room,
    "",
  )
    .split("\n")
    .filter(Boolean);
  const indent = Math.min(...around.map((line) => line.length - line.trimStart().length));
  return around.map((line) => line.slice(indent)).join("\n");
}

/** The lines around `lines[middle]` that fit in `room`, with `gap` for those left out before and after. */
function linesWithin(lines: string[], middle: number, room: number, gap: string): string {
  const most = Math.floor(room) - 2 * (gap.length + 1);
  const line = lines[middle] ?? "";
  if (line.length > most) return most > ceilings.snippet ? line.slice(0, most).toWellFormed() + GAP : "";
  let [first, last, length] = [middle, middle, line.length];
  const fits = (index: number): boolean => length + (lines[index]?.length ?? most) + 1 <= most;
  for (let grown = true; grown; ) {
    grown = fits(last + 1) || fits(first - 1);
    if (fits(last + 1)) length += (lines[++last] as string).length + 1;
    if (fits(first - 1)) length += (lines[--first] as string).length + 1;
  }
  return [...(first > 0 ? [gap] : []), ...lines.slice(first, last + 1), ...(last < lines.length - 1 ? [gap] : [])].join(
    "\n",
  );
}
