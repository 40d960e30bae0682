/** A fenced code block of Markdown, with its fences. */
export interface CodeBlock {
  start: number;
  end: number;
  /** Its first line, and the line that would close it. */
  opening: string;
  closing: string;
}

const FENCE_RUN = /```+|~~~+/g;
const ELLIPSIS = "…";

/** A block ends at a bare fence of its own kind and length or longer, or else with the text. */
export function codeBlocksOf(markdown: string): CodeBlock[] {
  const blocks: CodeBlock[] = [];
  let open: CodeBlock | undefined;
  let lineEnd = 0;
  if (!markdown.includes("```") && !markdown.includes("~~~")) return blocks;
  for (const { 0: fence, index } of markdown.matchAll(FENCE_RUN)) {
    if (index < lineEnd) continue;
    const start = markdown.lastIndexOf("\n", index) + 1;
    lineEnd = markdown.indexOf("\n", index);
    if (lineEnd < 0) lineEnd = markdown.length;
    const [indent, info] = [markdown.slice(start, index), markdown.slice(index + fence.length, lineEnd)];
    if (indent.trim() || info.includes("`")) continue;
    if (!open) {
      open = { start, end: markdown.length, opening: indent + fence + info, closing: indent + fence };
      blocks.push(open);
    } else if (!info.trim() && fence.startsWith(open.closing.trim())) {
      open.end = lineEnd;
      open = undefined;
    }
  }
  return blocks;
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
  const isShort = (fence: string): boolean => fence.length < room / 4;
  const head = reopened && isShort(reopened.opening) ? `${reopened.opening}\n` : "";
  if (head.length + markdown.length - start <= room) {
    return { text: head + markdown.slice(start), length: markdown.length - start };
  }
  const longest = blocks.reduce((most, { closing }) => Math.max(most, isShort(closing) ? closing.length + 2 : 0), 0);
  const length = lengthIn(Math.max(1, room - head.length - longest - ELLIPSIS.length));
  const body = markdown.slice(start, start + length);
  const open = blockAt(start + length);
  const tail = open && isShort(open.closing) ? `${body.endsWith("\n") ? "" : "\n"}${open.closing}\n` : "";
  return { text: head + body + tail + ELLIPSIS, length };
}
