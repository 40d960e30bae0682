import type { AgentToolResult, Theme, ToolDefinition } from "@earendil-works/pi-coding-agent";
import { printable } from "../../runtime/printable.js";
import { wrap } from "./wrap.js";

type Component = ReturnType<NonNullable<ToolDefinition["renderCall"]>>;

interface View {
  expanded: boolean;
  isError?: boolean;
}

const COLLAPSED_CALL_ROWS = 2;

/** The tool's title, then its arguments' values. */
export function renderCall(title: string, args: unknown, theme: Theme, { expanded }: View): Component {
  const paint = (row: string): string =>
    row.startsWith(title)
      ? theme.fg("toolTitle", theme.bold(title)) + theme.fg("accent", row.slice(title.length))
      : theme.fg("accent", row);
  return block(`${title} ${argumentsText(args ?? {})}`, paint, expanded ? Infinity : COLLAPSED_CALL_ROWS);
}

/** The report's first line, or all of it when expanded. */
export function renderResult(result: AgentToolResult<unknown>, theme: Theme, { expanded, isError }: View): Component {
  const report = result.content.map((part) => (part.type === "text" ? part.text : "")).join("\n");
  const [firstLine, ...rest] = report.split("\n");
  // Pi's own errors carry no details.
  const { summary = firstLine } = (result.details ?? {}) as { summary?: string };
  const collapsed = `${summary}${rest.length > 0 ? ` (+${rest.length} lines)` : ""}`;
  return block(expanded ? report : collapsed, (row) => theme.fg(isError ? "error" : "toolOutput", row));
}

function argumentsText(value: unknown): string {
  if (Array.isArray(value)) return value.map(argumentsText).join(", ");
  if (typeof value !== "object" || value === null) return String(value);
  const speaksForItself = (inner: unknown): boolean => typeof inner === "string" || typeof inner === "object";
  return Object.entries(value)
    .map(([name, inner]) => (speaksForItself(inner) ? argumentsText(inner) : `${name}=${inner}`))
    .join(" ");
}

function block(text: string, paint: (row: string) => string, maxRows = Infinity): Component {
  let last: { width: number; rows: string[] } | undefined;
  return {
    render(width) {
      if (last?.width !== width) last = { width, rows: wrap(printable(text), width).slice(0, maxRows).map(paint) };
      return last.rows;
    },
    invalidate() {
      last = undefined;
    },
  };
}
