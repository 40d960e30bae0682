import type { Field, PagedType, Path, Shape, Tally, TextType, Type } from "./model.js";

/** `type` and the types written inside it, without entering other shapes. */
export function partsOf(type: Type): Type[] {
  if (type.kind === "list" || type.kind === "map") return [type, ...partsOf(type.item)];
  if (type.kind === "union") return [type, ...type.options.flatMap(partsOf)];
  return [type];
}

/** `roots` and every shape they hold, each after the shapes that it holds. */
export function shapesUnder(roots: Shape[]): Shape[] {
  const found = new Set<Shape>();
  const visit = (shape: Shape): void => {
    if (found.has(shape)) return;
    for (const field of shape.fields) shapesIn(field.type).forEach(visit);
    found.add(shape);
  };
  roots.forEach(visit);
  return [...found];
}

export function shapesIn(type: Type): Shape[] {
  return partsOf(type).flatMap((part) => (part.kind === "shape" ? [part.shape] : []));
}

/** Every type at any depth of `shapes`. */
export function typesUnder(shapes: Shape[]): Type[] {
  return shapesUnder(shapes).flatMap((shape) => shape.fields.flatMap((field) => partsOf(field.type)));
}

export function isCut(type: Type): boolean {
  return (type.kind === "text" && type.policy === "clip") || (type.kind === "list" && type.policy === "first");
}

export function isPaged(type: Type): type is PagedType {
  return "page" in type;
}

/** The arguments that lower the ceilings of `type` itself. */
export function loweringArguments(type: Type): string[] {
  const cuts = type.kind === "list" ? [type, type.pool] : type.kind === "text" ? [type] : [];
  return cuts.flatMap((cut) => cut?.lowerBy ?? []);
}

export function hasForm({ form }: TextType, text: string): boolean {
  return !form || new RegExp(form.pattern, "u").test(text);
}

/** The fields along `path`, entering lists too; undefined where it leads nowhere. */
export function fieldsAlong(shape: Shape, [name, ...rest]: Path): Field[] | undefined {
  const field = shape.fields.find((candidate) => candidate.name === name);
  if (!field) return undefined;
  if (rest.length === 0) return [field];
  const held = field.type.kind === "list" ? field.type.item : field.type;
  const below = held.kind === "shape" ? fieldsAlong(held.shape, rest) : undefined;
  return below && [field, ...below];
}

/** Where a DTO of this shape keeps a tally. One inside a list could not speak for the whole DTO. */
export function tallyPaths(shape: Shape, tally: Tally): Path[] {
  return shape.fields.flatMap(({ name, type }) => {
    if (type.kind === "shape") return tallyPaths(type.shape, tally).map((path) => [name, ...path]);
    return type.kind === "number" && type.tally === tally ? [[name]] : [];
  });
}
