import { type CodeBlock, codeBlocksOf } from "../../../../generated/support/fences.js";

/** A paragraph, list, table or fenced code block of a section. */
export interface Block extends Pick<CodeBlock, "start" | "end"> {
  /** The fence that closes it, if it is code. */
  closing?: string;
}

const PARAGRAPH = /\S[^\n]*(?:\n(?![ \t]*$)[^\n]*)*/gm;

export function blocksOf(markdown: string): Block[] {
  const blocks: Block[] = [];
  let at = 0;
  for (const code of [...codeBlocksOf(markdown), undefined]) {
    for (const { 0: paragraph, index } of markdown.slice(at, code?.start).matchAll(PARAGRAPH)) {
      blocks.push({ start: at + index, end: at + index + paragraph.trimEnd().length });
    }
    if (code) blocks.push(code);
    at = code?.end ?? at;
  }
  return blocks;
}
