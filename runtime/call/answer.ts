import { ceilings } from "../../generated/runtime/ceilings.js";
import { clipText } from "../../generated/support/cuts.js";

/** The outcome of a call: the DTO for programs, and the report for models and people. */
export interface Answer<Dto extends { ok: boolean }> {
  dto: Dto;
  report: string;
}

/** An answer as Pi and MCP carry it. */
export interface ToolResult<Dto> {
  content: { type: "text"; text: string }[];
  /** For renderers. Sessions store it, so it never repeats the DTO. */
  details: { summary: string };
  structuredContent: Dto;
  isError: boolean;
}

export function toolResultOf<Dto extends { ok: boolean }>({ dto, report }: Answer<Dto>): ToolResult<Dto> {
  const [firstLine = ""] = report.split("\n", 1);
  return {
    content: [{ type: "text", text: report }],
    details: { summary: clipText(firstLine, ceilings.summary) },
    structuredContent: dto,
    isError: !dto.ok,
  };
}
