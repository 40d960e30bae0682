import { largest } from "./budget.js";
import { clipText } from "./cuts.js";
import { utf8Bytes } from "./json-size.js";
import type { ReportCeiling } from "./operation.js";

const MARKER = "\n[The report was cut here. Ask for less to see the rest.]";

type Limit = Omit<ReportCeiling<never>, "flag">;

export function fitsReport(text: string, { max, unit }: Limit): boolean {
  return (unit === "bytes" ? utf8Bytes(text) : text.length) <= max;
}

/** `text` if it fits. Otherwise as much as fits beside a mark of the cut and `ending`, cut between characters. */
export function clipReport(text: string, limit: Limit, ending = ""): string {
  if (fitsReport(text, limit)) return text;
  const cutTo = (units: number): string =>
    (limit.keep ? clipText(text, units, limit.keep) : text.slice(0, units).replace(/[\ud800-\udbff]$/, "") + MARKER) +
    ending;
  return cutTo(largest(limit.max, (units) => fitsReport(cutTo(units), limit)) ?? 0).slice(-limit.max);
}
