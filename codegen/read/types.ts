import type { Ceiling, ListType, NumberType, Path, Pool, TextForm, Type } from "../model.js";
import { fieldsAlong, isCut } from "../walk.js";
import type { Ceilings } from "./ceilings.js";
import { FORMATS } from "./forms.js";
import { type CutListEntry, type FieldEntry, fieldKinds, type PoolEntry } from "./language.js";
import { suggest } from "./problem.js";
import type { Place } from "./source.js";

/** What reading a type needs from the contract around it. */
export interface Scope {
  ceilings: Ceilings;
  /** Reads a type that is written inside another. */
  read(place: Place): Type;
  lookUp(reference: Place): Type;
}

/** Stands in for a type that has been reported, so that reading goes on. */
export const UNREADABLE: Type = { kind: "const", value: "" };

/** A page of text must move on by a whole character, and may end in an ellipsis. */
const SMALLEST_PAGE = "😀…".length;

/** Reads a field or a `types` entry that follows the grammar. */
export function readType(place: Place, scope: Scope): Type {
  if (typeof place.value === "string") return scope.lookUp(place);
  const type = readKind(place, place.value as FieldEntry, scope);
  return place.at("nullable").value ? { ...type, nullable: true } : type;
}

function readKind(place: Place, entry: FieldEntry, scope: Scope): Type {
  const { ceilings } = scope;
  if ("type" in entry) return scope.lookUp(place.at("type"));
  if ("exact" in entry) {
    const ceiling = ceilings.useForField(place.at("exact"), "utf16");
    return { kind: "text", policy: "exact", ceiling, form: readForm(place, entry, ceiling) };
  }
  if ("clip" in entry) {
    const ceiling = ceilings.useForField(place.at("clip"), "utf16");
    const { flag, omitted, lowerBy } = entry;
    const keep = entry.keep === "first" ? undefined : entry.keep;
    return { kind: "text", policy: "clip", ceiling, keep, flag: pathOf(flag), omitted: pathOf(omitted), lowerBy };
  }
  if ("all" in entry) {
    const maxBytes = ceilings.useIfGiven(place.at("maxBytes"), "json-bytes");
    return { kind: "list", policy: "all", ...readItems(place, "all", scope), maxBytes };
  }
  if ("first" in entry) return readCutList(place, "first", entry, scope);
  if ("last" in entry) return readCutList(place, "last", entry, scope);
  if ("ends" in entry) return readCutList(place, "ends", entry, scope);
  if ("json" in entry) {
    return {
      kind: "json",
      ceiling: ceilings.useForField(place.at("json"), "json-bytes", { least: "null".length }),
      depth: ceilings.useForDepth(place.at("depth")),
    };
  }
  if ("page" in entry) return readPage(place, entry, scope);
  if ("map" in entry)
    return { kind: "map", ...readItems(place, "map", scope), key: ceilings.useForField(place.at("key"), "utf16") };
  if ("tally" in entry) return { kind: "number", integer: true, min: 0, tally: entry.tally };
  if ("integer" in entry) return readNumber(place.at("integer"), true, ceilings);
  if ("number" in entry) return readNumber(place.at("number"), false, ceilings);
  if ("const" in entry) return { kind: "const", value: entry.const };
  if ("oneOf" in entry) return { kind: "union", options: place.at("oneOf").children().map(scope.read) };
  if ("enum" in entry) {
    const values = Array.isArray(entry.enum)
      ? entry.enum.map((value) => ({ value }))
      : Object.entries(entry.enum).map(([value, doc]) => ({ value, doc }));
    return { kind: "enum", values };
  }
  const [first = place] = place.children();
  const hint = `${suggest(first.key, Object.keys(fieldKinds))} (an object is defined under \`shapes\`, and named here)`;
  first.reportKey("unknown-kind", `"${first.key}" is no kind of field`, hint);
  return ceilings.skip(place) ?? UNREADABLE;
}

export function pathOf(dotted: string | undefined): Path | undefined {
  return dotted?.split(".");
}

