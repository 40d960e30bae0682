import type { Field, Path, Scalar, Shape, Type } from "../model.js";
import { fieldsAlong, isCut, partsOf, shapesIn, typesUnder } from "../walk.js";
import { suggest } from "./problem.js";
import type { Place } from "./source.js";
import { UNREADABLE } from "./types.js";

/** Checks what a field says about the shape around it: its flag, its counts, its default. */
export function checkField(shape: Shape, { type, default: fallback }: Field, place: Place): void {
  if (type.kind === "text") checkLink(shape, type.flag, "boolean", place.at("flag"));
  if (type.kind === "list") {
    checkLink(shape, type.omitted, "number", place.at("omitted"));
    checkLink(shape, type.kept, "number", place.at("kept"));
    checkLink(shape, type.pool?.flag, "boolean", place.at("pool").at("flag"));
    if (type.pool) checkPool(type.item, type.pool.field, place.at("pool").at("field"));
  }
  if (partsOf(type).slice(1).some(hasLinks)) {
    place.reportKey("misplaced-link", "an item has no fields beside it to flag or count in", "make the item a shape");
  }
  for (const part of partsOf(type)) if (part.kind === "union") checkOptions(part.options, place);
  if (fallback !== undefined && type !== UNREADABLE && !admits(type, fallback)) {
    place.at("default").report("bad-default", `the field cannot hold ${fallback}`, "change the default or the ceiling");
  }
}

/** Checks that `path` leads to a field of that kind, through shapes that are always there. */
function checkLink(shape: Shape, path: Path | undefined, kind: Type["kind"], place: Place): void {
  const fields = path && follow(shape, path, place);
  const target = fields?.pop();
  if (!fields || !target || target.type === UNREADABLE) return;
  const isReachable = fields.every(({ type, optional }) => type.kind === "shape" && !type.nullable && !optional);
  if (target.type.kind !== kind || target.type.nullable || !isReachable) {
    place.report("bad-link", `"${place.value}" cannot take this`, `name a ${kind} outside any list or optional shape`);
  }
}

/** The fields along `path`, or else a report of the first name that is wrong. */
export function follow(shape: Shape, path: Path, place: Place): Field[] | undefined {
  const wrong = path.findIndex((_, index) => !fieldsAlong(shape, path.slice(0, index + 1)));
  if (wrong === -1) return fieldsAlong(shape, path);
  const holder = fieldsAlong(shape, path.slice(0, wrong))?.at(-1);
  if (holder && partsOf(holder.type).includes(UNREADABLE)) return undefined;
  const [owner] = holder ? shapesIn(holder.type) : [shape];
  const known = owner?.fields.map(({ name }) => name) ?? [];
  return place.report("unknown-field", `no field "${path[wrong]}"`, suggest(path[wrong] ?? "", known));
}

function checkPool(item: Type, name: string, place: Place): void {
  if (item === UNREADABLE) return;
  const fields = item.kind === "shape" ? follow(item.shape, [name], place) : [];
  if (
    fields &&
    !fields.some(({ type, optional }) => type.kind === "text" && isCut(type) && !optional && !type.nullable)
  ) {
    place.report("bad-link", `"${name}" cannot share a pool`, "name a required `clip` field of the items");
  }
}

function checkOptions(options: Type[], place: Place): void {
  const isNested = options.some(({ kind }) => kind === "list" || kind === "map" || kind === "union");
  if (isNested || [...options, ...typesUnder(options.flatMap(shapesIn))].some(isCut)) {
    place.reportKey(
      "bad-option",
      "oneOf takes shapes and single values that are never cut",
      "use exact and all in a shape",
    );
  }
}

function hasLinks(type: Type): boolean {
  if (type.kind === "list") return Boolean(type.omitted ?? type.kept ?? type.pool);
  return type.kind === "text" && type.flag !== undefined;
}

function admits(type: Type, value: Scalar): boolean {
  switch (type.kind) {
    case "boolean":
      return typeof value === "boolean";
    case "enum":
      return type.values.some((entry) => entry.value === value);
    case "text":
      return typeof value === "string" && value.length <= type.ceiling.max;
    case "number":
      if (typeof value !== "number" || (type.integer && !Number.isInteger(value))) return false;
      return value >= (type.min ?? value) && value <= (type.max ?? value);
    default:
      return false;
  }
}
