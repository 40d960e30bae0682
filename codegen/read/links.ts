import type { Field, Path, Shape, Type } from "../model.js";
import { clippedOption, fieldsAlong, isCut, partsOf, shapesIn, tagOf, typesUnder } from "../walk.js";
import { suggest } from "./problem.js";
import type { Place } from "./source.js";
import { UNREADABLE } from "./types.js";

/** Checks what a field says about the shape around it: its flag and its counts. */
export function checkField(shape: Shape, { type }: Field, place: Place): void {
  if (type.kind === "text") checkLink(shape, type.flag, "boolean", place.at("flag"));
  if (type.kind === "text" || type.kind === "list") checkLink(shape, type.omitted, "number", place.at("omitted"));
  if (type.kind === "list") {
    checkLink(shape, type.kept, "number", place.at("kept"));
    checkLink(shape, type.page?.omitted, "number", place.at("omitted"));
    checkLink(shape, type.pool?.flag, "boolean", place.at("pool").at("flag"));
  }
  if (partsOf(type).slice(1).some(hasLinks)) {
    place.reportKey("misplaced-link", "an item has no fields beside it to flag or count in", "make the item a shape");
  }
  for (const part of partsOf(type)) if (part.kind === "union") checkOptions(part.options, place);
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
  const known = (holder ? shapesIn(holder.type) : [shape]).flatMap(({ fields }) => fields.map(({ name }) => name));
  return place.report("unknown-field", `no field "${path[wrong]}"`, suggest(path[wrong] ?? "", known));
}

function checkOptions(options: Type[], place: Place): void {
  if (options.some(({ kind }) => ["list", "map", "json", "union"].includes(kind))) {
    place.reportKey("bad-option", "oneOf takes shapes and single values", "put the list or map in a shape");
    return;
  }
  const cuts = [...options, ...typesUnder(options.flatMap(shapesIn))].filter(isCut);
  if (!options.includes(UNREADABLE) && !tagOf(options) && cuts.some((cut) => cut !== clippedOption(options))) {
    const hint = "give each shape a `const` field of one name, or use exact and all";
    place.reportKey("bad-option", "without a tag, the bounder cannot tell which alternative to cut", hint);
  }
}

function hasLinks(type: Type): boolean {
  if (type.kind === "list") return Boolean(type.omitted ?? type.kept ?? type.pool);
  return type.kind === "text" && Boolean(type.flag ?? type.omitted);
}
