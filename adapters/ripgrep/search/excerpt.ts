import type { MatchedLine } from "../stream.js";

export interface Match {
  line: number;
  /** From 1, in bytes. */
  column: number;
  text: string;
  /** The start of the line was left out. The bounder cuts the end. */
  textTruncated: true | undefined;
}

/** The most bytes that one UTF-16 unit takes in UTF-8. */
const UNIT_BYTES = 3;

/** Chooses the part of a line to show, so that the match at `offset` is in the first `length` units of it. */
export function toMatch(line: MatchedLine, offset: number, length: number): Match {
  const place = { line: line.number, column: offset + 1 };
  const whole = line.text.trim();
  // A trimmed string keeps the one it came from alive, which matters only if that one is long.
  if (whole.length <= length && line.text.length <= length * UNIT_BYTES) {
    return { ...place, text: whole, textTruncated: undefined };
  }

  const bytes = line.bytes ?? Buffer.from(line.text);
  const before = bytes.toString("utf8", 0, offset).trimStart();
  const rest = bytes.toString("utf8", offset);
  const after = (before ? rest : rest.trimStart()).trimEnd();
  // Where little follows the match, more of what precedes it fits.
  const lead = Math.max(Math.floor(length / 3), length - after.length - 1);
  const isCut = before.length > lead + 1;
  const head = isCut ? `…${before.slice(-lead).replace(/^[\udc00-\udfff]/, "")}` : before;
  const text = structuredClone(head + after.slice(0, length + 2));
  return { ...place, text: after ? text : text.trimEnd(), textTruncated: isCut || undefined };
}
