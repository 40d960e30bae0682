import type { Operation, OperationTypes, Output } from "./operation.js";
import { type StandardSchema, withStandardSchema } from "./standard-schema.js";
import type { Violation } from "./violation.js";

type ObjectSchema = { type: "object"; [keyword: string]: unknown };

/** One tool's public contract. */
export interface Contract<Types extends OperationTypes, InputSchema, OutputSchema, Ceilings> {
  name: Types["name"];
  title: string;
  /** What a model reads about the tool. */
  description: string;
  readOnly: boolean;
  /** The arguments as JSON Schema for a model. It is also a Standard Schema, which checks them in full. */
  input: ObjectSchema & StandardSchema<Types["input"]>;
  /** Every argument with its ceilings, for TypeBox. It is the same Standard Schema. */
  inputSchema: InputSchema & StandardSchema<Types["input"]>;
  outputSchema: OutputSchema;
  ceilings: Ceilings;
  /** Whether `dto` has the right shape, and is within every ceiling and the byte budget. */
  check(dto: unknown): dto is Output<Types>;
  /** Why `check` says no. */
  explain(dto: unknown): Violation | undefined;
  /** Why the tool would refuse these arguments. */
  explainInput(args: unknown): Violation | undefined;
}

export function defineContract<Types extends OperationTypes, InputSchema extends object, OutputSchema, Ceilings>(
  operation: Operation<Types>,
  inputSchema: InputSchema,
  outputSchema: OutputSchema,
  ceilings: Ceilings,
): Contract<Types, InputSchema, OutputSchema, Ceilings> {
  const { name, listing, dropUnset, checkInput, checkOutput } = operation;
  return {
    name,
    title: listing.title,
    description: listing.description,
    readOnly: listing.readOnly,
    input: withStandardSchema<ObjectSchema, Types>({ ...listing.inputSchema, type: "object" }, operation),
    inputSchema: withStandardSchema(inputSchema, operation),
    outputSchema,
    ceilings,
    check: (dto): dto is Output<Types> => checkOutput(dto) === undefined,
    explain: checkOutput,
    explainInput: (args) => checkInput(dropUnset(args)),
  };
}
