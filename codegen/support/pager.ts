import { cursorAt, type Listing, parseCursor, type Position, resume } from "./cursor.js";
import { Cuts } from "./cuts.js";
import { markdownPiece } from "./fences.js";
import { isEmpty, isObject } from "./violation.js";

type Fields = Record<string, unknown>;

/** A ceiling, and the argument that lowers it for one call. */
interface Limit {
  max: number;
  lowerBy?: string;
}

/** What the spec says of an operation's paged field. */
export interface Paging {
  operation: string;
  field: string;
  /** The arguments that only size a page, and so may change from one to the next. */
  sizedBy: string[];
  /** Absent if the field is a text. `fields` are those of an item, and `pooled` is the one whose text is split. */
  items?: Limit & { fields?: string[]; key?: string; pooled?: string };
  /** The text on one page. */
  units?: Limit;
  /** The result's fields that count what lies before and after the page, and that flag a page with more to come. */
  offset?: string;
  remaining?: string;
  flag?: string;
  /** The path of a count that the items of later pages are added to. */
  omitted?: string[];
  /** The text is Markdown, so each piece of it must stand by itself. */
  markdown?: boolean;
}

interface Page {
  items: unknown[];
  end: Position;
  /** One for each unit of text, and for each item without text. */
  size: number;
}

/** Cuts pages of any size from one position. A paged text is a list of one item. */
export class Pager<Dto extends object> {
  readonly #paging: Paging;
  readonly #facts: Dto;
  readonly #request: string;
  readonly #items: readonly unknown[];
  readonly #maxItems: number;
  readonly #maxUnits: number;
  readonly #start: Position;

  constructor(paging: Paging, facts: Dto, args: object) {
    const { cursor } = args as Fields;
    const whole = (facts as Fields)[paging.field];
    const lowered = ({ max, lowerBy = "" }: Limit): number => Math.max(1, new Cuts(args).lowered(max, lowerBy));
    this.#paging = paging;
    this.#facts = facts;
    this.#request = requestOf(paging, args);
    this.#items = paging.items ? (whole as unknown[]) : [whole];
    this.#maxItems = paging.items ? lowered(paging.items) : 1;
    this.#maxUnits = paging.units ? lowered(paging.units) : Infinity;
    this.#start = cursor ? resume(this.#listing(), parseCursor(String(cursor), this.#request)) : { index: 0, units: 0 };
  }

  /** The page of at most `size`. It always moves on, by a character or an item. */
  take(size: number, maxItems = this.#maxItems): Page {
    const page: Page = { items: [], end: this.#start, size: 0 };
    let room = this.#maxUnits;
    while (page.end.index < this.#items.length && page.items.length < maxItems && page.size < size) {
      const { index, units } = page.end;
      const whole = this.#textOf(this.#items[index]);
      const rest = whole.slice(units);
      const { text, length } = this.#piece(whole, units, Math.min(room, size - page.size), page.items.length === 0);
      if (length === 0 && rest.length > 0) break;
      page.items.push(this.#withText(this.#items[index], text));
      page.end = length < rest.length ? { index, units: units + length } : { index: index + 1, units: 0 };
      if (length < rest.length) return { ...page, size: Math.min(size, page.size + room) };
      page.size += Math.max(1, text.length);
      room -= text.length;
    }
    return page;
  }

  /** A page that is only measured gets a cursor of the right length, made without reading any item. */
  factsOf({ items, end }: Page, isFinal: boolean): Dto {
    const { field, items: isList, offset, remaining, flag, omitted } = this.#paging;
    const hasMore = end.index < this.#items.length;
    const listing = { ...this.#listing(), ...(!isFinal && { contents: () => 0 }) };
    const unitsLeft = (): number => (hasMore ? this.#textOf(this.#items[0]).length - end.units : 0);
    return {
      ...(omitted
        ? withAdded(this.#facts, omitted, this.#items.length - this.#start.index - items.length)
        : this.#facts),
      [field]: isList ? items : items[0],
      next: hasMore ? cursorAt(listing, end, this.#request) : null,
      ...(offset && { [offset]: isList ? this.#start.index : this.#start.units }),
      ...(remaining && { [remaining]: isList ? this.#items.length - end.index : unitsLeft() }),
      ...(this.#start.isRewound && { repeatsItems: true }),
      ...(flag && hasMore && { [flag]: true }),
    };
  }

  /** `length` is how much of `whole` the piece gives. */
  #piece(whole: string, start: number, room: number, isFirst: boolean): { text: string; length: number } {
    const { markdown } = this.#paging;
    // A paragraph of Markdown is one line, and would often leave most of a page empty.
    const mayBreakLine = isFirst || (markdown === true && room > this.#maxUnits / 2);
    const lengthIn = (room: number): number => breakAt(whole.slice(start), room, mayBreakLine);
    if (markdown) return markdownPiece(whole, start, room, lengthIn);
    const length = lengthIn(room);
    return { text: whole.slice(start, start + length), length };
  }

  #listing(): Listing {
    const { fields, key } = this.#paging.items ?? {};
    const items = this.#items as (Fields | null)[];
    // Only the spec's fields count: an item may hold others, of any kind.
    const contentOf = (item: Fields | null): unknown => (fields && item ? fields.map((name) => item[name]) : item);
    return {
      length: items.length,
      contents: (start, end) => items.slice(start, end).map(contentOf),
      ...(key && { keyAt: (index) => items[index]?.[key] }),
    };
  }

  #textOf(item: unknown): string {
    const { items } = this.#paging;
    return (items ? (items.pooled ? (item as Fields)[items.pooled] : "") : item) as string;
  }

  #withText(item: unknown, text: string): unknown {
    const { items } = this.#paging;
    return items ? (items.pooled ? { ...(item as Fields), [items.pooled]: text } : item) : text;
  }
}

/** A copy of `facts` in which the count at `path` is higher by `count`. */
function withAdded<Facts extends object>(facts: Facts, [name = "", ...path]: string[], count: number): Facts {
  const value = (facts as Fields)[name];
  return { ...facts, [name]: path.length > 0 ? withAdded(value as object, path, count) : Number(value ?? 0) + count };
}

/** How much of `text` to give in `room`: all, or else whole lines, or if it may, whole words or characters. */
function breakAt(text: string, room: number, mayBreakLine: boolean): number {
  if (text.length <= room) return text.length;
  const head = text.slice(0, room);
  const lineEnd = head.lastIndexOf("\n") + 1;
  if (!mayBreakLine) return lineEnd;
  const isInsidePair = (text.codePointAt(room - 1) ?? 0) > 0xffff;
  const characterEnd = isInsidePair ? room - 1 || 2 : room;
  return [lineEnd, head.lastIndexOf(" ") + 1].find((end) => end > room / 2) ?? characterEnd;
}

/** The arguments that decide what is listed, as text that depends neither on their order nor on empty ones. */
export function requestOf({ operation, sizedBy }: Paging, args: object): string {
  const deciding = Object.entries(args).filter(([name]) => name !== "cursor" && !sizedBy.includes(name));
  const inOrder = (_key: string, value: unknown): unknown =>
    isObject(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([, held]) => !isEmpty(held))
            .sort(([one], [other]) => (one < other ? -1 : 1)),
        )
      : value;
  return operation + JSON.stringify(Object.fromEntries(deciding), inOrder);
}
