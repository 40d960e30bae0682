import type { ReportCeiling } from "./operation.js";

const MARKER = "\n[The report was cut here. The structured result has the rest.]";

/** `text` if it fits. Otherwise as much as fits beside a line that says so and `ending`, cut between characters. */
export function clipReport(
  text: string,
  { max, unit }: Pick<ReportCeiling<never>, "max" | "unit">,
  ending = "",
): string {
  if ((unit === "bytes" ? Buffer.byteLength(text) : text.length) <= max) return text;
  const room = Math.max(0, max - MARKER.length - ending.length);
  const units = unit === "bytes" ? new TextEncoder().encodeInto(text, new Uint8Array(room)).read : room;
  return (text.slice(0, units).replace(/[\ud800-\udbff]$/, "") + MARKER + ending).slice(-max);
}
