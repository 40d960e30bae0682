import { camelCase } from "change-case";
import type { Contract, Field, Shape, Type } from "../model.js";
import { heldFirst, isRecursive, recursIn } from "../recursion.js";
import { outputShapes } from "../walk.js";
import { banner, isInherited, literal } from "../source-text.js";
import { modelSchema } from "./model-schema.js";
import { constant, typescriptFile } from "./typescript.js";

type Schema = Record<string, unknown>;

interface Style {
  /** How to point at a shape. */
  shape(shape: Shape): Schema;
  /** How to point at a named enum. Without it, the enum is written out in place. */
  enum?(name: string): Schema;
  /** Leaves out the patterns of the language's own formats, which tell a reader of DTOs nothing. */
  isBrief?: boolean;
}

/**
 * Where an object lacks a field such as `toString`, Ajv and TypeBox check the function that it inherits. So such a
 * field has this as an alternative, which adds no value that JSON can hold.
 */
const NO_JSON_VALUE = {
  not: { anyOf: ["string", "number", "boolean", "null", "array", "object"].map((type) => ({ type })) },
};

function schemaOf(type: Type, style: Style): Schema {
  const schema = schemaOfKind(type, style);
  return type.nullable ? { anyOf: [schema, { type: "null" }] } : schema;
}

function schemaOfKind(type: Type, style: Style): Schema {
  switch (type.kind) {
    case "text": {
      const pattern = style.isBrief && type.form?.name ? undefined : type.form?.pattern;
      return { type: "string", maxLength: type.ceiling.max, pattern };
    }
    case "list":
      return {
        type: "array",
        items: schemaOf(type.item, style),
        minItems: type.min || undefined,
        maxItems: type.ceiling.max,
      };
    case "map":
      return {
        type: "object",
        propertyNames: { maxLength: type.key.max },
        additionalProperties: schemaOf(type.item, style),
        minProperties: type.min || undefined,
        maxProperties: type.ceiling.max,
      };
    case "number":
      return { type: type.integer ? "integer" : "number", minimum: type.min, maximum: type.max };
    case "json":
      return {};
    case "boolean":
      return { type: "boolean" };
    case "enum":
      return (type.name && style.enum?.(type.name)) || { type: "string", enum: type.values.map(({ value }) => value) };
    case "const":
      return { type: typeof type.value, const: type.value };
    case "union":
      return { anyOf: type.options.map((option) => schemaOf(option, style)) };
    case "shape":
      return style.shape(type.shape);
  }
}

function schemaOfShape({ doc, open, fields }: Shape, style: Style): Schema {
  const property = (field: Field): [string, Schema] => {
    const own = schemaOf(field.type, style);
    const schema = field.optional && isInherited(field.name) ? { anyOf: [own, NO_JSON_VALUE] } : own;
    return [field.name, { ...schema, ...(field.doc && { description: field.doc }), default: field.default }];
  };
  return {
    type: "object",
    description: doc,
    properties: Object.fromEntries(fields.map(property)),
    required: fields.filter(({ optional }) => !optional).map(({ name }) => name),
    additionalProperties: Boolean(open),
  };
}

/** The whole contract as one JSON Schema, with a definition for each shape, named enum and tool output. */
function contractSchema({ enums, shapes, operations }: Contract): { $defs: Record<string, Schema> } {
  const pointer = (name: string): Schema => ({ $ref: `#/$defs/${name}` });
  const style: Style = { shape: ({ name }) => pointer(name) };
  const definitions = [
    ...enums.map((type) => [type.name, schemaOfKind(type, style)]),
    ...shapes.map((shape) => [shape.name, schemaOfShape(shape, { ...style, enum: pointer })]),
    ...operations.map(({ typeName, success, failure }) => [
      `${typeName}Output`,
      { anyOf: [pointer(success.name), pointer(failure.name)] },
    ]),
  ];
  return { $defs: Object.fromEntries(definitions) };
}

export function emitSchemaFile(contract: Contract): string {
  const heading = { $schema: "https://json-schema.org/draft/2020-12/schema", $comment: banner(contract.source) };
  return literal({ ...heading, description: contract.doc, ...contractSchema(contract) });
}

/** The tools as hosts list them. Not every host follows `$ref`, so these schemas hold their shapes in place. */
export function emitListings({ source, operations }: Contract): string {
  // With its capital, it cannot be the name of a tool's listing.
  const variable = (name: string): string => `${name}Schema`;
  // A recursive shape is written out once; where it recurs, the schema has only its title.
  const styleInside = (open: Shape[]): Style => ({
    isBrief: true,
    shape(shape) {
      if (!isRecursive(shape)) return { $ref: variable(shape.name) };
      const schema = recursIn(open, shape) ? { type: "object" } : schemaOfShape(shape, styleInside([...open, shape]));
      return { title: shape.name, ...schema };
    },
  });
  const style = styleInside([]);
  const code = (schema: Schema): string =>
    literal(schema).replace(/\{"\$ref":"(\w+)"(,?)(\}?)/g, (_, name, more) => (more ? `{...${name},` : name));

  const listings = operations.map(({ name, typeName, title, doc, readOnly, openWorld, input, success, failure }) => {
    const listing = {
      title,
      description: doc,
      readOnly,
      openWorld,
      inputSchema: modelSchema(input),
      outputSchema: { type: "object", anyOf: [style.shape(success), style.shape(failure)] },
    };
    const value = code(listing).replace(/\}$/, `, dropUnset: dropUnsetIn${typeName}Input }`);
    return constant({ name: camelCase(name), type: "ToolListing", value });
  });
  const imports = {
    "../support/operation.js": ["type ToolListing"],
    "./unset.js": operations.map(({ typeName }) => `dropUnsetIn${typeName}Input`),
  };
  return typescriptFile(source, imports, [
    ...heldFirst(outputShapes(operations))
      .filter((shape) => !isRecursive(shape))
      .map((shape) => constant({ name: variable(shape.name), local: true, value: code(schemaOfShape(shape, style)) })),
    ...listings,
  ]);
}
