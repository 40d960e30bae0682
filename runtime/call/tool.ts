import type { Operation, OperationTypes } from "../../generated/support/operation.js";
import type { Session } from "../system/session.js";
import type { NoStrayFields } from "./stray-fields.js";

export interface Progress {
  message: string;
  done?: number;
  total?: number;
}

export interface CallContext<Types extends OperationTypes> {
  readonly session: Session;
  /** Fires on cancellation, at the operation's deadline and when the session closes. End promptly, by throwing. */
  readonly signal: AbortSignal;
  /** The arguments as the caller gave them, before defaults. */
  readonly given: Types["input"];
  progress(progress: Progress): void;
  /** Records what is known so far. Whatever failure follows carries it. */
  recordEvidence<const Evidence extends Types["evidence"]>(
    evidence: Evidence & NoInfer<NoStrayFields<Evidence, Types["evidence"]>>,
  ): void;
}

export interface Handler<Types extends OperationTypes, Result = Types["result"]> {
  /** Gathers plain, unbounded facts, or throws a `ToolFailure`. */
  run(args: Types["arguments"], context: CallContext<Types>): Result | Promise<Result>;
  /** The text for a model or a terminal. Its first line stands alone as the summary. */
  report(dto: Types["success"], args: Types["arguments"]): string;
  /** Text to follow the error line of a failure, from its evidence. */
  reportEvidence?(dto: Types["failure"], args: Types["arguments"]): string;
  /** Evidence that every failure carries, even one from before `run`. What `run` recorded is laid over it. */
  evidenceFor?(code: Types["code"]): Types["evidence"];
  /** Does some of a first call's work ahead, such as loading a library. A host may call it while it waits for the model. */
  warmUp?(): void | Promise<void>;
}

export interface Tool<Types extends OperationTypes> extends Handler<Types> {
  readonly operation: Operation<Types>;
}

/**
 * `Result` is what `run` really returns, which shows the fields that the spec lacks. The second `Handler` gives the
 * literals in `run` the spec's types, so that none needs `as const`.
 */
export function defineTool<Types extends OperationTypes, Result extends Types["result"]>(
  operation: Operation<Types>,
  handler: Handler<NoInfer<Types>, Result> & NoInfer<Handler<Types>> & NoInfer<NoStrayFields<Result, Types["result"]>>,
): Tool<Types> {
  if (!operation?.bound || !handler?.run || !handler.report) {
    throw new TypeError(
      "defineTool takes an export of the generated operations.ts, and a handler with run and report.",
    );
  }
  // Bound one by one, since a spread would lose the methods of a class.
  return {
    operation,
    run: handler.run.bind(handler),
    report: handler.report.bind(handler),
    reportEvidence: handler.reportEvidence?.bind(handler),
    evidenceFor: handler.evidenceFor?.bind(handler),
    warmUp: handler.warmUp?.bind(handler),
  };
}

/**
 * A failure that the caller can act on: the message names the cause and the remedy.
 * A back end fixes the codes once: `export const DocsFailure = ToolFailure<ErrorCode>`.
 */
export class ToolFailure<Code extends string = string> extends Error {
  readonly code: Code;

  constructor(code: Code, message: string) {
    super(message);
    this.code = code;
  }
}
