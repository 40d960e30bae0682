import type { JsonSchema } from "../../generated/support/operation.js";
import { describeViolation, expected, isObject, ownField } from "../../generated/support/violation.js";

// The validators see only what the bounder made of a handler's facts. These checks read the facts themselves.

interface Schema {
  /** Names a recursive shape. Where the shape recurs, its schema has this name and no properties. */
  title?: string;
  type?: string;
  const?: unknown;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | false;
}

/** Keeps the walk within the call stack. */
const MAX_LEVELS = 200;

/** Gives the fault of one value, if it has any. `schema` is `false` for a field that the spec lacks. */
type FaultCheck = (value: unknown, schema: Schema | false, path: string) => string | undefined;

/** The path of the first field in `facts` that `schema` does not name. */
export function findStrayField(facts: unknown, schema: JsonSchema): string | undefined {
  return findFault(facts, schema, (_value, inner, path) => (inner ? undefined : path));
}

const WALKED_TYPES: Record<string, { what: string; holds(value: unknown): boolean }> = {
  array: { what: "a list", holds: Array.isArray },
  object: { what: "an object", holds: isObject },
  string: { what: "a string", holds: (value) => typeof value === "string" },
};

/** Says which list, object or string in `facts` is missing or is something else, so that it cannot be cut. */
export function findWrongType(facts: unknown, schema: JsonSchema): string | undefined {
  return findFault(facts, schema, (value, inner, path) => {
    const options = inner ? (inner.anyOf ?? [inner]) : [];
    const types = options.flatMap(({ type = "" }) => WALKED_TYPES[type] ?? []);
    const isOtherValue = value !== undefined && types.length < options.length;
    if (!types[0] || isOtherValue || types.some(({ holds }) => holds(value))) return undefined;
    return describeViolation(expected(path, types[0].what, value), "the result");
  });
}

function findFault(facts: unknown, root: Schema, check: FaultCheck): string | undefined {
  const recursiveShapes = new Map<string | undefined, Schema>();
  const visited = new Set<unknown>();
  let levels = 0;

  function inValue(value: unknown, schema: Schema | false, path: string): string | undefined {
    const fault = check(value, schema, path);
    if (fault || !schema) return fault;
    if (schema.anyOf) {
      const faults = schema.anyOf.filter((option) => mayBe(value, option)).map((one) => inValue(value, one, path));
      return faults.includes(undefined) ? undefined : faults[0];
    }
    const { items } = schema;
    if (items && Array.isArray(value)) {
      return value.map((item, index) => inValue(item, items, `${path}[${index}]`)).find(Boolean);
    }
    return isObject(value) ? inObject(value, resolved(schema), path) : undefined;
  }

  function inObject(value: Record<string, unknown>, schema: Schema, path: string): string | undefined {
    const { title, properties = {}, required = [], additionalProperties } = schema;
    if (additionalProperties === undefined) return undefined;
    if (title) {
      // The facts may hold a cycle or be very deep, since the bounder cuts them at the shape's depth.
      if (visited.has(value) || levels >= MAX_LEVELS) return undefined;
      visited.add(value);
      recursiveShapes.set(title, schema);
    }
    const given = Object.keys(value).filter((name) => value[name] !== undefined);
    levels++;
    const faults = [...new Set([...required, ...given])].map((name) => {
      const inner = (ownField(properties, name) as Schema | undefined) ?? additionalProperties;
      return inValue(ownField(value, name), inner, path ? `${path}.${name}` : name);
    });
    levels--;
    return faults.find(Boolean);
  }

  function resolved(schema: Schema): Schema {
    return schema.properties ? schema : (recursiveShapes.get(schema.title) ?? schema);
  }

  /** Whether `option` is the alternative that `value` is meant as, by its type and its constant fields. */
  function mayBe(value: unknown, option: Schema): boolean {
    if (!isObject(value)) return Array.isArray(value) && option.type === "array";
    const isOtherCase = Object.entries(resolved(option).properties ?? {}).some(
      ([name, field]) => "const" in field && name in value && value[name] !== field.const,
    );
    return option.type === "object" ? !isOtherCase : "anyOf" in option;
  }

  return inValue(facts, root, "");
}
