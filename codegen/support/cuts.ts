import { type Check, checkWithin, jsonBytes } from "./json-size.js";

/** At most `limit` units of well-formed text. A cut falls between characters and ends in an ellipsis. */
export function clipText(text: string, limit: number): string {
  if (text.length <= limit) return wellFormed(text);
  if (limit === 0) return "";
  const splitsPair = (text.codePointAt(limit - 2) ?? 0) > 0xffff;
  return `${wellFormed(text.slice(0, limit - (splitsPair ? 2 : 1)))}…`;
}

/** Node 20 has this method, but the types for ES2022 do not. */
function wellFormed(text: string): string {
  return (text as string & { toWellFormed(): string }).toWellFormed();
}

/** Makes the cuts of one DTO, and tallies them. */
export class Cuts {
  clipped = 0;
  omitted = 0;
  readonly #args: Readonly<Record<string, unknown>>;

  constructor(args: object = {}) {
    this.#args = args as Record<string, unknown>;
  }

  /** `ceiling`, or the call's `argument` if that is lower. */
  lowered(ceiling: number, argument: string): number {
    const asked = this.#args[argument];
    return typeof asked === "number" ? Math.max(0, Math.min(ceiling, asked)) : ceiling;
  }

  clip(text: string, limit: number): string {
    if (text.length > limit) this.clipped++;
    return clipText(text, limit);
  }

  first<Item>(items: readonly Item[], limit: number): Item[] {
    this.omitted += Math.max(0, items.length - limit);
    return items.slice(0, limit);
  }

  /** The items whose `field` fits in `limit` units in all. The one that crosses it is clipped. */
  pool<Field extends string, Item extends Record<Field, string>>(items: Item[], field: Field, limit: number): Item[] {
    const kept: Item[] = [];
    let room = limit;
    for (const item of items) {
      if (room <= 0) break;
      kept.push({ ...item, [field]: this.clip(item[field], room) });
      room -= item[field].length;
    }
    this.omitted += items.length - kept.length;
    return kept;
  }
}

export function unitsOf<Field extends string>(items: readonly Record<Field, string>[], field: Field): number {
  return items.reduce((units, item) => units + item[field].length, 0);
}

export function mapValues<Value>(map: Record<string, Value>, bound: (value: Value) => Value): Record<string, Value> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, bound(value)]));
}

/** A list that gives way to the byte budget. */
export interface Sheddable {
  items: unknown[];
  /** Records that one item was dropped. */
  count(): void;
}

export function sheddable<Owner>(
  owner: Owner,
  items: unknown[],
  count: (owner: Owner, items: unknown[]) => void,
): Sheddable {
  return { items, count: () => count(owner, items) };
}

/** Drops items until `dto` fits or `lists` are empty: always the last of the longest list, so that all lose evenly. */
export function shed(dto: unknown, check: Check, budget: number, lists: Sheddable[]): void {
  // Counting can add a digit, so the DTO is measured again until it really fits.
  while (checkWithin(budget, check, dto)?.rule === "budget") {
    let excess = jsonBytes(dto) - budget;
    while (excess > 0) {
      const longest = lists.reduce(
        (best, list) => (list.items.length >= (best?.items.length ?? 1) ? list : best),
        undefined as Sheddable | undefined,
      );
      if (!longest) return;
      excess -= jsonBytes(longest.items.pop()) + Math.min(1, longest.items.length);
      longest.count();
    }
  }
}
