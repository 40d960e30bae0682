import type { Operation, OperationTypes } from "./operation.js";
import { describeViolation } from "./violation.js";

type Verdict<Value> =
  | { readonly value: Value; readonly issues?: undefined }
  | { readonly issues: readonly { readonly message: string; readonly path: readonly (string | number)[] }[] };

type JsonSchemaMaker = (options?: object) => Record<string, unknown>;

/** Version 1 of Standard Schema and of Standard JSON Schema: https://standardschema.dev */
export interface StandardSchema<Value> {
  readonly "~standard": {
    readonly version: 1;
    readonly vendor: string;
    readonly types?: { readonly input: Value; readonly output: Value };
    readonly validate: (value: unknown) => Verdict<Value>;
    readonly jsonSchema: { readonly input: JsonSchemaMaker; readonly output: JsonSchemaMaker };
  };
}

/** Makes `schema` a Standard Schema of the operation's arguments. The new property stays out of its JSON. */
export function withStandardSchema<Schema extends object, Types extends OperationTypes>(
  schema: Schema,
  { listing, dropUnset, checkInput }: Operation<Types>,
): Schema & StandardSchema<Types["input"]> {
  // A copy, since some libraries edit the schema that they are given. It is valid in every draft.
  const jsonSchema: JsonSchemaMaker = () => JSON.parse(JSON.stringify(listing.inputSchema));
  const standard: StandardSchema<Types["input"]>["~standard"] = {
    version: 1,
    vendor: "soffit",
    validate(given) {
      const value = dropUnset(given);
      const violation = checkInput(value);
      if (!violation) return { value: value as Types["input"] };
      return { issues: [{ message: describeViolation(violation, "The arguments"), path: stepsOf(violation.path) }] };
    },
    jsonSchema: { input: jsonSchema, output: jsonSchema },
  };
  return Object.defineProperty(schema, "~standard", { value: standard }) as Schema & StandardSchema<Types["input"]>;
}

function stepsOf(path: string): (string | number)[] {
  return Array.from(path.matchAll(/\[(\d+)\]|[^.[]+/g), ([name, index]) => (index ? Number(index) : name));
}
