import type { Rule } from "../violation.js";

export interface CheckFixture {
  name: string;
  value: unknown;
  violation?: { path: string; rule: Rule; limit?: number | undefined };
}

/** A field's name or an index. */
export type Step = string | number;

export interface BoundFixture {
  name: string;
  facts: unknown;
  /** What the bounded value holds. */
  holds: [path: Step[], value: unknown][];
}

export interface FitFixture {
  name: string;
  facts: unknown;
  /** The length of each page. If they may come out shorter, only their sum is certain. */
  pages?: { field: string; lengths: number[]; mayShrink: boolean } | undefined;
}

export const accepts = (name: string, value: unknown): CheckFixture => ({ name: `accepts ${name}`, value });

export function refuses(name: string, value: unknown, path: string, rule: Rule, limit?: number): CheckFixture {
  return { name: `refuses ${name}`, value, violation: { path, rule, limit } };
}

export const bounds = (name: string, facts: unknown, ...holds: BoundFixture["holds"]): BoundFixture => ({
  name,
  facts,
  holds,
});

export const fits = (name: string, facts: unknown, pages?: FitFixture["pages"]): FitFixture => ({ name, facts, pages });

export const text = (units: number): string => "x".repeat(units);

/** A value of `levels` levels: by default, lists in lists. */
export function nest(levels: number, innermost: unknown = [], around = (inner: unknown): unknown => [inner]): unknown {
  return levels > 1 ? around(nest(levels - 1, innermost, around)) : innermost;
}

/** Text that takes `bytes` in JSON, in as few units as can be. */
export const dense = (bytes: number): string => "\u0001".repeat(Math.floor(bytes / 6)) + text(bytes % 6);

export const list = (length: number, item: unknown): unknown[] => Array.from({ length }, () => item);

export const entries = (length: number, item: unknown): Record<string, unknown> =>
  Object.fromEntries(list(length, item).map((value, index) => [index.toString(36), value]));
