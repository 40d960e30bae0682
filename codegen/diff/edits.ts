import type { Ceiling } from "../model.js";

/** Whose programs can stop working: those that send arguments, or those that read DTOs. */
export type Party = "callers" | "readers";

export const BOTH: Party[] = ["callers", "readers"];

/** One change in the spec. It is found once for each use of what it changes. */
export interface Edit {
  /** Where it is written, such as `Row.title` or `ceilings.rows`. */
  origin: string;
  what: string;
  /** Whom it breaks, if their tool uses what it changes. */
  breaks: Party[];
}

export function changed(before: unknown, after: unknown, origin: string, what: string, breaks: Party[] = []): Edit[] {
  return before === after ? [] : [{ origin, what: `${what} ${before ?? "none"} → ${after ?? "none"}`, breaks }];
}

/** Only a lower maximum breaks anyone. */
export function maximum(
  before: number | undefined,
  after: number | undefined,
  origin: string,
  what: string,
  breaks: Party[],
): Edit[] {
  return changed(before, after, origin, what, (after ?? Infinity) < (before ?? Infinity) ? breaks : []);
}

/** An edit of the ceiling's own line if it keeps its name, and otherwise of the place that names it. */
export function ceilingEdits(
  before: Ceiling | undefined,
  after: Ceiling | undefined,
  origin: string,
  breaks: Party[],
): Edit[] {
  if (!before || before.name !== after?.name) return maximum(before?.max, after?.max, origin, "ceiling", breaks);
  const [was, is] = [before, after].map(({ factors }) => factors?.map(({ name }) => name).join());
  if (was === undefined || was !== is) return maximum(before.max, after.max, `ceilings.${after.name}`, "max", breaks);
  return (before.factors ?? []).flatMap((factor, index) =>
    ceilingEdits(factor, after.factors?.[index], origin, breaks),
  );
}

/** For a quality that lets more values through: readers can break when it comes, and callers when it goes. */
export function toggled(
  before: boolean | undefined,
  after: boolean | undefined,
  origin: string,
  quality: string,
): Edit[] {
  if (Boolean(before) === Boolean(after)) return [];
  return [{ origin, what: `${after ? "now" : "no longer"} ${quality}`, breaks: [after ? "readers" : "callers"] }];
}

export function paired<Item>(
  before: Item[] = [],
  after: Item[] = [],
  nameOf: (item: Item, index: number) => string,
): [name: string, before: Item | undefined, after: Item | undefined][] {
  const [was, is] = [before, after].map((items) => new Map(items.map((item, index) => [nameOf(item, index), item])));
  return [...new Set([...(was?.keys() ?? []), ...(is?.keys() ?? [])])].map((name) => [
    name,
    was?.get(name),
    is?.get(name),
  ]);
}
