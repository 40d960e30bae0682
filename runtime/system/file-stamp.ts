import type { Stats } from "node:fs";

/** Twice the longest tick of a file system that keeps fractions of a second, and of one that does not. */
const TICK_MS = { fine: 40, coarse: 4000 };

/** Changes when a file is written or replaced, even if its size and modification time are put back. */
export function stampOf({ ino, size, mtimeMs, ctimeMs }: Stats): string {
  // A template would keep each piece as a string of its own, at four times the memory.
  return [ino, size, mtimeMs, ctimeMs].join(" ");
}

/** Whether a file was last written so long before `readAt` that any later write must change its stamp. */
export function isSettled({ mtimeMs, ctimeMs }: Stats, readAt: number): boolean {
  return readAt - Math.max(mtimeMs, ctimeMs) > (ctimeMs % 1000 === 0 ? TICK_MS.coarse : TICK_MS.fine);
}
