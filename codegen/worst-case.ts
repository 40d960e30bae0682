import type { ListType, Operation, Path, Shape, Type } from "./model.js";
import { jsonBytes, WORST_BYTES_PER_UNIT } from "./support/json-size.js";
import { isPaged } from "./walk.js";

const LONGEST_NUMBER = "-0.0000012345678901234567".length;

/** The most bytes that a DTO within its ceilings can take, and the most once all that may be shed is gone. */
export function worstCase({ success, failure, shed }: Operation): { whole: number; afterShedding: number } {
  const largest = (result: Shape, emptied: Path[]): number =>
    Math.max(shapeBytes(result, emptied), shapeBytes(failure, emptied));
  const fields = success.fields.map((field) => ({ ...field, type: smallestPage(field.type) }));
  return { whole: largest(success, []), afterShedding: largest({ ...success, fields }, shed) };
}

/** A page shrinks to one item, and its text to one character. */
function smallestPage(type: Type): Type {
  if (!isPaged(type)) return type;
  const oneCharacter = (text: Type): Type =>
    text.kind === "text" ? { ...text, ceiling: { ...text.ceiling, max: 1 } } : text;
  if (type.kind === "text") return oneCharacter(type);
  const { item, pool } = type;
  const one = { ...type, ceiling: { ...type.ceiling, max: 1 } };
  if (!pool || item.kind !== "shape") return one;
  const fields = item.shape.fields.map((field) =>
    field.name === pool.field ? { ...field, type: oneCharacter(field.type) } : field,
  );
  return { ...one, item: { ...item, shape: { ...item.shape, fields } } };
}

/** `emptied` holds the paths, from here, of lists that count as empty. */
function shapeBytes({ fields }: Shape, emptied: Path[]): number {
  const sizes = fields.map(({ name, type }) => {
    const below = emptied.filter(([first]) => first === name).map((path) => path.slice(1));
    return jsonBytes(name) + 1 + typeBytes(type, below);
  });
  return bracketed(
    sizes.length,
    sizes.reduce((sum, size) => sum + size, 0),
  );
}

function typeBytes(type: Type, emptied: Path[]): number {
  if (type.nullable) return Math.max(jsonBytes(null), typeBytes({ ...type, nullable: false }, emptied));
  switch (type.kind) {
    case "text":
      return textBytes(type.ceiling.max);
    case "list":
      return emptied.some((path) => path.length === 0) ? jsonBytes([]) : listBytes(type, emptied);
    case "map":
      return bracketed(type.ceiling.max, type.ceiling.max * (textBytes(type.key.max) + 1 + typeBytes(type.item, [])));
    case "number":
      if (!type.integer || type.min === undefined || type.max === undefined) return LONGEST_NUMBER;
      return Math.max(jsonBytes(type.min), jsonBytes(type.max));
    case "boolean":
      return jsonBytes(false);
    case "enum":
      return Math.max(...type.values.map(({ value }) => jsonBytes(value)));
    case "const":
      return jsonBytes(type.value);
    case "union":
      return Math.max(...type.options.map((option) => typeBytes(option, [])));
    case "shape":
      return shapeBytes(type.shape, emptied);
  }
}

function listBytes({ ceiling, item, pool, maxBytes }: ListType, emptied: Path[]): number {
  const unitsSaved = pool ? (ceiling.max - 1) * pool.ceiling.max : 0;
  const bytes = bracketed(ceiling.max, ceiling.max * typeBytes(item, emptied) - unitsSaved * WORST_BYTES_PER_UNIT);
  return Math.min(bytes, maxBytes?.max ?? bytes);
}

const textBytes = (units: number): number => 2 + units * WORST_BYTES_PER_UNIT;

/** Two brackets, and a comma between members. */
const bracketed = (members: number, bytes: number): number => 2 + bytes + Math.max(0, members - 1);
