import { Cuts, headLength, type Keep, type TextCaps } from "./cuts.js";
import { jsonBytes } from "./json-size.js";
import type { Violation } from "./violation.js";

/** How an operation's DTO is cut, and then made to fit its byte budget. */
export interface Fitting<Dto> {
  budget: number;
  check(dto: Dto): Violation | undefined;
  /** Copies the facts within their ceilings, and tallies the cuts. */
  cut(facts: Dto, cuts: Cuts): Dto;
  /** What gives way, in order: the lists that a function finds, or the string field of a name. */
  shed: (((dto: Dto) => Sheddable[]) | string)[];
}

/** A list that gives way to the byte budget. */
export interface Sheddable {
  items: unknown[];
  keep: Keep;
  /** Records that one item was dropped. */
  count(): void;
}

export function sheddable<Owner>(
  owner: Owner,
  items: unknown[],
  keep: Keep,
  count: (owner: Owner, items: unknown[]) => void,
): Sheddable {
  return { items, keep, count: () => count(owner, items) };
}

export function isInBudget<Dto>({ check }: Fitting<Dto>, dto: Dto): boolean {
  return check(dto)?.rule !== "budget";
}

/** Cuts the facts, then sheds what the spec lists, then shortens the longest strings, until the DTO fits. */
export function fitBudget<Dto>(fitting: Fitting<Dto>, facts: Dto, args: object): Dto {
  const fields = new Map<string, number>();
  let caps: TextCaps = { fields };
  let dto = fitting.cut(facts, new Cuts(args));
  for (const [index, step] of [...fitting.shed, undefined].entries()) {
    if (isInBudget(fitting, dto)) break;
    if (typeof step === "function") {
      shed(fitting, dto, step(dto));
      continue;
    }
    // Strings are cut afresh from the facts, so that each flag and count is made as for a ceiling.
    const cutAt = (cap: number): Dto => {
      if (step === undefined) caps = { fields, all: cap };
      else fields.set(step, cap);
      const shorter = fitting.cut(facts, new Cuts(args, caps));
      for (const earlier of fitting.shed.slice(0, index)) {
        if (typeof earlier === "function") shed(fitting, shorter, earlier(shorter));
      }
      return shorter;
    };
    dto = cutAt(1);
    if (isInBudget(fitting, dto)) return cutAt(largest(fitting.budget, (cap) => isInBudget(fitting, cutAt(cap))) ?? 1);
  }
  return dto;
}

/** A size up to `most` that fits: the largest, if smaller ones never fit worse. */
export function largest(most: number, fits: (size: number) => boolean): number | undefined {
  if (fits(most)) return most;
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low || undefined;
}

/** Drops items until `dto` fits or `lists` are empty: always from the longest list, so that all lose evenly. */
function shed<Dto>(fitting: Fitting<Dto>, dto: Dto, lists: Sheddable[]): void {
  // Counting can add a digit, so the DTO is measured again until it really fits.
  while (!isInBudget(fitting, dto)) {
    let excess = jsonBytes(dto) - fitting.budget;
    while (excess > 0) {
      const longest = lists.reduce(
        (best, list) => (list.items.length >= (best?.items.length ?? 1) ? list : best),
        undefined as Sheddable | undefined,
      );
      if (!longest) return;
      const { items, keep } = longest;
      const [dropped] = items.splice(headLength(items.length - 1, keep), 1);
      excess -= jsonBytes(dropped) + Math.min(1, items.length);
      longest.count();
    }
  }
}
