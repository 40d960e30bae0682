import type { Field, Operation, Scalar, Type } from "../model.js";
import { hasForm } from "../walk.js";
import type { Place } from "./source.js";
import { UNREADABLE } from "./types.js";

/** The default written at `place`. It gives way to a ceiling, so that lowering one needs no other edit. */
export function defaultOf(type: Type, place: Place): Scalar | undefined {
  const written = place.value as Scalar | undefined;
  if (written === undefined || type === UNREADABLE) return written;
  const ceiling = type.kind === "number" ? type.ceiling : undefined;
  const value = ceiling && typeof written === "number" ? Math.min(written, ceiling.max) : written;
  const isEmptyRange = type.kind === "number" && (type.min ?? -Infinity) > (type.max ?? Infinity);
  if (!isEmptyRange && !admits(type, value)) {
    place.report("bad-default", `the field cannot hold ${JSON.stringify(value)}`, "change the default or the field");
  }
  return value;
}

/** Only a call's own arguments are filled in. Anywhere else a default would promise what nothing does. */
export function reportUnfilledDefaults(operations: Operation[], places: ReadonlyMap<Field, Place>): void {
  const filled = new Set(operations.flatMap(({ input }) => input.fields));
  for (const [field, place] of places) if (!filled.has(field)) reportMisplacedDefault(place);
}

export function reportMisplacedDefault(owner: Place): void {
  const place = owner.at("default");
  if (place.value === undefined) return;
  place.reportKey("misplaced-default", "nothing fills this in", "only a field of an operation's `input` takes one");
}

function admits(type: Type, value: Scalar): boolean {
  switch (type.kind) {
    case "boolean":
      return typeof value === "boolean";
    case "enum":
      return type.values.some((entry) => entry.value === value);
    case "text":
      return typeof value === "string" && value.length <= type.ceiling.max && hasForm(type, value);
    case "number":
      if (typeof value !== "number" || (type.integer && !Number.isInteger(value))) return false;
      return value >= (type.min ?? value) && value <= (type.max ?? value);
    default:
      return false;
  }
}
