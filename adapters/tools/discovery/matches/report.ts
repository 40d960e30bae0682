import type { ListedMatch, ListMatchesResult } from "../../../../generated/discovery/types.js";
import { quotePath } from "../../../../runtime/text/printable.js";
import { counted } from "../../../../runtime/text/wording.js";
import { describeTotals, describeWithheld, listNotices } from "../wording.js";

type Page = Pick<ListMatchesResult, "matches" | "totals" | "cells" | "notices" | "noticesOmitted"> & {
  offset: number;
  remaining: number;
};

export function reportMatches(page: Page, filesOnly: boolean): string {
  const files = new Map<string, ListedMatch[]>();
  for (const match of page.matches) {
    if (!files.has(match.path)) files.set(match.path, []);
    files.get(match.path)?.push(match);
  }
  const body = [...files].flatMap(([path, matches]) =>
    filesOnly ? `${quotePath(path)} (${matches[0]?.lineCount})` : fileLines(path, matches),
  );
  return [...describePage(page, filesOnly), ...body].join("\n");
}

/** The totals, where the page stands in them, and the notices. */
function describePage(page: Page, filesOnly: boolean): string[] {
  const { matches, totals, cells, offset, remaining } = page;
  const part =
    offset + remaining > 0
      ? `; ${filesOnly ? "files" : "lines"} ${offset + 1} to ${offset + matches.length} of them`
      : "";
  return [`${describeTotals(totals.lines, totals.files, cells)}${part}.`, ...listNotices(page)];
}

/** As grep has it: `12:` is a match and `13-` is context, which neighbours share. */
function fileLines(path: string, matches: readonly ListedMatch[]): string[] {
  if (matches[0]?.withheld) return [`${quotePath(path)} (${counted(matches.length, "line")}, ${describeWithheld()})`];
  const lines = new Map<number, string>();
  for (const { line, before = [], after = [] } of matches) {
    for (const [index, text] of [...before, "", ...after].entries())
      lines.set(line - before.length + index, `- ${text}`);
  }
  for (const { line, text } of matches) lines.set(line, `: ${text}`);
  return [
    quotePath(path),
    ...[...lines].sort(([a], [b]) => a - b).map(([number, rest]) => `${number}${rest}`.trimEnd()),
  ];
}
