import type { Matches, MatchingFile } from "../matches.js";
import { highest, type Signals } from "../model.js";
import { inWords, type PathFacts } from "../path-facts.js";

/** A name alone is measured by other signals. With so many folders before it, the file is surely meant. */
const SURE_FOLDERS = 3;

/**
 * The title spells out the end of a file's path, as "core utils index" does, however common those words are.
 * The files with the most folders spelt out share the signal.
 */
export function speltPathSignals({ terms, files, rowOf }: Matches, title: string): Signals {
  const termsInPath = new Uint8Array(files.length);
  const rows: number[] = [];
  for (const term of terms) {
    for (const id of term.title > 0 ? term.inPath : []) {
      const row = rowOf[id] as number;
      if (row >= 0 && ++(termsInPath[row] as number) === 2) rows.push(row);
    }
  }
  const spelt = inWords(title);
  const folders = rows.map((row) => foldersSpelt((files[row] as MatchingFile).facts, spelt));
  const most = highest(folders);
  const best = rows.filter((_, index) => folders[index] === most);
  const speltPath = new Float32Array(files.length);
  for (const row of best) speltPath[row] = Math.min(1, most / SURE_FOLDERS) / Math.sqrt(best.length);
  return { speltPath };
}

/** How many of the folders above a file's name stand right before that name in the title. */
function foldersSpelt({ path, nameInWords }: PathFacts, title: string): number {
  if (!title.includes(nameInWords)) return 0;
  let words = nameInWords;
  let count = 0;
  for (const folder of path.split("/").reverse().slice(1)) {
    words = inWords(folder).trimEnd() + words;
    if (!title.includes(words)) break;
    count++;
  }
  return count;
}
