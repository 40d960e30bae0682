import { groupBy } from "../../group-by.js";
import type { ApiMember, ApiType } from "../model.js";
import type { TypePart } from "./declarations.js";

/** The visible types, each put together from its partial declarations and its forms under different `#if` branches. */
export function mergeParts(parts: TypePart[]): ApiType[] {
  const groups = groupBy(parts, ({ path }) => path);
  const isVisible = (path: string): boolean => {
    const part = groups.get(path)?.find(({ visible }) => visible);
    return part !== undefined && (part.outer === undefined || isVisible(part.outer));
  };
  return [...groups].flatMap(([path, group]) => (isVisible(path) ? [mergeType(group)] : []));
}

function mergeType(parts: TypePart[]): ApiType {
  const main = parts
    .filter(({ visible }) => visible)
    .reduce((best, part) => (part.head.length > best.head.length ? part : best));
  const bases = distinct(parts.flatMap((part) => part.bases ?? []));
  const constraints = parts.find((part) => part.constraints.length > 0)?.constraints ?? [];
  const comments = parts.flatMap(({ comment }) => comment ?? []);
  const members = mergeMembers(parts.flatMap((part) => part.members));
  return {
    ...main,
    bases,
    signature: [main.head, ...(bases.length > 0 ? [":", bases.join(", ")] : []), ...constraints].join(" "),
    // Each part may have a comment. The fullest is the one about the whole type.
    comment: comments.sort((a, b) => lengthOf(b.parts) - lengthOf(a.parts))[0],
    obsolete: parts.find(({ obsolete }) => obsolete !== undefined)?.obsolete,
    conditions: parts.map(({ conditions }) => conditions).reduce(shared),
    imports: distinct(parts.flatMap(({ imports }) => imports)),
    members: main.kind === "enum" ? numbered(members) : members,
  };
}

function mergeMembers(members: ApiMember[]): ApiMember[] {
  const merged = new Map<string, ApiMember>();
  for (const member of members) {
    const first = merged.get(member.signature) ?? member;
    const conditions = shared(first.conditions, member.conditions);
    merged.set(member.signature, { ...first, comment: first.comment ?? member.comment, conditions });
  }
  return [...merged.values()];
}

/** Writes out the values that C# counts on from the one before, unless an `#if` among them could shift the count. */
function numbered(values: ApiMember[]): ApiMember[] {
  if (new Set(values.map(({ conditions }) => conditions.join())).size > 1) return values;
  const numbers = new Map<string, number>();
  let next = 0;
  return values.map((value) => {
    const written = /=(.*)/.exec(value.signature)?.[1];
    const number = written === undefined ? next : (numbers.get(written.trim()) ?? Number(written));
    numbers.set(value.name, number);
    next = number + 1;
    const isCounted = written === undefined && Number.isSafeInteger(number);
    return isCounted ? { ...value, signature: `${value.signature} = ${number}` } : value;
  });
}

function shared(some: string[], others: string[]): string[] {
  return some.filter((condition) => others.includes(condition));
}

function distinct(names: string[]): string[] {
  return [...new Set(names)];
}

function lengthOf(parts: Map<string, string>): number {
  return [...parts.values()].join("").length;
}
