import { Levels } from "./levels.js";

/** Which part of a text or a list stays when it is cut. */
export type Keep = "first" | "last" | "ends";

/** Under this many units there is no room to say how long a gap is. */
const ROOM_FOR_COUNT = 80;

/** At most `limit` units of well-formed text. A cut falls between characters, and an ellipsis marks it. */
export function clipText(text: string, limit: number, keep: Keep = "first"): string {
  if (text.length <= limit) return wellFormed(text);
  if (limit === 0) return "";
  const [start, end] = gapIn(text, limit, keep);
  return wellFormed(text.slice(0, start) + markerOf(end - start, limit, keep) + text.slice(end));
}

/** The part of `text` that goes, so that the rest and the marker take at most `limit` units. */
function gapIn(text: string, limit: number, keep: Keep): [start: number, end: number] {
  const room = Math.max(0, limit - markerOf(text.length, limit, keep).length);
  const head = headLength(room, keep);
  const tailStart = text.length - (room - head);
  const isInsidePair = (index: number): boolean => (text.codePointAt(index - 1) ?? 0) > 0xffff;
  return [isInsidePair(head) ? head - 1 : head, isInsidePair(tailStart) ? tailStart + 1 : tailStart];
}

/** A gap in the middle of a long text is easy to miss, so its marker has a line of its own. */
function markerOf(units: number, limit: number, keep: Keep): string {
  return keep === "ends" && limit >= ROOM_FOR_COUNT ? `\n[… ${units} characters omitted …]\n` : "…";
}

/** How many of `length` kept items or units come before the gap. */
export function headLength(length: number, keep: Keep): number {
  return keep === "first" ? length : keep === "last" ? 0 : Math.floor(length / 2);
}

/** Node 20 has this method, but the types for ES2022 do not. */
function wellFormed(text: string): string {
  return (text as string & { toWellFormed(): string }).toWellFormed();
}

/** The limits, below their ceilings, that the byte budget puts on strings: on all, and on fields by name. */
export interface TextCaps {
  all?: number;
  fields?: ReadonlyMap<string, number>;
}

/** Makes the cuts of one DTO, and tallies them. */
export class Cuts {
  clipped = 0;
  omitted = 0;
  readonly levels = new Levels();
  readonly #args: Readonly<Record<string, unknown>>;
  readonly #caps: TextCaps;

  constructor(args: object = {}, caps: TextCaps = {}) {
    this.#args = args as Record<string, unknown>;
    this.#caps = caps;
  }

  /** `ceiling`, or the call's `argument` if that is lower. */
  lowered(ceiling: number, argument: string): number {
    const asked = this.#args[argument];
    return typeof asked === "number" ? Math.max(0, Math.min(ceiling, asked)) : ceiling;
  }

  /** `limit`, or less if the spec sheds `field` and the budget needs that. */
  capped(limit: number, field: string): number {
    return Math.min(limit, this.#caps.fields?.get(field) ?? limit);
  }

  clip(text: string, limit: number, keep?: Keep): string {
    const room = this.#room(limit);
    if (text.length > room) this.clipped++;
    return clipText(text, room, keep);
  }

  /** For text that a page has already split to fit. */
  whole(text: string): string {
    return wellFormed(text);
  }

  /** How many units `clip` leaves out. */
  gap(text: string, limit: number, keep: Keep = "first"): number {
    const room = this.#room(limit);
    const [start, end] = text.length > room ? gapIn(text, room, keep) : [0, 0];
    return end - start;
  }

  first<Item>(items: readonly Item[], limit: number): Item[] {
    return this.#keep(items, limit, "first");
  }

  last<Item>(items: readonly Item[], limit: number): Item[] {
    return this.#keep(items, limit, "last");
  }

  ends<Item>(items: readonly Item[], limit: number): Item[] {
    return this.#keep(items, limit, "ends");
  }

  /** The items whose `field` fits in `limit` units in all. The one that crosses it is clipped. */
  pool<Field extends string, Item extends Record<Field, string>>(items: Item[], field: Field, limit: number): Item[] {
    const kept: Item[] = [];
    let room = this.#room(limit);
    for (const item of items) {
      if (room <= 0) break;
      kept.push({ ...item, [field]: this.clip(item[field], room) });
      room -= item[field].length;
    }
    this.omitted += items.length - kept.length;
    return kept;
  }

  #room(limit: number): number {
    return Math.min(limit, this.#caps.all ?? limit);
  }

  #keep<Item>(items: readonly Item[], limit: number, keep: Keep): Item[] {
    if (items.length <= limit) return [...items];
    this.omitted += items.length - limit;
    const head = headLength(limit, keep);
    return [...items.slice(0, head), ...items.slice(items.length - (limit - head))];
  }
}

export function unitsOf<Field extends string>(items: readonly Record<Field, string>[], field: Field): number {
  return items.reduce((units, item) => units + item[field].length, 0);
}

export function mapValues<Value>(map: Record<string, Value>, bound: (value: Value) => Value): Record<string, Value> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, bound(value)]));
}
