import { compile } from "json-schema-to-typescript";
import type { Contract, Operation } from "../model.js";
import { contractSchema } from "./json-schema.js";
import { commentText, literal } from "../source-text.js";
import { interfaceOf, type Statement, typeAlias, typescriptFile } from "./typescript.js";

export async function emitTypes(contract: Contract): Promise<string> {
  return typescriptFile(contract.source, {}, [
    await declarationsOf(contract),
    ...contract.operations.flatMap(operationTypes),
  ]);
}

async function declarationsOf(contract: Contract): Promise<string> {
  const { $defs } = JSON.parse(literal(contractSchema(contract)), forTypes);
  const index = { anyOf: Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` })), $defs };
  const code = await compile(index, "Everything_", { bannerComment: "", format: false, maxItems: -1 });
  return code
    .replace(/^export type Everything_ = .*$/m, "")
    .replace(/\/\*\*\n \* (.*)\n \*\//g, "/** $1 */")
    .replace(/^((?:\/\*\*.*\n)?export )/gm, "\n$1");
}

/** Leaves out what a type cannot say, and keeps a described reference from being declared a second time. */
function forTypes(_key: string, node: Record<string, unknown> | null): unknown {
  if (typeof node?.type !== "string" && typeof node?.$ref !== "string" && !Array.isArray(node?.anyOf)) return node;
  const { minItems: _min, maxItems: _max, default: _default, description, $ref, ...schema } = node;
  const reference = typeof $ref === "string" && { tsType: $ref.split("/").at(-1) };
  return { ...schema, ...reference, ...(typeof description === "string" && { description: commentText(description) }) };
}

function operationTypes({ name, typeName, envelope, input, success, failure, paged }: Operation): Statement[] {
  const keys = (names: string[]): string => names.map(literal).join(" | ");
  const head = [...Object.keys(envelope), "ok"];
  const defaulted = input.fields.filter((field) => field.default !== undefined).map((field) => field.name);
  return [
    typeAlias({
      name: `${typeName}Arguments`,
      doc: "The input with its defaults filled in.",
      type: defaulted.length > 0 ? `${input.name} & Required<Pick<${input.name}, ${keys(defaulted)}>>` : input.name,
    }),
    typeAlias({
      name: `${typeName}Result`,
      type: `Omit<${success.name}, ${keys([...head, ...(paged?.addedFields ?? [])])}>`,
    }),
    typeAlias({ name: `${typeName}Evidence`, type: `Omit<${failure.name}, ${keys([...head, "error"])}>` }),
    interfaceOf({
      name: `${typeName}Types`,
      doc: `The types of \`${name}\`.`,
      members: {
        name: literal(name),
        input: input.name,
        arguments: `${typeName}Arguments`,
        result: `${typeName}Result`,
        evidence: `${typeName}Evidence`,
        code: "ErrorCode",
        success: success.name,
        failure: failure.name,
      },
    }),
  ];
}
