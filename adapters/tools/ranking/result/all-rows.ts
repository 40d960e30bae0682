import { readFileSync } from "node:fs";
import type { Page, Row, Slice } from "../../../../generated/ranking/types.js";

/** The rows of every page of a result. Call it before the client closes. */
export function allRows(result: Pick<Slice, "rows" | "next">): Row[] {
  const rows = [...result.rows];
  for (let { next } = result; next; ) {
    const page: Page = JSON.parse(readFileSync(next.path, "utf8"));
    rows.push(...page.rows);
    next = page.next;
  }
  return rows;
}
