import { constantCase } from "change-case";
import type { Type } from "../model.js";
import { ceilingCode, literal } from "../source-text.js";

/** One way in which a value can be wrong: a condition, and the violation to return for it. */
export interface Rule {
  broken: string;
  violation: string;
}

/** The rules for the value itself, in the order they are checked. `value` and `path` are expressions. */
export function rulesOf(type: Type, value: string, path: string): Rule[] {
  const must = (broken: string): Rule => ({
    broken,
    violation: `expected(${path}, ${literal(expectationOf(type))}, ${value})`,
  });
  const bounds = (
    measure: string,
    min: number | undefined,
    max: string | number | undefined,
    unit?: string,
  ): Rule[] => {
    const suffix = (limit: unknown): string => (unit ? `, ${literal(limit === 1 ? unit : `${unit}s`)}` : "");
    return [
      ...(min === undefined
        ? []
        : [{ broken: `${measure} < ${min}`, violation: `under(${path}, ${min}${suffix(min)})` }]),
      ...(max === undefined
        ? []
        : [{ broken: `${measure} > ${max}`, violation: `over(${path}, ${max}${suffix(max)})` }]),
    ];
  };

  switch (type.kind) {
    case "text": {
      const form = type.form && {
        broken: `!${type.form.name ? constantCase(type.form.name) : new RegExp(type.form.pattern, "u")}.test(${value})`,
        violation: `malformed(${path}, ${literal(type.form.expectation)})`,
      };
      const length = bounds(`${value}.length`, undefined, ceilingCode(type.ceiling), "character");
      return [must(`typeof ${value} !== "string"`), ...length, ...(form ? [form] : [])];
    }
    case "list":
      return [
        must(`!Array.isArray(${value})`),
        ...bounds(`${value}.length`, type.min || undefined, ceilingCode(type.ceiling), "item"),
      ];
    case "map":
      return [
        must(`!isObject(${value})`),
        ...bounds(`countFields(${value})`, type.min || undefined, ceilingCode(type.ceiling), "key"),
      ];
    case "number": {
      const max = type.ceiling ? ceilingCode(type.ceiling) : type.max;
      return [must(`!${type.integer ? "isInteger" : "isNumber"}(${value})`), ...bounds(value, type.min, max)];
    }
    case "boolean":
      return [must(`typeof ${value} !== "boolean"`)];
    case "enum":
      return [
        must(
          type.name
            ? `!is${type.name}(${value})`
            : type.values.map((entry) => `${value} !== ${literal(entry.value)}`).join(" && "),
        ),
      ];
    case "const":
      return [must(`${value} !== ${literal(type.value)}`)];
    case "union":
      return [must(type.options.map((option) => `(${failsCode(option, value)})`).join(" && "))];
    case "json":
    case "shape":
      return [];
  }
}

function failsCode(option: Type, value: string): string {
  if (option.nullable) return `${value} !== null && (${failsCode({ ...option, nullable: false }, value)})`;
  if (option.kind === "shape") return `check${option.shape.name}(${value})`;
  return rulesOf(option, value, "")
    .map(({ broken }) => `(${broken})`)
    .join(" || ");
}

/** Completes "must be …". */
function expectationOf(type: Type): string {
  if (type.nullable) return `${expectationOf({ ...type, nullable: false })} or null`;
  switch (type.kind) {
    case "text":
      return type.form?.isDate ? type.form.expectation : "a string";
    case "json":
      return "a JSON value";
    case "list":
      return "a list";
    case "map":
    case "shape":
      return "an object";
    case "number":
      return type.integer ? "an integer" : "a number";
    case "boolean":
      return "true or false";
    case "enum":
      return `one of ${type.values.map(({ value }) => value).join(", ")}`;
    case "const":
      return String(type.value);
    case "union":
      return [...new Set(type.options.map(expectationOf))].join(" or ");
  }
}
