import type { Ranking, Row } from "../../../generated/ranking/types.js";
import { printable } from "../../../runtime/printable.js";

/** A ranking for a model to read: its best `rowCount` rows, what it lacks, and where the rest is. */
export function describeRanking(ranking: Ranking, rowCount: number): string {
  const { remaining, hidden, total, first, next } = ranking;
  // A local zero says only that no word matched, which is not worth a line.
  const telling = ranking.rows.filter((row) => ranking.evaluator === "system1" || row.relevance !== 0);
  const shown = telling.slice(0, rowCount);
  const unscored = Object.entries(ranking.unscoredBy).map(([reason, count]) => `${count} ${plainly(reason)}`);

  const lines = [headline(ranking), ...shown.map((row) => describeRow(row, unscored.length > 1))];
  if (shown.length < total) {
    const why =
      shown.length < rowCount && ranking.rows.length > shown.length ? ", which match no word or have no score" : "";
    lines.push(
      `${total - shown.length} more${why}${first ? `; all rows: ${first.path}${next ? " and its `next` pages" : ""}` : "."}`,
    );
  }
  if (unscored.length > 0) lines.push(`Unscored: ${unscored.join(", ")}.`);
  if (remaining === "unknown") lines.push("The listing is incomplete, so a better file may exist.");
  else if (remaining > 0) lines.push(`${remaining} files with lower local scores have no row.`);
  if (hidden > 0) lines.push(`${hidden} paths outside the readable folders have no row.`);
  return printable([...lines, ...ranking.notices].join("\n"));
}

function headline({ total, counts, evaluator, status, nothingMatched }: Ranking): string {
  const files = total === 1 ? "1 file" : `${total} files`;
  if (total === 0) return "No files to rank.";
  if (nothingMatched) return `No word of the task occurs in the ${files}, so their order says nothing.`;
  if (counts.unscored === total) return `No score for the ${files} (${status}); this is not evidence of irrelevance.`;
  const how = evaluator === "local" ? "by word match" : "by System 1";
  return `${files} ranked ${how}, 3 to 0${status === "complete" ? "" : ` (${status})`}:`;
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
  if (matched?.length) notes.unshift(matched.slice(0, 4).join(" "));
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
