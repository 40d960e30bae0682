import type { Ranking, Row } from "../../../../generated/ranking/types.js";
import { printable } from "../../../../runtime/text/printable.js";
import { counted } from "../../../../runtime/text/wording.js";

const WORDS_SHOWN = 4;
/** Anything less would be printed as 0.0. */
const LEAST_SHOWN = 0.05;

/** A ranking for a model to read: its best `rowCount` rows, what it lacks, and where the rest is. */
export function describeRanking(ranking: Ranking, rowCount: number): string {
  const shown = ranking.rows.filter((row) => isTelling(row, ranking)).slice(0, rowCount);
  const reasonsDiffer = Object.keys(ranking.unscoredBy).length > 1;
  const rows = shown.map((row) => describeRow(row, reasonsDiffer));
  return printable([headline(ranking), ...rows, ...describeGaps(ranking, shown.length)].join("\n"));
}

/** What a reader of the best `shown` rows does not see, a sentence a line. */
export function describeGaps(ranking: Ranking, shown: number): string[] {
  const { total, beyondCap, listingComplete, hidden, first, next } = ranking;
  const lines: string[] = [];
  const more = total + beyondCap - shown;
  if (more > 0) {
    const kept = beyondCap > 0 ? `the best ${total}` : "all";
    const pages = first ? `; ${kept} are in ${first.path}${next ? " and its `next` pages" : ""}` : ".";
    lines.push(`${more} more${restIsUnmatched(ranking, shown) ? ", with no matching word" : ""}${pages}`);
  }
  const unscored = Object.entries(ranking.unscoredBy).map(([reason, count]) => `${count} ${plainly(reason)}`);
  if (unscored.length > 0) lines.push(`Unscored: ${unscored.join(", ")}.`);
  if (!listingComplete) lines.push("The listing is incomplete, so a better file may exist.");
  if (hidden > 0) lines.push(`Left out: ${counted(hidden, "path")} outside the readable folders.`);
  return [...lines, ...ranking.notices];
}

/** A local zero says only that next to nothing matched, and a binary file has no words. Neither is worth a line. */
function isTelling({ relevance, reason }: Row, { evaluator }: Ranking): boolean {
  if (relevance === undefined) return reason !== "binary";
  return evaluator === "system1" || relevance >= LEAST_SHOWN;
}

/** Of a file that was not read, nothing is known. */
function restIsUnmatched({ rows, evaluator, unscoredBy, nothingMatched }: Ranking, shown: number): boolean {
  if (evaluator !== "local" || nothingMatched) return false;
  return rows[shown]?.relevance === 0 && Object.keys(unscoredBy).every((reason) => reason === "binary");
}

function headline(ranking: Ranking): string {
  const { total, beyondCap, listingComplete, counts, unscoredBy, evaluator, status, nothingMatched } = ranking;
  const seen = total + beyondCap;
  if (seen === 0) return "No files to rank.";
  const files = counted(seen, "file");
  if (counts.unscored === total) return `No score for the ${files} (${status}); this is not evidence of irrelevance.`;

  // The local evaluator scores the files past the candidate cap too; the service does not.
  const unscored = Object.values(unscoredBy).reduce((sum, count) => sum + count, 0);
  const scored = evaluator === "local" ? seen - unscored : total - counts.unscored;
  const some = scored < seen ? `${scored} of ${files}` : files;
  if (nothingMatched) return `Read ${some}: no word of the task occurs there, so their order says nothing.`;
  const how = evaluator === "local" ? "word match" : "System 1";
  return `${some} ranked by ${how}, 3 to 0${scored === seen && listingComplete ? "" : ` (${status})`}:`;
}

function describeRow(
  { path, relevance, role, matched, answers = {}, reason, cause }: Row,
  reasonsDiffer: boolean,
): string {
  if (relevance === undefined) return `? ${oneLine(path)}${reasonsDiffer ? ` (${plainly(cause ?? reason)})` : ""}`;
  const notes = Object.entries(answers).map(([id, answer]) => {
    const value = answer.type === "predicate" ? answer.probabilityTrue : answer.value;
    return `${id}=${typeof value === "number" ? value.toFixed(2) : oneLine(value)}`;
  });
  if (matched?.length) notes.unshift(matched.slice(0, WORDS_SHOWN).join(" "));
  // A local role comes from the path, which the reader sees anyway.
  else if (role !== "implementation") notes.unshift(`${role}`);
  return `${relevance.toFixed(1)} ${oneLine(path)}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

/** A mistyped path has the same reason as a file that vanished, and "changed" alone would mislead. */
function plainly(reason: string | undefined): string | undefined {
  return reason === "changed" ? "missing or changed" : reason;
}

/** A file's name may hold a line break, and must not pass for another row. */
export function oneLine(text: string): string {
  return /[\r\n]/.test(text) ? JSON.stringify(text) : text;
}
