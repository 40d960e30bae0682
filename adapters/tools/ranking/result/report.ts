import type { Ranking } from "../../../../generated/ranking/types.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { printable } from "../../../../runtime/text/printable.js";
import { counted } from "../../../../runtime/text/wording.js";
import { describeReason, type Layout, layoutFor, layOut } from "./layout.js";
import { isTextUnscored } from "./tally.js";

/** Starts what a hook or a parent agent adds to a model's context. */
export const ADVICE_HEADING = "File discovery advice: ";

/** A ranking for a model to read: the likeliest definitions, the best files, what it lacks, and where the rest is. */
export function describeRanking(ranking: Ranking, layout: Layout = layoutFor("tool")): string {
  const { spans, rows } = layOut(ranking, layout);
  const lead = spans.length > 0 ? [...spans, "Files, with scores from 3 down to 0:"] : [];
  const first = headline(ranking, spans.length > 0);
  // What was left out is the likelier cause of a miss, so it comes first.
  const advice = ranking.nothingMatched ? ["Try the words that the code would use."] : [];
  return printable([first, ...lead, ...rows, ...describeGaps(ranking, rows.length), ...advice].join("\n"));
}

/** What a reader of the best `shown` rows does not see, a sentence a line. */
export function describeGaps(ranking: Ranking, shown: number): string[] {
  const { total, beyondCap, listingComplete, hidden, first, next, nothingMatched, unscoredBy } = ranking;
  const lines: string[] = [];
  const more = total + beyondCap - shown;
  if (more > 0 && !nothingMatched) {
    const kept = beyondCap > 0 ? `the best ${total}` : "all";
    const pages = first ? `; ${kept} are in ${first.path}${next ? " and its `next` pages" : ""}` : ".";
    lines.push(`${more} more${restIsUnmatched(ranking, shown) ? ", with no matching word" : ""}${pages}`);
  }
  const reasons = Object.entries(unscoredBy).map(([reason, count]) => `${count} ${describeReason(reason)}`);
  if (reasons.length > 0) lines.push(`Unscored: ${reasons.join(", ")}.`);
  if (unscoredBy.not_a_file) lines.push(`To rank a folder, give it in ${callerName("directories")}.`);
  if (!listingComplete) lines.push("The listing is incomplete, so a better file may exist.");
  if (hidden > 0) lines.push(`Left out: ${counted(hidden, "path")} outside the readable folders.`);
  return [...lines, ...ranking.notices];
}

/** Of a file that was not read, nothing is known. */
function restIsUnmatched({ rows, evaluator, unscoredBy }: Ranking, shown: number): boolean {
  return evaluator === "local" && rows[shown]?.relevance === 0 && !isTextUnscored(unscoredBy);
}

function headline(ranking: Ranking, hasSpans: boolean): string {
  const { total, beyondCap, listingComplete, counts, unscoredBy, evaluator, status, nothingMatched } = ranking;
  const seen = total + beyondCap;
  if (seen === 0) return "No files to rank.";
  if (counts.unscored === total) {
    return `No score for the ${counted(seen, "file")} (${status}); this is not evidence of irrelevance.`;
  }

  // The local evaluator scores the files past the candidate cap too; the service does not.
  const texts = seen - (unscoredBy.binary ?? 0);
  const unscored = Object.values(unscoredBy).reduce((sum, count) => sum + count, 0);
  const scored = evaluator === "local" ? seen - unscored : total - counts.unscored;
  const files = counted(texts, texts < seen ? "text file" : "file");
  const some = scored < texts ? `${scored} of ${files}` : files;
  if (nothingMatched) return `Read ${some}: no word of the task occurs there.`;
  const how = evaluator === "local" ? "word match" : "System 1";
  const gap = scored === texts && listingComplete ? "" : ` (${status})`;
  return hasSpans
    ? `${some} ranked by ${how}${gap}. Read first:`
    : `${some} ranked by ${how}, with scores from 3 down to 0${gap}:`;
}
