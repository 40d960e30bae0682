import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Row } from "../../../../generated/ranking/types.js";
import { readablePath } from "../../../../runtime/system/path-list.js";
import { byPath, type FileSet, type TextFile } from "../listing/collection.js";
import { type Matches, type MatchingFile, type Term, withFacts } from "./matches.js";
import { bestRows, highest } from "./model.js";
import { spellingsOf } from "./task/terms.js";

/** By path, the hash that a file had in its latest row. */
export type Seen = Map<string, string | undefined>;

const TOP_RELEVANCE = 3;
/** A file that is e times less likely than the best loses about a quarter of its relevance. */
const SCORE_SCALE = 3;

/** The first `maxRows` rows: the matching files by their scores, the other text files, and those that were not read. */
export function toRows(fileSet: FileSet, matches: Matches, scores: Float64Array, maxRows: number, seen: Seen): Row[] {
  const best = highest(scores);
  // In thousandths, rounded up, so that only a file with no match has 0.
  const relevance = scores.map(
    (score) => Math.ceil(Math.exp((score - best) / SCORE_SCALE) * TOP_RELEVANCE * 1000) / 1000,
  );
  const fileAt = (row: number): TextFile => (matches.files[row] as MatchingFile).file;
  const kept = bestRows(relevance, maxRows, matches.byPath);
  const held = termsHeld(matches, kept);
  const rows = kept.map((row, index) => toRow(fileAt(row), relevance[row] as number, held[index] as Term[], seen));

  if (rows.length < maxRows) {
    for (const id of idsInPathOrder(fileSet.files)) {
      if (matches.rowOf[id] === -1 && rows.push(toRow(fileSet.files[id] as TextFile, 0, [], seen)) === maxRows) break;
    }
  }
  return rows.concat(fileSet.unread.slice(0, maxRows - rows.length).map((row) => ({ ...row })));
}

function toRow(file: TextFile, relevance: number, terms: Term[], seen: Seen): Row {
  const { path, hash } = file;
  const status = hash && seen.get(path) === hash ? "cached" : "scored";
  seen.set(path, hash);
  const { role } = withFacts(file).facts;
  const matched = spellingsOf(terms, ceilings.words);
  const row: Row = {
    path: readablePath(path),
    status,
    hash,
    relevance,
    role,
    uncertainty: { provenance: "local" },
    matched,
  };
  if (!hash) delete row.hash;
  return row;
}

/** For each of `rows`, the weightiest terms that the file holds. */
function termsHeld({ terms, files, rowOf }: Matches, rows: number[]): Term[][] {
  const held = rows.map((): Term[] => []);
  const byRow = Array<Term[] | undefined>(files.length);
  for (const [index, row] of rows.entries()) byRow[row] = held[index];
  for (const term of terms) {
    for (const ids of [term.ids, term.inPath]) {
      for (let at = 0; at < ids.length; at++) {
        const row = rowOf[ids[at] as number] as number;
        const list = row === -1 ? undefined : byRow[row];
        // Some of them will not be shown, since a longer one implies them.
        if (list && list.length < 2 * ceilings.words && list[list.length - 1] !== term) list.push(term);
      }
    }
  }
  return held;
}

const orders = new WeakMap<FileSet["files"], number[]>();

function idsInPathOrder(files: FileSet["files"]): number[] {
  const order =
    orders.get(files) ??
    [...files.keys()].filter((id) => files[id]).sort((a, b) => byPath(files[a] as TextFile, files[b] as TextFile));
  orders.set(files, order);
  return order;
}
