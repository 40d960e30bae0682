import type { Field, ListType, MapType, Shape, TextType, Type } from "../model.js";
import { literal } from "../source-text.js";
import { isCut, isPaged, tagOf } from "../walk.js";
import { BOTH, ceilingEdits, changed, type Edit, maximum, paired, type Party, toggled } from "./edits.js";

/** The edits in a shape and in all that it holds. `seen` has the pairs of shapes that were compared already. */
export function shapeEdits(before: Shape, after: Shape, seen = new Set<string>()): Edit[] {
  const pair = `${before.name} ${after.name}`;
  if (seen.has(pair)) return [];
  seen.add(pair);
  const has = ({ fields }: Shape, { name }: Field): boolean => fields.some((field) => field.name === name);
  // A field that went and one that came, in the same place and of the same kind, are one field with a new name.
  const renamed = new Map(
    before.fields.flatMap((was, index) => {
      const is = after.fields[index];
      return is && !has(after, was) && !has(before, is) && is.type.kind === was.type.kind ? [[is, was.name]] : [];
    }),
  );
  return [
    ...ceilingEdits(before.depth, after.depth, after.name, BOTH),
    ...paired(before.fields, after.fields, (field) => renamed.get(field) ?? field.name).flatMap(([, was, is]) =>
      fieldEdits(was, is, seen),
    ),
  ];
}

function fieldEdits(before: Field | undefined, after: Field | undefined, seen: Set<string>): Edit[] {
  const field = before ?? after;
  const origin = field?.origin ?? field?.name ?? "";
  if (!after) return [{ origin, what: "removed", breaks: BOTH }];
  if (!before) return [{ origin, what: "added", breaks: after.optional ? [] : ["callers"] }];
  const isLoweredByCeiling = after.type.kind === "number" && after.default === after.type.ceiling?.max;
  return [
    ...(before.name === after.name ? [] : [{ origin, what: `renamed to ${after.name}`, breaks: BOTH }]),
    ...toggled(before.optional, after.optional, origin, "optional"),
    ...changed(Boolean(before.hidden), Boolean(after.hidden), origin, "hidden"),
    ...(isLoweredByCeiling && Number(before.default) > Number(after.default)
      ? []
      : changed(before.default, after.default, origin, "default")),
    ...typeEdits(before.type, after.type, origin, seen),
  ];
}

function typeEdits(before: Type, after: Type, field: string, seen: Set<string>): Edit[] {
  const origin = (before.alias === after.alias && after.alias) || field;
  return [...toggled(before.nullable, after.nullable, field, "nullable"), ...kindEdits(before, after, origin, seen)];
}

function kindEdits(before: Type, after: Type, origin: string, seen: Set<string>): Edit[] {
  if (before.kind === "text" && after.kind === "text") {
    const [was, is] = [before, after].map(({ form }) => form?.name ?? form?.pattern);
    return [
      ...policyEdits(before, after, origin),
      ...changed(was, is, origin, "form", !was ? ["callers"] : !is ? ["readers"] : BOTH),
    ];
  }
  if (before.kind === "list" && after.kind === "list") {
    return [
      ...policyEdits(before, after, origin),
      ...ceilingEdits(before.maxBytes, after.maxBytes, origin, BOTH),
      ...ceilingEdits(before.pool?.ceiling, after.pool?.ceiling, origin, []),
      ...itemEdits(before, after, origin, seen),
    ];
  }
  if (before.kind === "map" && after.kind === "map") {
    return [
      ...ceilingEdits(before.ceiling, after.ceiling, origin, BOTH),
      ...ceilingEdits(before.key, after.key, origin, BOTH),
      ...itemEdits(before, after, origin, seen),
    ];
  }
  if (before.kind === "json" && after.kind === "json") {
    return [
      ...ceilingEdits(before.ceiling, after.ceiling, origin, BOTH),
      ...ceilingEdits(before.depth, after.depth, origin, BOTH),
    ];
  }
  if (before.kind === "number" && after.kind === "number") {
    return [
      ...toggled(!before.integer, !after.integer, origin, "fractional"),
      ...minimum(before.min, after.min, origin),
      ...(before.ceiling && after.ceiling
        ? ceilingEdits(before.ceiling, after.ceiling, origin, ["callers"])
        : maximum(before.max, after.max, origin, "maximum", ["callers"])),
    ];
  }
  if (before.kind === "enum" && after.kind === "enum") {
    const values = paired(before.values, after.values, ({ value }) => literal(value));
    return values.flatMap(([value, was, is]) => presenceEdits(was, is, after.name ?? origin, `value ${value}`));
  }
  if (before.kind === "union" && after.kind === "union") {
    const tag = tagOf(before.options)?.field;
    return paired(before.options, after.options, (option, index) => caseName(option, tag) ?? `${index + 1}`).flatMap(
      ([name, was, is]) =>
        was && is ? typeEdits(was, is, origin, seen) : presenceEdits(was, is, origin, `alternative ${name}`),
    );
  }
  if (before.kind === "const" && after.kind === "const")
    return changed(before.value, after.value, origin, "value", BOTH);
  if (before.kind === "shape" && after.kind === "shape") return shapeEdits(before.shape, after.shape, seen);
  return changed(before.kind, after.kind, origin, "kind", BOTH);
}

/** A reader breaks if an answer that was cut now fails, or now holds another part. */
function policyEdits(before: TextType | ListType, after: TextType | ListType, origin: string): Edit[] {
  const [was, is] = [before, after].map((type) =>
    type.kind === "text" && type.keep ? `clip, ${type.keep}` : type.policy,
  );
  const isMadeToFit = (type: Type): boolean => isCut(type) || isPaged(type);
  const keepsStart = (policy = ""): boolean => ["clip", "first", "page"].includes(policy);
  const breaks: Party[] = isMadeToFit(before) && !(keepsStart(was) && keepsStart(is)) ? ["readers"] : [];
  return [
    ...changed(was, is, origin, "policy", breaks),
    ...ceilingEdits(before.ceiling, after.ceiling, origin, isMadeToFit(after) ? ["callers"] : BOTH),
  ];
}

function itemEdits(before: ListType | MapType, after: ListType | MapType, origin: string, seen: Set<string>): Edit[] {
  return [...minimum(before.min, after.min, origin), ...typeEdits(before.item, after.item, origin, seen)];
}

function minimum(before: number | undefined, after: number | undefined, origin: string): Edit[] {
  return changed(before, after, origin, "minimum", (after ?? -Infinity) > (before ?? -Infinity) ? ["callers"] : []);
}

function presenceEdits(before: unknown, after: unknown, origin: string, what: string): Edit[] {
  if (before && after) return [];
  return [after ? { origin, what: `${what} added`, breaks: [] } : { origin, what: `${what} removed`, breaks: BOTH }];
}

function caseName(option: Type, tag: string | undefined): string | undefined {
  const type = option.kind === "shape" ? option.shape.fields.find(({ name }) => name === tag)?.type : undefined;
  return type?.kind === "const" ? literal(type.value) : undefined;
}
