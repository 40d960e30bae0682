import type { Field, Shape, Type } from "../model.js";
import { canEnd, loopsThrough } from "../recursion.js";
import { partsOf, shapesIn, tagOf } from "../walk.js";
import type { Place } from "./source.js";

/** Reports each shape that holds itself without a bound, without an end, or where levels cannot be counted. */
export function checkRecursion(shapes: Shape[], places: ReadonlyMap<Field, Place>): void {
  const reported = new Set<Shape>();
  for (const shape of shapes) {
    for (const field of shape.fields) {
      const place = places.get(field);
      const loop = shape.depth ? undefined : unboundedLoop(field.type, shape, new Set());
      if (loop && !reported.has(shape)) {
        for (const member of loop) reported.add(member);
        const names = [shape, ...loop].map(({ name }) => name).join(" → ");
        place?.report("cycle", `${names} has no bounded size`, `give ${shape.name} a \`$depth: CEILING\``);
      } else if (shape.depth && !field.optional && !canEnd(field.type, [shape])) {
        place?.reportKey("cycle", `each ${shape.name} would hold another`, "make this optional, nullable or a list");
      } else if (partsOf(field.type).some((part) => isUntagged(part) && loopsThrough(part, shape).length > 0)) {
        place?.reportKey("bad-option", "a recursive oneOf needs a tag", "give each shape a `const` field of one name");
      }
    }
  }
}

const isUntagged = (type: Type): boolean => type.kind === "union" && !tagOf(type.options);

/** A way from `type` to `target` that meets no `$depth`. */
function unboundedLoop(type: Type, target: Shape, seen: Set<Shape>): Shape[] | undefined {
  for (const shape of shapesIn(type)) {
    if (shape === target) return [shape];
    if (shape.depth || seen.has(shape)) continue;
    seen.add(shape);
    for (const field of shape.fields) {
      const rest = unboundedLoop(field.type, target, seen);
      if (rest) return [shape, ...rest];
    }
  }
  return undefined;
}
