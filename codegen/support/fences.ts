/** A fenced code block of Markdown, with its fences. */
export interface CodeBlock {
  start: number;
  end: number;
  /** Its first line, and the line that would close it. */
  opening: string;
  closing: string;
}

/** A fence ends at one of its own kind and length or longer, or else with the text. */
const FENCED = /^(([ \t]*(([`~])\4\4+))(?!\4)[^`\n]*)$[^]*?(?:\n[ \t]*\3\4*[ \t]*$|(?![^]))/gm;
const ELLIPSIS = "…";

export function codeBlocksOf(markdown: string): CodeBlock[] {
  if (!markdown.includes("```") && !markdown.includes("~~~")) return [];
  return Array.from(markdown.matchAll(FENCED), ({ 0: whole, 1: opening = "", 2: closing = "", index }) => ({
    start: index,
    end: index + whole.length,
    opening,
    closing,
  }));
}

/**
 * A piece of `markdown` from `start` on that stands by itself: it opens the code block that it starts in, closes the one
 * that it ends in, and ends in an ellipsis if more follows. `lengthIn` says how much of the text to give in some room.
 */
export function markdownPiece(
  markdown: string,
  start: number,
  room: number,
  lengthIn: (room: number) => number,
): { text: string; length: number } {
  const blocks = codeBlocksOf(markdown);
  const blockAt = (at: number): CodeBlock | undefined => blocks.find((block) => block.start < at && at < block.end);
  const reopened = blockAt(start);
  // A fence that would take most of the room is no help, and the piece must move on.
  const head = reopened && reopened.opening.length < room / 4 ? `${reopened.opening}\n` : "";
  if (head.length + markdown.length - start <= room) {
    return { text: head + markdown.slice(start), length: markdown.length - start };
  }
  const longest = blocks.reduce((most, { closing }) => Math.max(most, closing.length + 2), 0);
  const length = lengthIn(Math.max(1, room - head.length - longest - ELLIPSIS.length));
  const body = markdown.slice(start, start + length);
  const open = blockAt(start + length);
  const tail = open ? `${body.endsWith("\n") ? "" : "\n"}${open.closing}\n` : "";
  return { text: head + body + tail + ELLIPSIS, length };
}
