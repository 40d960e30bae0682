import type { Operation, OperationTypes, Output } from "./operation.js";
import type { Violation } from "./violation.js";

/** One tool's public contract. */
export interface Contract<Types extends OperationTypes, InputSchema, OutputSchema, Ceilings> {
  inputSchema: InputSchema;
  outputSchema: OutputSchema;
  ceilings: Ceilings;
  /** Whether `dto` has the right shape, and is within every ceiling and the byte budget. */
  check(dto: unknown): dto is Output<Types>;
  /** Why `check` says no. */
  explain(dto: unknown): Violation | undefined;
  /** Why the tool would refuse these arguments. */
  explainInput(args: unknown): Violation | undefined;
}

export function defineContract<Types extends OperationTypes, InputSchema, OutputSchema, Ceilings>(
  { dropUnset, checkInput, checkOutput }: Operation<Types>,
  inputSchema: InputSchema,
  outputSchema: OutputSchema,
  ceilings: Ceilings,
): Contract<Types, InputSchema, OutputSchema, Ceilings> {
  return {
    inputSchema,
    outputSchema,
    ceilings,
    check: (dto): dto is Output<Types> => checkOutput(dto) === undefined,
    explain: checkOutput,
    explainInput: (args) => checkInput(dropUnset(args)),
  };
}
