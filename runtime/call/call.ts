import { debuglog } from "node:util";
import type { OperationTypes, Output, RuntimeFailure } from "../../generated/support/operation.js";
import { describeViolation } from "../../generated/support/violation.js";
import type { Answer } from "./answer.js";
import { showForm } from "./argument-form.js";
import { callerPath } from "./caller-names.js";
import { Deadline } from "../system/deadline.js";
import { explainEnvironmentError } from "../system/environment-error.js";
import { printable } from "../text/printable.js";
import type { Session } from "../system/session.js";
import { withinGrace } from "./grace.js";
import { findStrayField, findWrongType } from "./handler-faults.js";
import { Reporter } from "./reporter.js";
import { type Progress, type Tool, ToolFailure } from "./tool.js";

export interface CallOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

const debug = debuglog("soffit");

/**
 * The one path of every call: input check → handler → bounder → output check → DTO → report.
 * It never rejects: whatever goes wrong becomes a failure DTO.
 */
export function callTool<Types extends OperationTypes>(
  tool: Tool<Types>,
  input: unknown,
  session: Session,
  options: CallOptions = {},
): Promise<Answer<Output<Types>>> {
  const deadline = new Deadline(options.signal, tool.operation.deadlineMs);
  const answer = new Call(tool, deadline)
    .answer(input === undefined ? {} : input, session, options)
    .finally(() => deadline.release());
  return session.track(answer, deadline.cancel);
}

class Call<Types extends OperationTypes> {
  readonly #tool: Tool<Types>;
  readonly #deadline: Deadline;
  #args: Types["arguments"];
  #evidence: Types["evidence"] = {};

  constructor(tool: Tool<Types>, deadline: Deadline) {
    this.#tool = tool;
    this.#deadline = deadline;
    this.#args = { ...tool.operation.defaults };
  }

  async answer(input: unknown, session: Session, options: CallOptions): Promise<Answer<Output<Types>>> {
    try {
      const result = await withinGrace(this.#run(input, session, options), this.#deadline);
      return this.#publish({ ok: true, ...result });
    } catch (error) {
      return this.#fail(this.#explain(error));
    }
  }

  #run(input: unknown, session: Session, { onProgress }: CallOptions): Types["result"] | Promise<Types["result"]> {
    const { operation } = this.#tool;
    const given = operation.dropUnset(input) as Types["input"];
    const violation = operation.checkInput(given);
    if (violation) {
      const cause = describeViolation({ ...violation, path: callerPath(violation.path) }, "the arguments");
      throw this.#failure("input", `Invalid arguments: ${cause}.${showForm(violation, operation.listing.inputSchema)}`);
    }
    if (session.closed) throw this.#failure("closed", "The client is closed. Create a new one.");
    this.#deadline.signal.throwIfAborted();

    this.#args = { ...this.#args, ...given };
    operation.checkCursor?.(this.#args);
    return this.#tool.run(this.#args, {
      session,
      given,
      signal: this.#deadline.signal,
      recordEvidence: (evidence) => {
        this.#evidence = { ...this.#evidence, ...evidence };
      },
      progress: (progress) => {
        try {
          onProgress?.({ ...progress, message: printable(progress.message) });
        } catch (error) {
          debug("an onProgress listener threw: %o", error); // A listener's bug must not fail the call.
        }
      },
    });
  }

  /** Bounds, checks and reports. Throws if what may not be cut does not fit. */
  #publish(facts: { ok: boolean }): Answer<Output<Types>> {
    const { operation } = this.#tool;
    const stray = process.env.SOFFIT_STRICT && findStrayField(facts, operation.listing.outputSchema);
    if (stray) throw this.#failure("contract", `The handler gives ${stray}, which the spec does not name.`);
    const reporter = new Reporter(this.#tool, this.#args);
    const dto = this.#bound({ ...operation.envelope, ...facts } as Output<Types>, reporter);
    const violation = operation.checkOutput(dto);
    if (violation) {
      throw this.#contractFailure(
        describeViolation(violation, "the answer"),
        ["ceiling", "budget"].includes(violation.rule),
      );
    }

    const report = reporter.report(dto);
    if (reporter.isOverResponse({ dto, report })) {
      throw this.#failure(
        "response",
        `The response is over ${operation.responseBytes} bytes and is withheld. Narrow the request.`,
      );
    }
    return { dto, report };
  }

  #bound(facts: Output<Types>, reporter: Reporter<Types>): Output<Types> {
    const { operation } = this.#tool;
    try {
      return operation.bound(facts, this.#args, (page) => reporter.fitsWhole(page));
    } catch (error) {
      // The bounder trusts the handler's types. It adds `next` itself.
      const withNext = operation.checkCursor ? { ...facts, next: null } : facts;
      const cause = error instanceof TypeError && findWrongType(withNext, operation.listing.outputSchema);
      throw cause ? this.#contractFailure(cause, false) : error;
    }
  }

  #contractFailure(cause: string, isTooLarge: boolean): ToolFailure {
    const remedy = isTooLarge ? "Narrow the request." : "The fault is in the tool or its data, not in the request.";
    return this.#failure("contract", `The answer breaks its contract and is withheld: ${cause}. ${remedy}`);
  }

  #fail(failure: ToolFailure): Answer<Output<Types>> {
    const facts = ({ code, message }: ToolFailure): { ok: false; error: object } => ({
      ok: false,
      error: { code, message },
      ...this.#tool.evidenceFor?.(code),
    });
    try {
      return this.#publish({ ...facts(failure), ...this.#evidence });
    } catch (error) {
      // The evidence itself cannot be published. Say that, rather than drop it in silence.
      return this.#publish(facts(error instanceof ToolFailure ? error : this.#unexpected(error)));
    }
  }

  #explain(error: unknown): ToolFailure {
    if (this.#deadline.expired) {
      const seconds = (this.#tool.operation.deadlineMs ?? 0) / 1000;
      return this.#failure("timeout", `The call was stopped after ${seconds} s. Narrow the request, or try again.`);
    }
    if (error instanceof ToolFailure) return error;
    // Each project has its own copy of the generated code, and so of the class.
    if (error instanceof Error && error.name === "CursorError") return this.#failure("cursor", error.message);
    return this.#deadline.signal.aborted
      ? this.#failure("cancelled", "The call was cancelled.")
      : this.#unexpected(error);
  }

  /** Names the error but does not quote it: its message may hold a private path or a key. */
  #unexpected(error: unknown): ToolFailure {
    debug("%s failed: %o", this.#tool.operation.name, error);
    const explanation = explainEnvironmentError(error);
    if (explanation) return this.#failure("unexpected", explanation);
    const name = error instanceof Error ? ((error as NodeJS.ErrnoException).code ?? error.name) : "unknown";
    return this.#failure("unexpected", `The call failed unexpectedly (${name}). Set NODE_DEBUG=soffit to see where.`);
  }

  #failure(kind: RuntimeFailure, message: string): ToolFailure {
    return new ToolFailure(this.#tool.operation.failureCodes[kind], message);
  }
}
