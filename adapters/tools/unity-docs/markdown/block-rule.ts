import type { StateBlock } from "markdown-it";

/** The options of a rule whose block may begin without a blank line before it. */
export const INTERRUPTING = { alt: ["paragraph", "reference", "blockquote"] };

/** A line without its indentation, or the marks of the lists and quotations that it is in. */
export function lineAt(state: StateBlock, line: number): string {
  return state.src.slice(startOf(state, line), state.eMarks[line]);
}

export function startOf(state: StateBlock, line: number): number {
  return (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
}

/** In columns, from the block that holds the line. Negative if the line lies outside that block. */
export function indentOf(state: StateBlock, line: number): number {
  return (state.sCount[line] ?? 0) - state.blkIndent;
}

/** Like `lineAt`, but empty if the line is indented code, in which no rule may match. */
export function markupAt(state: StateBlock, line: number): string {
  return indentOf(state, line) < 4 ? lineAt(state, line) : "";
}

/** Adds an element that holds inline Markdown. */
export function pushInline(state: StateBlock, type: string, tag: string, content: string): void {
  state.push(`${type}_open`, tag, 1);
  Object.assign(state.push("inline", "", 0), { content, children: [] });
  state.push(`${type}_close`, tag, -1);
}
