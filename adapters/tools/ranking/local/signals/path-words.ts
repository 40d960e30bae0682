import type { Matches, MatchingFile } from "../matches.js";
import { emptySignals, relativeToBest, type Signals } from "../model.js";

/** A term in more paths than this, such as `test` or `js`, tells no file from the others. */
const COMMON = 1000;

/** How much of the task each file's name and folders hold, and how much of the name the task holds. */
export function pathWordSignals({ terms, files, rowOf }: Matches, textAll: Float32Array): Signals {
  const { nameCovered, nameInTitle, rareName, folder } = emptySignals(
    ["nameCovered", "nameInTitle", "rareName", "folder"],
    files.length,
  );
  for (const { term, inPath, title, all } of terms) {
    // The index may hold more files than the scope, and those must not count.
    const rows: number[] = [];
    for (const id of inPath) if ((rowOf[id] as number) >= 0 && rows.push(rowOf[id] as number) > COMMON) break;
    if (rows.length > COMMON) continue;
    const rarity = Math.log(1 + files.length / rows.length) / Math.log(1 + files.length);
    for (const row of rows) {
      const { name, nameParts, folderTerms } = (files[row] as MatchingFile).facts.words;
      const isPart = nameParts.includes(term);
      if (isPart) (nameCovered[row] as number) += 1 / nameParts.length;
      if (isPart || name === term) (rareName[row] as number) += rarity * Math.sqrt(all);
      if (name === term && title > 0) nameInTitle[row] = rarity;
      if (folderTerms.includes(term)) (folder[row] as number) += rarity * all;
    }
  }
  return {
    nameCovered,
    nameInTitle,
    rareName: relativeToBest(rareName, 3),
    folder: relativeToBest(folder),
    // A name and a text that both match say less than the sum of the two, so this has a negative weight.
    nameAndText: nameCovered.map((covered, row) => covered * (textAll[row] as number)),
  };
}
