import type { Shape, Type } from "./model.js";
import { shapesIn, shapesUnder } from "./walk.js";

/** Finding one takes time in the square of the shapes, and the emitters ask often. */
const cycles = new WeakMap<Shape, Shape[]>();

/** The shapes that a value of `type` can hold, at any depth. */
export const shapesHeldBy = (type: Type): Shape[] => shapesUnder(shapesIn(type));

export function isRecursive(shape: Shape): boolean {
  return cycleOf(shape).length > 1 || shape.fields.some(({ type }) => shapesIn(type).includes(shape));
}

/** The shapes that `shape` holds and that hold it, by name. It is among them. */
export function cycleOf(shape: Shape): Shape[] {
  const known = cycles.get(shape);
  if (known) return known;
  const members = shapesUnder([shape]).filter((other) => shapesUnder([other]).includes(shape));
  members.sort((one, other) => (one.name < other.name ? -1 : 1));
  cycles.set(shape, members);
  return members;
}

/** Names the count of a shape's levels. Shapes that hold each other share it if they share their `$depth`. */
export function counterOf(shape: Shape): string {
  return (cycleOf(shape).find(({ depth }) => depth === shape.depth) ?? shape).name;
}

/** Whether `shape` recurs inside `outer`: itself, or one that shares its count of levels. */
export function recursIn(outer: Shape[], shape: Shape): boolean {
  return outer.some(
    (other) => other === shape || (shape.depth && other.depth && counterOf(other) === counterOf(shape)),
  );
}

/** The first alternative that can end, and if possible one that holds nothing recursive. */
export function simplestOption(options: Type[], open: Shape[]): Type | undefined {
  return (
    options.find((option) => !shapesHeldBy(option).some(isRecursive)) ?? options.find((option) => canEnd(option, open))
  );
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
      return simplestOption(type.options, open) !== undefined;
    case "shape":
      return (
        !open.includes(type.shape) &&
        type.shape.fields.every((field) => field.optional || canEnd(field.type, [...open, type.shape]))
      );
    default:
      return true;
  }
}