function readItems(place: Place, kind: string, scope: Scope): Pick<ListType, "ceiling" | "item" | "min"> {
  const ceiling = scope.ceilings.useForField(place.at(kind), "items");
  const min = Number(place.at("min").value ?? 0);
  checkRange(place.at("min"), min, ceiling.max);
  return { ceiling, item: scope.read(place.at("of")), min };
}

function readCutList(place: Place, policy: "first" | "last" | "ends", entry: CutListEntry, scope: Scope): Type {
  const { omitted, kept, lowerBy } = entry;
  const items = readItems(place, policy, scope);
  const pool = entry.pool && readPool(place.at("pool"), entry.pool, items.item);
  return { kind: "list", policy, ...items, omitted: pathOf(omitted), kept: pathOf(kept), lowerBy, pool };
}

function readPage(place: Place, entry: Extract<FieldEntry, { page: string }>, scope: Scope): Type {
  const { key, offset, remaining, omitted, markdown, lowerBy } = entry;
  const page = { key, offset, remaining, omitted: pathOf(omitted), markdown };
  if (entry.of === undefined) {
    for (const option of [place.at("key"), place.at("pool")].filter(({ value }) => value !== undefined)) {
      option.reportKey("unknown-key", `"${option.key}" means nothing for a text`, "add `of` to page a list");
    }
    const ceiling = scope.ceilings.useForField(place.at("page"), "utf16", { least: SMALLEST_PAGE });
    return { kind: "text", policy: "page", ceiling, lowerBy, page };
  }
  const items = readItems(place, "page", scope);
  const pool = entry.pool && readPool(place.at("pool"), entry.pool, items.item);
  return { kind: "list", policy: "page", ...items, lowerBy, pool, page };
}

function readPool(place: Place, { field: name, flag, lowerBy }: PoolEntry, item: Type): Pool | undefined {
  const field = item.kind === "shape" && !item.nullable ? fieldsAlong(item.shape, [name])?.[0] : undefined;
  if (item === UNREADABLE || field?.type === UNREADABLE) return undefined;
  const type = field && !field.optional ? field.type : undefined;
  // The pool cuts before the item's own bounder sees the text, so a flag or a lower limit there would be wrong.
  if (
    type?.kind === "text" &&
    isCut(type) &&
    !type.nullable &&
    !(type.flag ?? type.omitted ?? type.keep ?? type.lowerBy)
  ) {
    return { field: name, ceiling: type.ceiling, flag: pathOf(flag), lowerBy };
  }
  const hint = "name a required `clip` field of the items, and move its `flag` and `lowerBy` to the pool";
  return place.at("field").report("bad-link", `"${name}" cannot be pooled`, hint);
}

function readNumber(range: Place, integer: boolean, ceilings: Ceilings): NumberType {
  const { min, max: written } = range.value as { min?: number; max?: number | string };
  const ceiling = typeof written === "string" ? ceilings.use(range.at("max")) : undefined;
  const max = typeof written === "string" ? ceiling?.max : written;
  checkRange(range.at("min"), min, max);
  return { kind: "number", integer, min, max, ceiling };
}

function checkRange(place: Place, min = -Infinity, max = Infinity): void {
  if (min > max) place.report("empty-range", `${min} is over the maximum, ${max}`, "lower it, or raise the ceiling");
}

function readForm(place: Place, entry: Extract<FieldEntry, { exact: string }>, { max }: Ceiling): TextForm | undefined {
  const { format, pattern, example = "x" } = entry;
  if (pattern === undefined) return format && FORMATS[format];
  if (format) place.at("format").reportKey("duplicate", "a string has one form", "remove `format` or `pattern`");
  try {
    if (!new RegExp(pattern, "u").test(example) || example.length > max) {
      place.at("pattern").report("no-example", "fixtures need a match within the ceiling", "give one as `example`");
    }
    return { pattern, expectation: `text that matches ${pattern}`, example };
  } catch (error) {
    return place.at("pattern").report("bad-pattern", (error as Error).message, "write it as for the u flag");
  }
}
