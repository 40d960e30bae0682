import { isDeepStrictEqual } from "node:util";
import type { Field, Operation, Path, Shape } from "../model.js";
import { fieldsAlong } from "../walk.js";
import { accessCode } from "../source-text.js";

/** One way in which a DTO, called `dto` in the emitted code, can hold a path. */
export interface Variant {
  shape: Shape;
  /** What tells this outcome from the other; none if both hold the path alike. */
  outcome: string[];
}

export function variantsHolding({ success, failure }: Operation, path: Path): Variant[] {
  const [inSuccess, inFailure] = [success, failure].map((shape) => fieldsAlong(shape, path)?.[0]?.type);
  // A failure's fields are optional, so code that is safe for it is safe for a success too.
  if (inFailure && isDeepStrictEqual(inSuccess, inFailure)) return [{ shape: failure, outcome: [] }];
  return [
    ...(inSuccess ? [{ shape: success, outcome: ["dto.ok"] }] : []),
    ...(inFailure ? [{ shape: failure, outcome: ["!dto.ok"] }] : []),
  ];
}

/** The conditions under which `dto` has all that leads to the field at `path`. */
export function conditionsOf({ shape, outcome }: Variant, path: Path): string[] {
  const holders = fieldsAlong(shape, path)?.slice(0, -1) ?? [];
  return [
    ...outcome,
    ...holders.flatMap((field, index) => (mayLack(field) ? accessCode("dto", path.slice(0, index + 1)) : [])),
  ];
}

export function mayLack({ optional, type }: Field): boolean {
  return optional || Boolean(type.nullable);
}
