import { createRequire } from "node:module";
import type { AgentToolResult, Theme, ToolDefinition, ToolRenderResultOptions } from "@earendil-works/pi-coding-agent";
import { printable } from "../../runtime/printable.js";

type Component = ReturnType<NonNullable<ToolDefinition["renderCall"]>>;

const COLLAPSED_CALL_LINES = 2;
const require = createRequire(import.meta.url);

/** The tool's title, then its arguments' values. */
export function renderCall(title: string, args: unknown, theme: Theme, expanded: boolean): Component {
  const text = `${theme.fg("toolTitle", theme.bold(title))} ${theme.fg("accent", printable(argumentsText(args ?? {})))}`;
  return wrapped(text, expanded ? Infinity : COLLAPSED_CALL_LINES);
}

/** The report's first line, or all of it when expanded. */
export function renderResult(
  result: AgentToolResult<unknown>,
  { expanded }: ToolRenderResultOptions,
  theme: Theme,
  isError: boolean,
): Component {
  const report = printable(result.content.map((part) => (part.type === "text" ? part.text : "")).join("\n"));
  const [firstLine = "", ...rest] = report.split("\n");
  const paint = (line: string): string => theme.fg(isError ? "error" : "toolOutput", line);
  if (expanded) return wrapped([firstLine, ...rest].map(paint).join("\n"));
  // Pi's own errors carry no details.
  const { summary = firstLine } = (result.details ?? {}) as { summary?: string };
  return wrapped(paint(summary) + (rest.length > 0 ? theme.fg("muted", ` (+${rest.length} lines)`) : ""));
}

function argumentsText(value: unknown): string {
  if (Array.isArray(value)) return value.map(argumentsText).join(", ");
  if (typeof value !== "object" || value === null) return String(value);
  const shown = Object.entries(value).map(([name, inner]) =>
    typeof inner === "string" || typeof inner === "object" ? argumentsText(inner) : `${name}=${inner}`,
  );
  return shown.join(" ");
}

function wrapped(text: string, maxLines = Infinity): Component {
  // Rendering cannot wait for an import, and a Pi without a screen should not pay for one.
  const { default: wrap }: typeof import("wrap-ansi") = require("wrap-ansi");
  const byWidth = new Map<number, string[]>();
  return {
    render(width) {
      const lines =
        byWidth.get(width) ??
        wrap(text.replaceAll("\t", "  "), width, { hard: true, trim: false }).split("\n").slice(0, maxLines);
      byWidth.set(width, lines);
      return lines;
    },
    invalidate: () => byWidth.clear(),
  };
}
