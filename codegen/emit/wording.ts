import type { ListType, Path, TextType, Type } from "../model.js";
import { literal, markdownCode as code } from "../source-text.js";

// How a field reads in the reference and in an editor's hover text. Both are Markdown.

export const figure = (value: number): string => value.toLocaleString("en-US", { maximumFractionDigits: 20 });

export const pathText = (path: Path): string => code(path.join("."));

/** `named` writes the name of a shape or an enum. */
export function typeText(type: Type, named: (name: string) => string): string {
  const inner = (part: Type): string => typeText(part, named);
  if (type.nullable) return `${inner({ ...type, nullable: false })}, or null`;
  switch (type.kind) {
    case "text":
      return stringText(type);
    case "list":
      return `${countText(type)} × ${inner(type.item)}`;
    case "map":
      return `${type.min ? `${type.min} to` : "up to"} ${figure(type.ceiling.max)} keys, each to ${inner(type.item)}`;
    case "json":
      return `any JSON, up to ${figure(type.ceiling.max)} bytes and ${figure(type.depth.max)} levels`;
    case "number": {
      const from = type.min === undefined ? "" : ` from ${figure(type.min)}`;
      return `${type.integer ? "integer" : "number"}${from}${type.max === undefined ? "" : ` to ${figure(type.max)}`}`;
    }
    case "boolean":
      return "boolean";
    case "enum":
      return type.name ? named(type.name) : type.values.map(({ value }) => code(value)).join(", ");
    case "const":
      return code(literal(type.value));
    case "union":
      return type.options.map(inner).join(" or ");
    case "shape":
      return named(type.shape.name);
  }
}

function stringText({ policy, keep, form, ceiling }: TextType): string {
  if (form?.isDate) return form.expectation.replace(/^a /, "");
  const what = form?.name ?? (form ? `string like ${code(form.pattern)}` : "string");
  const clipped = keep === "last" ? "clipped to its last" : keep === "ends" ? "clipped in the middle to" : "clipped to";
  return `${what}, ${{ exact: "up to", clip: clipped, page: "in pages of up to" }[policy]} ${figure(ceiling.max)}`;
}

function countText({ policy, min, ceiling }: ListType): string {
  const starts = {
    all: min ? `${min} to` : "up to",
    first: "the first",
    last: "the last",
    ends: "the first and last, in all",
    page: "pages of up to",
  };
  return `${starts[policy]} ${figure(ceiling.max)}`;
}

/** Sentences on what lowers a field's ceiling, and on where its cuts show. */
export function cutNotes(type: Type): string[] {
  if (type.kind === "number" && type.tally) {
    return [`Counts the ${type.tally === "clipped" ? "strings clipped" : "items omitted"} in this DTO.`];
  }
  if (type.kind !== "text" && type.kind !== "list") return [];
  const { flag, pool } = { flag: undefined, pool: undefined, ...type };
  return [
    type.lowerBy && `${code(type.lowerBy)} lowers the ceiling.`,
    flag && `A cut sets ${pathText(flag)}.`,
    type.omitted && `${pathText(type.omitted)} counts the rest.`,
    type.policy === "ends" ? "The gap follows the first half of the items, rounded down." : undefined,
    pool &&
      `Their ${code(pool.field)} shares ${figure(pool.ceiling.max)} units${pool.lowerBy ? `, or ${code(pool.lowerBy)}` : ""}.`,
    pool?.flag && `A cut sets ${pathText(pool.flag)}.`,
    type.page && "`next` leads to the rest.",
  ].filter((note) => note !== undefined);
}
