import type { MatchedLine } from "../../ripgrep/stream.js";

export interface LineExcerpt {
  line: number;
  /** From 1, in bytes. */
  column: number;
  text: string;
  /** The start of the line was left out. The bounder cuts the end. */
  textTruncated: true | undefined;
}

/** Chooses the part of a line to show, so that the match is in the first `length` units of it. */
export function excerptOf({ number, text, start, offset }: MatchedLine, length: number): LineExcerpt {
  const column = (offset ?? Buffer.byteLength(text.slice(0, start))) + 1;
  const whole = text.trim();
  const indent = text.length - text.trimStart().length;
  // A third of the room goes before the match, or more where little follows it.
  const from = Math.min(start - indent - Math.floor(length / 3), whole.length - length + 1);
  const isCut = from > 1;
  const kept = length + 2; // Enough for the bounder to see that there is more.
  const window = isCut ? `…${whole.slice(from, from + kept).replace(/^[\udc00-\udfff]/, "")}` : whole.slice(0, kept);
  return { line: number, column, text: detached(window), textTruncated: isCut || undefined };
}

/** A slice keeps the whole file's text in memory. Joining it to another string and cutting that makes a copy. */
export function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}
