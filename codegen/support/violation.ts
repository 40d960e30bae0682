export type Rule = "type" | "missing" | "unknown-field" | "form" | "minimum" | "ceiling" | "budget";

/** The first way in which a value breaks its contract. It never quotes the value, which may be private. */
export interface Violation {
  /** Such as `queries[0].pattern`; empty for the value as a whole. */
  path: string;
  rule: Rule;
  limit?: number;
  /** Reads on from the path: "must be a string". */
  message: string;
}

/** The violation as a sentence without its full stop; `whole` names the value itself. */
export function describeViolation({ path, message }: Violation, whole: string): string {
  return `${path || whole} ${message}`;
}

export function expected(path: string, what: string, found: unknown): Violation {
  if (found === undefined) return { path, rule: "missing", message: `is missing; it must be ${what}` };
  return { path, rule: "type", message: `must be ${what}` };
}

export function malformed(path: string, what: string): Violation {
  return { path, rule: "form", message: `must be ${what}` };
}

export function under(path: string, limit: number, unit = ""): Violation {
  return { path, rule: "minimum", limit, message: `must ${unit ? "have" : "be"} at least ${limit} ${unit}`.trimEnd() };
}

export function over(path: string, limit: number, unit = ""): Violation {
  return { path, rule: "ceiling", limit, message: `must ${unit ? "have" : "be"} at most ${limit} ${unit}`.trimEnd() };
}

export function overBudget(limit: number): Violation {
  return { path: "", rule: "budget", limit, message: `must be at most ${limit} bytes of JSON` };
}

/** A violation of an inner value, as seen from the value that holds it at `path`. */
export function within(path: string, violation: Violation): Violation {
  return { ...violation, path: path && violation.path ? `${path}.${violation.path}` : path + violation.path };
}

/** The first field that is not `known`. One that is `undefined` does not count, as JSON would drop it. */
export function unknownField(value: Record<string, unknown>, known: string[]): Violation | undefined {
  const path = Object.keys(value).find((key) => value[key] !== undefined && !known.includes(key));
  if (path === undefined) return undefined;
  return { path, rule: "unknown-field", message: `is not a known field; use ${known.join(", ")}` };
}

/** Naming the keys lets code read them with a dot, which some compiler settings forbid on an index signature. */
export function isObject<Key extends string = string>(value: unknown): value is { [Name in Key]?: unknown } {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A field whose name, such as `constructor`, every object inherits. */
export function ownField(value: Record<string, unknown>, name: string): unknown {
  return Object.hasOwn(value, name) ? value[name] : undefined;
}

export function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || value === "" || (Array.isArray(value) && value.length === 0);
}

export function isInteger(value: unknown): value is number {
  return Number.isInteger(value);
}

export function isNumber(value: unknown): value is number {
  return Number.isFinite(value);
}

export function countFields(value: object): number {
  let count = 0;
  for (const _ in value) count++;
  return count;
}
