import type { Field, Shape, Type } from "../model.js";
import { recursIn } from "../recursion.js";
import { literal } from "../source-text.js";

type Schema = Record<string, unknown> & { description?: string };

/**
 * The arguments as a model sees them. A model pays for each character on each turn, and one keyword that its provider
 * refuses fails the whole request. So this has no lengths, patterns, `const` or `additionalProperties`; the call path
 * enforces those, and its error names the limit.
 */
export function modelSchema(shape: Shape, outer: Shape[] = []): Schema {
  if (recursIn(outer, shape)) return { type: "object", description: "Nested, like an object around it." };
  const shown = shape.fields.filter(({ hidden }) => !hidden);
  const required = shown.filter(({ optional }) => !optional).map(({ name }) => name);
  return {
    type: "object",
    properties: Object.fromEntries(shown.map((field) => [field.name, fieldSchema(field, [...outer, shape])])),
    required: required.length > 0 ? required : undefined,
  };
}

function fieldSchema({ type, doc, default: fallback }: Field, outer: Shape[]): Schema {
  const schema = schemaOf(type, outer);
  const description = [doc, schema.description].filter(Boolean).join(" ");
  return { ...schema, description: description || undefined, default: fallback === false ? undefined : fallback };
}

function schemaOf(type: Type, outer: Shape[]): Schema {
  const inner = (part: Type): Schema => schemaOf(part, outer);
  if (type.nullable) {
    const schema = inner({ ...type, nullable: false });
    return { anyOf: [schema.anyOf ?? schema, { type: "null" }].flat() };
  }
  switch (type.kind) {
    case "text":
      return {
        type: "string",
        description: type.form?.isDate ? `${type.form.expectation.replace(/^a/, "A")}.` : undefined,
      };
    case "json":
      return { description: "Any JSON value." };
    case "list":
      return { type: "array", items: inner(type.item) };
    case "map":
      return { type: "object", description: `Each value: ${literal(inner(type.item))}` };
    case "number": {
      const isObvious = type.integer && (type.min === 0 || type.min === 1);
      return {
        type: type.integer ? "integer" : "number",
        minimum: isObvious ? undefined : type.min,
        maximum: type.max,
      };
    }
    case "boolean":
      return { type: "boolean" };
    case "enum":
      return { type: "string", enum: type.values.map(({ value }) => value) };
    case "const":
      // Gemini takes an enum of strings only.
      return typeof type.value === "string"
        ? { type: "string", enum: [type.value] }
        : { type: typeof type.value, description: `Always ${type.value}.` };
    case "union":
      return { anyOf: [...new Map(type.options.map(inner).map((schema) => [literal(schema), schema])).values()] };
    case "shape":
      return modelSchema(type.shape, outer);
  }
}
