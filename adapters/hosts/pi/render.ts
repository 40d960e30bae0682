import type { AgentToolResult, Theme, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { ToolListing } from "../../../generated/support/operation.js";
import { printable } from "../../../runtime/text/printable.js";
import { wrap } from "./wrap.js";

type Component = ReturnType<NonNullable<ToolDefinition["renderCall"]>>;

interface View {
  expanded: boolean;
  isError?: boolean;
}

const COLLAPSED_CALL_ROWS = 2;

/** The tool's title, then its arguments. The required ones need no label. */
export function renderCall({ title, inputSchema }: ToolListing, args: unknown, theme: Theme, view: View): Component {
  const required = (inputSchema.required ?? []) as string[];
  const parts = Object.entries(args ?? {}).map(([name, value]) =>
    required.includes(name) ? valueText(value) : `${name}: ${valueText(value)}`,
  );
  const paint = (row: string): string =>
    row.startsWith(title)
      ? theme.fg("toolTitle", theme.bold(title)) + theme.fg("accent", row.slice(title.length))
      : theme.fg("accent", row);
  return block([title, ...parts].join(" · "), paint, view.expanded ? Infinity : COLLAPSED_CALL_ROWS);
}

/** The report's first line, or all of it when expanded. */
export function renderResult(result: AgentToolResult<unknown>, theme: Theme, { expanded, isError }: View): Component {
  const report = result.content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
  // Pi's own errors carry no details, and give their cause in the first paragraph.
  const { summary = report.split("\n\n", 1).join() } = (result.details ?? {}) as { summary?: string };
  const hidden = report.split("\n").length - summary.split("\n").length;
  const collapsed = hidden > 0 ? `${summary} (+${hidden} ${hidden === 1 ? "line" : "lines"})` : summary;
  return block(expanded ? report : collapsed, (row) => theme.fg(isError ? "error" : "toolOutput", row));
}

function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueText).join(", ");
  if (typeof value !== "object" || value === null) return String(value);
  const isClearUnlabelled = (inner: unknown): boolean => typeof inner === "string" || typeof inner === "object";
  return Object.entries(value)
    .map(([name, inner]) => (isClearUnlabelled(inner) ? valueText(inner) : `${name}=${inner}`))
    .join(" ");
}

function block(text: string, paint: (row: string) => string, maxRows = Infinity): Component {
  let last: { width: number; rows: string[] } | undefined;
  return {
    render(width) {
      if (last?.width !== width) {
        const rows = wrap(printable(text), width);
        const shown = rows.length > maxRows + 1 ? [...rows.slice(0, maxRows), "…"] : rows;
        last = { width, rows: shown.map(paint) };
      }
      return last.rows;
    },
    invalidate() {
      last = undefined;
    },
  };
}
