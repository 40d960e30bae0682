import type { ErrorCode, Skipped } from "../../../../generated/unity-docs/types.js";
import { ToolFailure } from "../../../../runtime/call/tool.js";
import { DocsFailure } from "../failure.js";
import type { Gathered } from "../page.js";

export interface BuildOrder extends Gathered {
  metadata: Record<string, string | undefined>;
}

export interface BuildCounts {
  pages: number;
  sections: number;
  symbols: number;
}

export interface BuildOutcome extends BuildCounts {
  skipped: Skipped[];
}

/** An error as it crosses between threads, which would otherwise drop its code. */
export interface Failed {
  type: "failed";
  code: ErrorCode | undefined;
  message: string;
}

/** What the indexer's thread tells the host. */
export type BuildEvent =
  | { type: "opened" }
  | { type: "progress"; done: number; total: number }
  | { type: "ingested" }
  | { type: "built"; outcome: BuildOutcome; file: Uint8Array }
  | Failed;

export function toFailed(error: unknown): Failed {
  const code = error instanceof ToolFailure ? (error.code as ErrorCode) : undefined;
  return { type: "failed", code, message: error instanceof Error ? error.message : String(error) };
}

export function toError({ code, message }: Failed): Error {
  return code ? new DocsFailure(code, message) : new Error(message);
}
