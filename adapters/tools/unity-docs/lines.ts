export type Line = string | false | 0 | null | undefined;

/** Joins the lines that have something to say. */
export function lines(...all: (Line | Line[])[]): string {
  return all.flat().filter(Boolean).join("\n");
}
