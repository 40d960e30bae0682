import { setImmediate } from "node:timers/promises";

/** A list as JSON texts, which cross between threads faster than objects do, and can be read in turns. */
export type Parts<Item> = string[] & { items?: Item };

/** The host takes a few milliseconds over this much. */
const PART_UNITS = 100_000;

export function inParts<Item>(items: Iterable<Item>): Parts<Item> {
  const parts: string[] = [];
  const texts: string[] = [];
  let units = 0;
  for (const item of items) {
    const text = JSON.stringify(item);
    texts.push(text);
    if ((units += text.length) < PART_UNITS) continue;
    parts.push(texts.splice(0).join());
    units = 0;
  }
  return texts.length > 0 ? [...parts, texts.join()] : parts;
}

/** Lets the thread's other work run between parts. */
export async function readParts<Item>(parts: Parts<Item>, visit: (item: Item) => void): Promise<void> {
  for (const [index, part] of parts.entries()) {
    if (index > 0) await setImmediate();
    for (const item of JSON.parse(`[${part}]`) as Item[]) visit(item);
  }
}
