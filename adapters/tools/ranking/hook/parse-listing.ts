import { ceilings } from "../../../../generated/local-ranking/ceilings.js";

export type ListingTool = "find" | "ls" | "grep";

/** Whether a path, as the tool printed it, names something on disk. */
type Exists = (path: string) => boolean;

const NOTHING_FOUND = new Set(["No files found matching pattern", "(empty directory)", "No matches found"]);
/** What follows the path in a line of grep: `:12: ` for a match, `-12- ` for context. */
const LINE_NUMBER = /:\d+: |-\d+- /g;
/** How many of a listing's paths are looked for on disk, to tell it from prose. */
const SAMPLE = 5;

/**
 * The files that the output of Pi's find, ls or grep names, or nothing if that cannot be told. Pi's notice and whatever
 * other extensions added stand apart from the listing, as other paragraphs or blocks.
 */
export function filesInOutput(tool: ListingTool, blocks: readonly string[], exists: Exists): string[] | undefined {
  if (blocks.reduce((length, block) => length + block.length, 0) > ceilings.hookOutput) return undefined;
  for (const paragraph of blocks.flatMap((block) => block.split("\n\n"))) {
    if (NOTHING_FOUND.has(paragraph)) return [];
    const lines = paragraph.split("\n").filter(Boolean);
    if (!lines.every((line) => line.length <= ceilings.hookLine)) continue;
    const paths = tool === "grep" ? pathsOfMatches(lines, exists) : lines;
    if (paths && mostlyExist(paths, exists)) return paths.filter((path) => !path.endsWith("/"));
  }
  return undefined;
}

/** A file's name and a line's text may each hold what looks like a line number, so the disk decides between them. */
function pathsOfMatches(lines: string[], exists: Exists): string[] | undefined {
  const paths = new Set<string>();
  for (const line of lines) {
    const readings = [...line.matchAll(LINE_NUMBER)].slice(0, SAMPLE).map(({ index }) => line.slice(0, index));
    const real = readings.length > 1 ? readings.filter(exists) : readings;
    if (real.length > 1) return undefined;
    const path = real[0] ?? readings[0];
    if (path) paths.add(path);
  }
  return [...paths];
}

/** Not all need to: a file that has vanished since keeps its row. */
function mostlyExist(paths: string[], exists: Exists): boolean {
  const step = Math.ceil(paths.length / SAMPLE);
  const sample = paths.filter((_, index) => index % step === 0);
  return sample.length > 0 && sample.filter(exists).length * 2 >= sample.length;
}
