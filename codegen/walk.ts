import type { Field, Operation, PagedType, Path, Shape, Tally, TextType, Type } from "./model.js";

/** `type` and the types written inside it, without entering other shapes. */
export function partsOf(type: Type): Type[] {
  if (type.kind === "list" || type.kind === "map") return [type, ...partsOf(type.item)];
  if (type.kind === "union") return [type, ...type.options.flatMap(partsOf)];
  return [type];
}

/** `roots` and every shape they hold, the inner ones first. */
export function shapesUnder(roots: Shape[]): Shape[] {
  const entered = new Set<Shape>();
  const found: Shape[] = [];
  const visit = (shape: Shape): void => {
    if (entered.has(shape)) return;
    entered.add(shape);
    for (const field of shape.fields) shapesIn(field.type).forEach(visit);
    found.push(shape);
  };
  roots.forEach(visit);
  return found;
}

/** The shapes that a DTO can hold. */
export function outputShapes(operations: Operation[]): Shape[] {
  return shapesUnder(operations.flatMap(({ success, failure }) => [success, failure]));
}

/** The shapes of the operations' arguments and DTOs themselves. */
export function rootShapes(operations: Operation[]): Shape[] {
  return operations.flatMap(({ input, success, failure }) => [input, success, failure]);
}

export function shapesIn(type: Type): Shape[] {
  return partsOf(type).flatMap((part) => (part.kind === "shape" ? [part.shape] : []));
}

/** Every type at any depth of `shapes`. */
export function typesUnder(shapes: Shape[]): Type[] {
  return shapesUnder(shapes).flatMap((shape) => shape.fields.flatMap((field) => partsOf(field.type)));
}

export function isCut(type: Type): boolean {
  return "policy" in type && ["clip", "first", "last", "ends"].includes(type.policy);
}

export function isPaged(type: Type): type is PagedType {
  return "page" in type;
}

/** The arguments that lower the ceilings of `type` itself. */
export function loweringArguments(type: Type): string[] {
  const cuts = type.kind === "list" ? [type, type.pool] : type.kind === "text" ? [type] : [];
  return cuts.flatMap((cut) => cut?.lowerBy ?? []);
}

/** The constant field, if there is one, that tells the shapes of a union apart. */
export function tagOf(options: Type[]): { field: string; cases: { value: unknown; shape: Shape }[] } | undefined {
  const shapes = options.flatMap((option) => (option.kind === "shape" && !option.nullable ? [option.shape] : []));
  for (const { name: field } of shapes[0]?.fields ?? []) {
    const cases = shapes.flatMap((shape) =>
      shape.fields.flatMap(({ name, type, optional }) =>
        name === field && type.kind === "const" && !optional ? [{ value: type.value, shape }] : [],
      ),
    );
    if (new Set(cases.map(({ value }) => value)).size === options.length) return { field, cases };
  }
  return undefined;
}

/** The one alternative that is a string, if there is just one and it is clipped. Its type tells it from the others. */
export function clippedOption(options: Type[]): TextType | undefined {
  const [only, ...others] = options.filter(
    (option) =>
      option.kind === "text" || option.kind === "enum" || (option.kind === "const" && typeof option.value === "string"),
  );
  return only?.kind === "text" && isCut(only) && others.length === 0 ? only : undefined;
}

/** The field of a paged list's items whose text is split between pages. */
export function splitField(result: Shape): Field | undefined {
  const [list] = result.fields.flatMap(({ type }) => (type.kind === "list" && type.page ? type : []));
  return list?.pool && list.item.kind === "shape" ? fieldsAt(list.item.shape, [list.pool.field])[0] : undefined;
}

export function hasForm({ form }: TextType, text: string): boolean {
  return !form || new RegExp(form.pattern, "u").test(text);
}

/** Each chain of fields that `path` names. It enters lists and unions, so there can be several. */
function chainsAlong(shape: Shape, [name, ...rest]: Path): Field[][] {
  const field = shape.fields.find((candidate) => candidate.name === name);
  if (!field) return [];
  if (rest.length === 0) return [[field]];
  const held = partsOf(field.type).some(({ kind }) => kind === "map") ? [] : shapesIn(field.type);
  return held.flatMap((inner) => chainsAlong(inner, rest)).map((chain) => [field, ...chain]);
}

/** The fields along `path`; undefined where it leads nowhere. */
export function fieldsAlong(shape: Shape, path: Path): Field[] | undefined {
  return chainsAlong(shape, path)[0];
}

/** The fields that `path` leads to. */
export function fieldsAt(shape: Shape, path: Path): Field[] {
  return chainsAlong(shape, path).flatMap((chain) => chain.slice(-1));
}

/** Where a DTO of this shape keeps a tally. One inside a list could not speak for the whole DTO. */
export function tallyPaths(shape: Shape, tally: Tally, outer: Shape[] = []): Path[] {
  if (outer.includes(shape)) return [];
  return shape.fields.flatMap(({ name, type }) => {
    if (type.kind === "shape") return tallyPaths(type.shape, tally, [...outer, shape]).map((path) => [name, ...path]);
    return type.kind === "number" && type.tally === tally ? [[name]] : [];
  });
}
