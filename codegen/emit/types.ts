import type { Contract, EnumType, Field, NamedEnum, Operation, Shape, Type } from "../model.js";
import { keyCode, literal, markdownCode } from "../source-text.js";
import { partsOf } from "../walk.js";
import { interfaceOf, type Member, type Statement, typeAlias, typescriptFile } from "./typescript.js";
import { cutNotes, figure, typeText } from "./wording.js";

export function emitTypes({ source, enums, shapes, operations }: Contract): string {
  return typescriptFile(source, {}, [
    ...enums.map(enumType),
    ...shapes.map((shape) =>
      shapeType(
        shape,
        operations.some(({ input }) => input === shape),
      ),
    ),
    ...operations.flatMap(operationTypes),
  ]);
}

function enumType(type: NamedEnum): Statement {
  return typeAlias({
    name: type.name,
    doc: meaningsOf(type),
    type: typeCode({ ...type, name: undefined, nullable: false }),
  });
}

function shapeType({ name, doc, open, depth, fields }: Shape, isInput: boolean): Statement {
  const lines = [doc, depth && `Nested at most ${figure(depth.max)} deep.`].filter((line) => line !== undefined);
  if (fields.length === 0 && !open) return typeAlias({ name, doc: lines, type: "Record<string, never>" });
  return interfaceOf({ name, doc: lines, members: fields.map((field) => memberOf(field, isInput)), isOpen: open });
}

/** Its hover text gives the meaning, the ceiling and the default. */
function memberOf({ name, type, optional, doc, default: fallback }: Field, isArgument: boolean): Member {
  const text = typeText(type, (named) => named);
  const limits = partsOf(type).some(hasLimit) ? [`${text.replace(/^[a-z]/, (first) => first.toUpperCase())}.`] : [];
  const lines = [doc, [...limits, ...cutNotes(type)].join(" "), ...(type.kind === "enum" ? meaningsOf(type) : [])];
  return {
    name: keyCode(name),
    // So that `{ cursor }` compiles under exactOptionalPropertyTypes while there is none yet.
    type: typeCode(type) + (optional && isArgument ? " | undefined" : ""),
    optional,
    doc: lines.flatMap((line) => line || []),
    default: fallback === undefined ? undefined : literal(fallback),
  };
}

function hasLimit(type: Type): boolean {
  return type.kind === "number" ? type.max !== undefined || Boolean(type.min) : "ceiling" in type;
}

function meaningsOf({ values }: EnumType): string[] {
  return values.flatMap(({ value, doc }) => (doc ? `- ${markdownCode(value)}: ${doc}` : []));
}

function typeCode(type: Type): string {
  if (type.nullable) return `${typeCode({ ...type, nullable: false })} | null`;
  switch (type.kind) {
    case "text":
      return "string";
    case "list":
      return `(${typeCode(type.item)})[]`;
    case "map":
      return `Record<string, ${typeCode(type.item)}>`;
    case "json":
      return "unknown";
    case "number":
    case "boolean":
      return type.kind;
    case "enum":
      return type.name ?? type.values.map(({ value }) => literal(value)).join(" | ");
    case "const":
      return literal(type.value);
    case "union":
      return [...new Set(type.options.map(typeCode))].join(" | ");
    case "shape":
      return type.shape.name;
  }
}

function operationTypes({ name, typeName, envelope, input, success, failure, paged }: Operation): Statement[] {
  const keys = (names: string[]): string => names.map(literal).join(" | ");
  const head = [...Object.keys(envelope), "ok"];
  const defaulted = input.fields
    .filter((field) => field.default !== undefined)
    .map((field) => `${keyCode(field.name)}: ${typeCode(field.type)}`);
  const types = {
    name: literal(name),
    input: input.name,
    arguments: `${typeName}Arguments`,
    result: `${typeName}Result`,
    evidence: `${typeName}Evidence`,
    code: "ErrorCode",
    success: success.name,
    failure: failure.name,
  };
  return [
    typeAlias({ name: `${typeName}Output`, type: `${success.name} | ${failure.name}` }),
    typeAlias({
      name: types.arguments,
      doc: "The input with its defaults filled in.",
      type: defaulted.length > 0 ? `${input.name} & { ${defaulted.join("; ")} }` : input.name,
    }),
    typeAlias({
      name: types.result,
      doc: "What the handler returns, before any cut.",
      type: `Omit<${success.name}, ${keys([...head, ...(paged?.addedFields ?? [])])}>`,
    }),
    typeAlias({ name: types.evidence, type: `Omit<${failure.name}, ${keys([...head, "error"])}>` }),
    interfaceOf({
      name: `${typeName}Types`,
      doc: `The types of \`${name}\`.`,
      members: Object.entries(types).map(([member, type]) => ({ name: member, type })),
    }),
  ];
}
