import type { Violation } from "./violation.js";

/** The types of one operation, under one name. */
export interface OperationTypes {
  name: string;
  input: object;
  /** The input with its defaults filled in. */
  arguments: object;
  /** A success without its envelope. */
  result: object;
  /** What a failure may carry beside its error. */
  evidence: object;
  code: string;
  success: { ok: true };
  failure: { ok: false; error: { code: string; message: string } };
}

export type Output<Types extends OperationTypes> = Types["success"] | Types["failure"];

/** The failures that the call path raises itself. The spec gives each an error code. */
export const RUNTIME_FAILURES = [
  "input",
  "cursor",
  "closed",
  "cancelled",
  "timeout",
  "contract",
  "response",
  "unexpected",
] as const;
export type RuntimeFailure = (typeof RUNTIME_FAILURES)[number];

export interface ReportCeiling<Dto> {
  max: number;
  unit: "utf16" | "bytes";
  /** Without it, the start stays. */
  keep?: "last" | "ends";
  /** Records in the DTO that the report was cut. */
  flag?(dto: Dto): void;
}

/** All that the call path needs to know of an operation. */
export interface Operation<Types extends OperationTypes> {
  name: Types["name"];
  /** Never set. It lets the type checker infer `Types` from an operation that another project generated. */
  types?: Types;
  listing: ToolListing;
  envelope: object;
  defaults: Partial<Types["arguments"]>;
  failureCodes: Record<RuntimeFailure, Types["code"]>;
  deadlineMs?: number;
  report: ReportCeiling<Output<Types>>[];
  responseBytes?: number;
  /** A copy of the arguments without those that are null, or "" or [] where the spec does not allow that. */
  dropUnset(value: unknown): unknown;
  checkInput(value: unknown): Violation | undefined;
  /** On a paged operation. Throws a `CursorError` for a cursor that was not made for these arguments. */
  checkCursor?(args: object): void;
  /**
   * Copies the contract's fields out of `facts`, and cuts what the spec lets it cut.
   * A page shrinks until `accepts` takes it, and a cursor that cannot be followed throws a `CursorError`.
   */
  bound(facts: Output<Types>, args?: object, accepts?: (dto: Output<Types>) => boolean): Output<Types>;
  /** Checks shape, ceilings and the byte budget. */
  checkOutput(value: unknown): Violation | undefined;
}

export type JsonSchema = Readonly<Record<string, unknown>>;

/** What a host shows of a tool before any call. */
export interface ToolListing {
  title: string;
  description: string;
  readOnly: boolean;
  openWorld: boolean;
  /** What models see: brief, and with only the keywords that the main providers take. `checkInput` is stricter. */
  inputSchema: JsonSchema;
  outputSchema: JsonSchema;
  /** The operation's own, for a host that checks arguments against `inputSchema` before the tool is loaded. */
  dropUnset(value: unknown): unknown;
}
