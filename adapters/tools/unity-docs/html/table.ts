import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { type Element, findAll, type Node } from "./tree.js";

export function rowsOf(table: Element): Element[] {
  return findAll(table, ({ tag }) => tag === "tr");
}

export function cellsOf(row: Element): Element[] {
  return findAll(row, ({ tag }) => tag === "td" || tag === "th");
}

export function markdownTable(table: Element, render: (cell: Element) => string): string {
  const rows = rowsOf(table).map(cellsOf);
  // The caption and, as a browser shows it, anything else that is in no cell.
  const above = render(without(new Set(rows.flat()), table));
  if (!rows.some((cells) => cells.length > 0)) return above;
  const grid = layOut(rows, (cell) => onOneLine(render(cell)));
  const width = grid.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  // Markdown has no table without a header.
  const header = (rows[0]?.[0]?.tag === "th" && grid.shift()) || [];
  const lines = [
    line(Array.from({ length: width }, (_, column) => header[column] ?? "")),
    `|${"---|".repeat(width)}`,
    ...grid.filter((cells) => cells.some(Boolean)).map(line),
  ].join("\n");
  return above ? `${above}\n\n${lines}` : lines;
}

function without(cells: Set<Node>, parent: Element): Element {
  const kept = parent.children.filter((child) => !cells.has(child));
  return { ...parent, children: kept.map((child) => (typeof child === "string" ? child : without(cells, child))) };
}

/** Puts each cell's text in its own column, with blanks where another cell spans. */
function layOut(rows: Element[][], render: (cell: Element) => string): string[][] {
  const takenUntilRow: number[] = [];
  return rows.map((cells, row) => {
    const texts: string[] = [];
    for (const cell of cells) {
      while (texts.length < ceilings.tableColumns && (takenUntilRow[texts.length] ?? 0) > row) texts.push("");
      const end = Math.min(texts.length + span(cell.attributes.colspan), ceilings.tableColumns);
      let text = render(cell);
      do {
        takenUntilRow[texts.length] = row + span(cell.attributes.rowspan);
        texts.push(text);
        text = "";
      } while (texts.length < end);
    }
    return texts;
  });
}

function span(attribute: string | undefined): number {
  return Number(attribute ?? 1) || 1;
}

function onOneLine(markdown: string): string {
  return markdown.replaceAll("|", "\\|").replaceAll("\n", markdown.includes("```") ? "<br>" : " ");
}

function line(cells: string[]): string {
  return `| ${cells.join(" | ")} |`;
}
