import { setImmediate } from "node:timers/promises";
import { ceilings } from "../../generated/runtime/ceilings.js";

/**
 * Visits items in order, and lets the thread's other work run every few milliseconds.
 * Resolves to false if `shouldStop`, which is asked before each item, ended it early.
 */
export async function forEachInTurns<Item>(
  items: Iterable<Item>,
  visit: (item: Item) => unknown,
  shouldStop?: () => boolean,
): Promise<boolean> {
  let turnEnd = performance.now() + ceilings.turnMs;
  for (const item of items) {
    if (performance.now() > turnEnd) {
      await setImmediate();
      turnEnd = performance.now() + ceilings.turnMs;
    }
    if (shouldStop?.()) return false;
    visit(item);
  }
  return true;
}
