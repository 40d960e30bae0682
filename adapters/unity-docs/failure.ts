import type { ErrorCode } from "../../generated/unity-docs/types.js";
import { ToolFailure } from "../../runtime/tool.js";

export const DocsFailure = ToolFailure<ErrorCode>;

/** The choices that a message offers in place of a wrong one. */
export function choices(label: string, names: Iterable<string>): string {
  return `${label}: ${[...names].join(", ") || "none"}.`;
}
