import { setImmediate } from "node:timers/promises";

/** A list as JSON texts, which cross between threads faster than objects do, and can be read in turns. */
export type Parts<Item> = (string | SharedArrayBuffer)[] & { items?: Item };

/** The host takes a few milliseconds over this much. */
const PART_UNITS = 100_000;

export function inParts<Item>(items: Iterable<Item>): Parts<Item> {
  const parts: Parts<Item> = [];
  const texts: string[] = [];
  let units = 0;
  for (const item of items) {
    const text = JSON.stringify(item);
    texts.push(text);
    if ((units += text.length) < PART_UNITS) continue;
    parts.push(shared(texts.splice(0).join()));
    units = 0;
  }
  return texts.length > 0 ? [...parts, texts.join()] : parts;
}

/** A string is copied twice on its way, which for a long list triples the memory. */
function shared(text: string): SharedArrayBuffer {
  const bytes = new SharedArrayBuffer(Buffer.byteLength(text));
  Buffer.from(bytes).write(text);
  return bytes;
}

/** Lets the thread's other work run between parts. */
export async function readParts<Item>(parts: Parts<Item>, visit: (item: Item) => void): Promise<void> {
  for (const [index, part] of parts.entries()) {
    if (index > 0) await setImmediate();
    const text = typeof part === "string" ? part : Buffer.from(part).toString();
    for (const item of JSON.parse(`[${text}]`) as Item[]) visit(item);
  }
}
