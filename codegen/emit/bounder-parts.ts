import type { ListType, Path, Shape } from "../model.js";
import { fieldsAlong, isCut, shapesUnder, typesUnder } from "../walk.js";
import { accessCode } from "../source-text.js";

export const cutsAnything = (shape: Shape): boolean =>
  typesUnder([shape]).some(isCut) || shapesUnder([shape]).some(({ depth }) => depth);

/** A call of a shape's bounder. */
export function boundCall(shape: Shape, facts: string): string {
  return `bound${shape.name}(${facts}${cutsAnything(shape) ? ", cuts" : ""})`;
}

/** Statements that bring a list's `omitted` and `kept` up to date in `owner`, a value of `shape`. */
export function countRecords(
  { omitted, kept }: ListType,
  shape: Shape,
  owner: string,
  list: string,
  dropped: string,
): string[] {
  return [
    ...(omitted ? [addCode(shape, owner, omitted, dropped)] : []),
    ...(kept ? [`${accessCode(owner, kept)} = ${list}.length;`] : []),
  ];
}

/** A statement that adds `amount` to the count at `path`. */
export function addCode(shape: Shape, owner: string, path: Path, amount: string): string {
  const count = accessCode(owner, path);
  return fieldsAlong(shape, path)?.at(-1)?.optional
    ? `${count} = (${count} ?? 0) + ${amount};`
    : `${count} += ${amount};`;
}
