import type { MatchedLine } from "../../../ripgrep/stream.js";

export interface Match {
  line: number;
  /** From 1, in bytes. */
  column: number;
  text: string;
  /** The start of the line was left out. The bounder cuts the end. */
  textTruncated: true | undefined;
}

const encoder = new TextEncoder();

/** Chooses the part of a line to show, so that the match at byte `offset` is in the first `length` units of it. */
export function toMatch(line: MatchedLine, offset: number, length: number): Match {
  const place = { line: line.number, column: offset + 1 };
  if (line.text.length <= length) return { ...place, text: line.text.trim(), textTruncated: undefined };

  const whole = line.text.trim();
  const indent = line.text.length - line.text.trimStart().length;
  // A third of the room goes before the match, or more where little follows it.
  const start = Math.min(unitsBefore(line, offset) - indent - Math.floor(length / 3), whole.length - length + 1);
  const isCut = start > 1;
  const kept = length + 2; // Enough for the bounder to see that there is more.
  const window = isCut ? `…${whole.slice(start, start + kept).replace(/^[\udc00-\udfff]/, "")}` : whole.slice(0, kept);
  // A copy, since a slice would keep a line of megabytes alive.
  return { ...place, text: structuredClone(window), textTruncated: isCut || undefined };
}

function unitsBefore({ text, bytes }: MatchedLine, offset: number): number {
  if (bytes) return bytes.toString("utf8", 0, offset).length;
  return encoder.encodeInto(text, Buffer.allocUnsafe(Math.min(offset, Buffer.byteLength(text)))).read;
}
