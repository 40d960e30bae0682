import { jsonBytes } from "../../generated/support/json-size.js";
import type { OperationTypes, Output } from "../../generated/support/operation.js";
import { clipReport, fitsReport } from "../../generated/support/report.js";
import { printable } from "../text/printable.js";
import { type Answer, toolResultOf } from "./answer.js";
import { callerName } from "./caller-names.js";
import type { Tool } from "./tool.js";

const REPEATS_LINE = "\n[The data has changed, so the first items here may repeat earlier ones.]";

/** Makes the text report of one call's DTO, within the operation's ceilings. */
export class Reporter<Types extends OperationTypes> {
  readonly #tool: Tool<Types>;
  readonly #args: Types["arguments"];

  constructor(tool: Tool<Types>, args: Types["arguments"]) {
    this.#tool = tool;
    this.#args = args;
  }

  /** A cut is flagged in `dto`, and keeps the cursor. */
  report(dto: Output<Types>): string {
    let report = this.#uncut(dto);
    for (const ceiling of this.#tool.operation.report) {
      if (!fitsReport(report, ceiling)) ceiling.flag?.(dto);
      report = clipReport(report, ceiling, cursorLine(this.#nextOf(dto)));
    }
    return report;
  }

  /** A model may see only the report, so an item whose line was cut from a page's would be skipped by the cursor. */
  fitsWhole(dto: Output<Types>): boolean {
    const report = this.#uncut(dto);
    const isUncut = this.#tool.operation.report.every((ceiling) => fitsReport(report, ceiling));
    return isUncut && !this.isOverResponse({ dto, report });
  }

  isOverResponse(answer: Answer<Output<Types>>): boolean {
    const { responseBytes } = this.#tool.operation;
    return responseBytes !== undefined && jsonBytes(toolResultOf(answer)) > responseBytes;
  }

  #uncut(dto: Output<Types>): string {
    if (dto.ok) {
      const repeats = this.#tool.operation.checkCursor && "repeatsItems" in dto ? REPEATS_LINE : "";
      const text = this.#tool.report(dto, this.#args) + repeats;
      const next = this.#nextOf(dto);
      return printable(next && text.includes(next) ? text : text + cursorLine(next));
    }
    const evidence = this.#tool.reportEvidence?.(dto, this.#args);
    return printable(`${dto.error.code}: ${dto.error.message}${evidence ? `\n${evidence}` : ""}`);
  }

  /** Only a paged operation's `next` is a cursor. */
  #nextOf(dto: object): string | undefined {
    return this.#tool.operation.checkCursor && "next" in dto && typeof dto.next === "string" ? dto.next : undefined;
  }
}

function cursorLine(next: string | undefined): string {
  return next ? `\n[More follows. Repeat the call with ${callerName("cursor", next)}]` : "";
}
