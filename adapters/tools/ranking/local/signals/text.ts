import { saturate } from "../../../../../runtime/text/bm25f.js";
import type { Matches } from "../matches.js";
import { relativeToBest, signalOf } from "../model.js";

/** BM25 of each file's text. For the whole task it saturates late and weighs length fully, which favours dense files. */
export function textSignals({
  terms,
  files,
  rowOf,
  averageBytes,
}: Matches): Record<"textTitle" | "textAll", Float32Array> {
  const lengths = signalOf(files, ({ file }) => file.bytes / (averageBytes || 1));
  const textTitle = new Float32Array(files.length);
  const textAll = new Float32Array(files.length);
  for (const { ids, counts, title, all } of terms) {
    for (let index = 0; index < ids.length; index++) {
      const row = rowOf[ids[index] as number] as number;
      if (row === -1) continue;
      const count = counts[index] as number;
      const length = lengths[row] as number;
      if (title > 0) (textTitle[row] as number) += title * saturate(count, 1.6 + 2.4 * length);
      (textAll[row] as number) += all * saturate(count, 0.5 + 8 * length);
    }
  }
  return { textTitle: relativeToBest(textTitle), textAll: relativeToBest(textAll) };
}
