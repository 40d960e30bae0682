import type { ErrorCode } from "../../../generated/unity-docs/types.js";
import { ToolFailure } from "../../../runtime/call/tool.js";

export const DocsFailure = ToolFailure<ErrorCode>;

/** The choices that a message offers in place of a wrong one. */
export function choices(label: string, names: Iterable<string>): string {
  return `${label}: ${[...names].join(", ") || "none"}.`;
}

/** Runs a parser that knows only its text, and puts the text's file or address before what it refuses. */
export function withOrigin<Value>(origin: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw error instanceof DocsFailure ? new DocsFailure(error.code, `${origin}: ${error.message}`) : error;
  }
}

/** The value of `work`, or the failure that it throws, for a caller that goes on either way. */
export function orFailure<Value>(work: () => Value): Value | ToolFailure<ErrorCode> {
  try {
    return work();
  } catch (error) {
    if (error instanceof DocsFailure) return error;
    throw error;
  }
}
