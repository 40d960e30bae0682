import type { Field, Shape, Type } from "../model.js";

/** How a change moves the set of valid values. */
export type Effect = "narrows" | "widens" | "replaces" | "none";

export interface Difference {
  path: string;
  what: string;
  effect: Effect;
}

export function shapeDifferences(before: Shape, after: Shape, path: string): Difference[] {
  const names = new Set([...before.fields, ...after.fields].map(({ name }) => name));
  const find = ({ fields }: Shape, name: string): Field | undefined => fields.find((field) => field.name === name);
  return [...names].flatMap((name) => fieldDifferences(find(before, name), find(after, name), `${path}.${name}`));
}

function fieldDifferences(before: Field | undefined, after: Field | undefined, path: string): Difference[] {
  if (!after) return [{ path, what: "removed", effect: "replaces" }];
  if (!before)
    return [
      after.optional
        ? { path, what: "added", effect: "widens" }
        : { path, what: "added and required", effect: "replaces" },
    ];
  return [
    ...toggled(before.optional, after.optional, path, "optional"),
    ...changed(before.default, after.default, path, "default", "none"),
    ...typeDifferences(before.type, after.type, path),
  ];
}

function typeDifferences(before: Type, after: Type, path: string): Difference[] {
  return [...toggled(before.nullable, after.nullable, path, "nullable"), ...kindDifferences(before, after, path)];
}

function kindDifferences(before: Type, after: Type, path: string): Difference[] {
  if (before.kind === "text" && after.kind === "text") {
    const [was, is] = [before.form?.pattern, after.form?.pattern];
    return [
      ...maximum(before.ceiling.max, after.ceiling.max, path, "ceiling"),
      ...changed(was, is, path, "pattern", !was ? "narrows" : !is ? "widens" : "replaces"),
      ...changed(before.policy, after.policy, path, "policy", after.policy === "clip" ? "widens" : "narrows"),
    ];
  }
  if (before.kind === "list" && after.kind === "list") {
    return [
      ...collectionDifferences(before, after, path),
      ...maximum(before.maxBytes?.max, after.maxBytes?.max, path, "byte ceiling"),
      ...maximum(before.pool?.ceiling.max, after.pool?.ceiling.max, path, "pool"),
      ...changed(before.policy, after.policy, path, "policy", after.policy === "first" ? "widens" : "narrows"),
    ];
  }
  if (before.kind === "map" && after.kind === "map") {
    return [
      ...collectionDifferences(before, after, path),
      ...maximum(before.key.max, after.key.max, path, "key ceiling"),
    ];
  }
  if (before.kind === "number" && after.kind === "number") {
    return [
      ...toggled(!before.integer, !after.integer, path, "fractional"),
      ...minimum(before.min, after.min, path),
      ...maximum(before.max, after.max, path, "ceiling"),
    ];
  }
  if (before.kind === "enum" && after.kind === "enum") {
    const [was, is] = [before.values.map(({ value }) => value), after.values.map(({ value }) => value)];
    return [...new Set([...was, ...is])].flatMap((value) =>
      toggled(was.includes(value), is.includes(value), path, `able to be "${value}"`),
    );
  }
  if (before.kind === "union" && after.kind === "union") {
    const shared = before.options.slice(0, after.options.length);
    return [
      ...maximum(before.options.length, after.options.length, path, "options"),
      ...shared.flatMap((option, index) =>
        typeDifferences(option, after.options[index] as Type, `${path}|${index + 1}`),
      ),
    ];
  }
  if (before.kind === "const" && after.kind === "const")
    return changed(before.value, after.value, path, "value", "replaces");
  if (before.kind === "shape" && after.kind === "shape") return shapeDifferences(before.shape, after.shape, path);
  return changed(before.kind, after.kind, path, "kind", "replaces");
}

type Collection = Extract<Type, { kind: "list" | "map" }>;

function collectionDifferences(before: Collection, after: Collection, path: string): Difference[] {
  return [
    ...minimum(before.min, after.min, path),
    ...maximum(before.ceiling.max, after.ceiling.max, path, "ceiling"),
    ...typeDifferences(before.item, after.item, `${path}[]`),
  ];
}

export function changed(before: unknown, after: unknown, path: string, what: string, effect: Effect): Difference[] {
  return before === after ? [] : [{ path, what: `${what} ${before ?? "none"} → ${after ?? "none"}`, effect }];
}

export function maximum(
  before: number | undefined,
  after: number | undefined,
  path: string,
  what: string,
): Difference[] {
  return changed(before, after, path, what, (after ?? Infinity) > (before ?? Infinity) ? "widens" : "narrows");
}

function minimum(before: number | undefined, after: number | undefined, path: string): Difference[] {
  return changed(before, after, path, "minimum", (after ?? -Infinity) < (before ?? -Infinity) ? "widens" : "narrows");
}

/** For a quality that lets more values through. */
function toggled(before: boolean | undefined, after: boolean | undefined, path: string, quality: string): Difference[] {
  if (Boolean(before) === Boolean(after)) return [];
  return [{ path, what: `${after ? "now" : "no longer"} ${quality}`, effect: after ? "widens" : "narrows" }];
}
