import type { Shape, Type } from "./model.js";
import { shapesIn, shapesUnder } from "./walk.js";

/** The shapes that a value of `type` can hold, at any depth. */
export const shapesHeldBy = (type: Type): Shape[] => shapesUnder(shapesIn(type));

export function isRecursive(shape: Shape): boolean {
  return shape.fields.some(({ type }) => shapesHeldBy(type).includes(shape));
}

/** The shapes with a `$depth` that `type`, written in `owner`, leads back to. */
export function loopsThrough(type: Type, owner: Shape): Shape[] {
  return shapesHeldBy(type).filter((shape) => shape.depth && shapesUnder([shape]).includes(owner));
}

/** Each shape after those that it holds, except for those that also hold it. */
export function heldFirst(shapes: Shape[]): Shape[] {
  const reach = new Map(shapes.map((shape) => [shape, shapesUnder([shape]).length]));
  return shapes.toSorted((one, other) => (reach.get(one) ?? 0) - (reach.get(other) ?? 0));
}

/** Whether a value of `type` can do without any shape of `open`, and so can end. */
export function canEnd(type: Type, open: Shape[]): boolean {
  if (type.nullable) return true;
  switch (type.kind) {
    case "list":
    case "map":
      return type.min === 0 || canEnd(type.item, open);
    case "union":
      return type.options.some((option) => canEnd(option, open));
    case "shape":
      return (
        !open.includes(type.shape) &&
        type.shape.fields.every((field) => field.optional || canEnd(field.type, [...open, type.shape]))
      );
    default:
      return true;
  }
}
