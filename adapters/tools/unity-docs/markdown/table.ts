import type { MarkdownIt, StateBlock, StateCore } from "markdown-it";
import { indentOf, lineAt, markupAt, pushInline } from "./block-rule.js";

/** Any line of dashes and pipes, however its colons and spaces stand. */
const DELIMITER_ROW = /^(?=.*\|)(?=.*[-–—=])[-–—=:|+\s]+$/;
const PIPE = /\\\||\|/g;
const PIPE_OUTSIDE_CODE = /`[^`]+`|\\\||\|/g;

/** Tables as people write them. GitHub's rule drops cells beyond the header's, and is strict about the delimiter row. */
export function lenientTables(parser: MarkdownIt): void {
  parser.block.ruler.at("table", table, { alt: ["paragraph", "reference"] });
  parser.core.ruler.push("stray_rows", keepStrayRowsApart);
}

function table(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const delimiter = startLine + 1;
  if (delimiter >= endLine || indentOf(state, delimiter) < 0) return false;
  if (!DELIMITER_ROW.test(markupAt(state, delimiter))) return false;
  const header = markupAt(state, startLine);
  if (!header.includes("|") || /^(?:```|~~~|#{1,6}\s)/.test(header)) return false;
  if (silent) return true;

  const width = cellsOf(lineAt(state, delimiter), PIPE).length;
  const pushRow = (line: number, tag: string): void => {
    const row = lineAt(state, line);
    const cells = cellsOf(row, PIPE);
    state.push("tr_open", "tr", 1);
    // Cells too many are most often pipes that the author did not escape, as in `a || b`.
    for (const cell of cells.length > width ? cellsOf(row, PIPE_OUTSIDE_CODE) : cells)
      pushInline(state, tag, tag, cell);
    state.push("tr_close", "tr", -1);
  };
  const terminators = state.md.block.ruler.getRules("blockquote");
  const isRow = (line: number): boolean =>
    indentOf(state, line) >= 0 &&
    (lineAt(state, line).startsWith("|") ||
      (markupAt(state, line) !== "" && !terminators.some((rule) => rule(state, line, endLine, true))));

  state.push("table_open", "table", 1);
  pushRow(startLine, "th");
  let line = delimiter + 1;
  while (line < endLine && isRow(line)) pushRow(line++, "td");
  state.push("table_close", "table", -1);
  state.line = line;
  return true;
}

function cellsOf(line: string, separators: RegExp): string[] {
  const row = line.trim();
  const cells: string[] = [];
  let start = 0;
  for (const { 0: text, index } of row.matchAll(separators)) {
    if (text !== "|") continue;
    if (index > 0) cells.push(row.slice(start, index));
    start = index + 1;
  }
  if (start < row.length) cells.push(row.slice(start));
  return cells.map((cell) => cell.replaceAll("\\|", "|").trim());
}

/** Rows that have no header above them are a paragraph, whose lines would otherwise be joined. */
function keepStrayRowsApart({ tokens }: StateCore): void {
  for (const { content, children } of tokens) {
    if (!content.includes("|") || !/\n[ \t]*\||\|[ \t]*\n/.test(content)) continue;
    for (const child of children ?? []) if (child.type === "softbreak") child.type = "hardbreak";
  }
}
