/** Below this, no character takes more than one column. Above it, none takes more than two. */
const NARROW_BELOW = "\u0590";

/**
 * Breaks plain text into rows of at most `width` columns, at spaces where it can.
 * Pi stops at a row that is too wide by its own measure, which a compiled extension cannot import. So this overestimates.
 */
export function wrap(text: string, width: number): string[] {
  return text
    .replaceAll("\t", "  ")
    .split("\n")
    .flatMap((line) => wrapLine(line, width));
}

function wrapLine(line: string, width: number): string[] {
  const rows: string[] = [];
  let row = "";
  let columns = 0;
  for (const character of line) {
    while (row && columns + columnsOf(character) > width) {
      const end = row.lastIndexOf(" ") + 1 || row.length;
      rows.push(row.slice(0, end));
      row = row.slice(end);
      columns = columnsOf(row);
    }
    row += character;
    columns += columnsOf(character);
  }
  return [...rows, row];
}

function columnsOf(text: string): number {
  let columns = 0;
  for (const character of text) columns += character < NARROW_BELOW ? 1 : 2;
  return columns;
}
