// Run by cursor.test.ts under a cap on memory and time. Prints how many cursors were followed, and how many refused.
import fc from "fast-check";
import { CursorError, cursorAt, parseCursor, resume } from "#generated/support/cursor.js";

const listingOf = (keys, isKeyed) => ({
  length: keys.length,
  contents: (start, end) => keys.slice(start, end),
  ...(isKeyed && { keyAt: (index) => keys[index] }),
});
const keys = fc.array(fc.constantFrom("a", "b", "", undefined), { maxLength: 12 });
const count = fc.oneof(fc.nat(12), fc.constantFrom(36 ** 7 - 1, 36 ** 7, -1, 0.5, Number.NaN));

/** Well signed, but for another list, and for any place in it or outside. */
const signed = fc.tuple(count, count, count, fc.boolean()).map(([length, index, units, isKeyed]) => {
  const keyAt = (at) => (at === index ? "a" : at);
  return cursorAt({ length, contents: () => [], ...(isKeyed && { keyAt }) }, { index, units }, "request");
});
const ofEarlierData = fc
  .tuple(keys, fc.nat(11), fc.boolean())
  .map(([before, index, isKeyed]) =>
    cursorAt(listingOf(before, isKeyed), { index: index % (before.length || 1), units: 0 }, "request"),
  );
const cursors = fc.oneof(signed, ofEarlierData, fc.string({ unit: "binary" }), fc.constant("a-".repeat(1e6)));

const outcomes = { followed: 0, refused: 0 };
const followOrRefuse = (cursor, now, isKeyed) => {
  try {
    const { index } = resume(listingOf(now, isKeyed), parseCursor(cursor, "request"));
    outcomes.followed++;
    return Number.isInteger(index) && index >= 0 && index <= now.length;
  } catch (error) {
    outcomes.refused++;
    return error instanceof CursorError;
  }
};
fc.assert(fc.property(cursors, keys, fc.boolean(), followOrRefuse), { seed: 6, numRuns: 20_000 });
console.log(JSON.stringify(outcomes));
