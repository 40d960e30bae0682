import type { Contract, Field, Shape, Type } from "../model.js";
import { ceilingCode, literal, objectCode } from "../source-text.js";
import { constant, typescriptFile } from "./typescript.js";

type Options = Parameters<typeof objectCode>[0];

/** Uses only builders that TypeBox 0.34 and 1.x share, since Pi may supply either. */
export function emitTypeBox({ source, shapes, operations }: Contract): string {
  return typescriptFile(source, { "@sinclair/typebox": ["Type"], "./ceilings.js": ["ceilings"] }, [
    ...shapes.map((shape) => constant({ name: `${shape.name}Schema`, doc: shape.doc, value: shapeCode(shape) })),
    ...operations.map(({ typeName, success, failure }) =>
      constant({
        name: `${typeName}OutputSchema`,
        value: `Type.Union([${success.name}Schema, ${failure.name}Schema])`,
      }),
    ),
  ]);
}

function shapeCode({ fields, open }: Shape): string {
  return `Type.Object({\n${fields.map(fieldCode).join(",\n")}}, { additionalProperties: ${Boolean(open)} })`;
}

function fieldCode({ name, type, optional, doc, default: fallback }: Field): string {
  const code = typeCode(type, {
    description: doc && literal(doc),
    default: fallback === undefined ? undefined : literal(fallback),
  });
  return `${name}: ${optional ? `Type.Optional(${code})` : code}`;
}

function typeCode(type: Type, notes: Options = {}): string {
  const build = (builder: string, inner: string[], limits: Options = {}): string => {
    const options = { ...limits, ...notes };
    const hasOptions = Object.values(options).some((value) => value !== undefined);
    return `Type.${builder}(${[...inner, ...(hasOptions ? [objectCode(options)] : [])].join(", ")})`;
  };
  const union = (options: string[]): string => build("Union", [`[${options.join(", ")}]`]);

  if (type.nullable) return union([typeCode({ ...type, nullable: false }), "Type.Null()"]);
  switch (type.kind) {
    case "text":
      return build("String", [], {
        maxLength: ceilingCode(type.ceiling),
        pattern: type.form && literal(type.form.pattern),
      });
    case "list":
      return build("Array", [typeCode(type.item)], {
        minItems: type.min || undefined,
        maxItems: ceilingCode(type.ceiling),
      });
    case "map": {
      // A record's keys are checked by pattern alone.
      const key = `Type.String({ pattern: \`^[\\\\s\\\\S]{0,\${${ceilingCode(type.key)}}}$\` })`;
      const limits = { minProperties: type.min || undefined, maxProperties: ceilingCode(type.ceiling) };
      return build("Record", [key, typeCode(type.item)], { ...limits, additionalProperties: false });
    }
    case "number":
      return build(type.integer ? "Integer" : "Number", [], {
        minimum: type.min,
        maximum: type.ceiling ? ceilingCode(type.ceiling) : type.max,
      });
    case "boolean":
      return build("Boolean", []);
    case "enum":
      return union(type.values.map(({ value }) => `Type.Literal(${literal(value)})`));
    case "const":
      return build("Literal", [literal(type.value)]);
    case "union":
      return union(type.options.map((option) => typeCode(option)));
    case "shape":
      return `${type.shape.name}Schema`;
  }
}
