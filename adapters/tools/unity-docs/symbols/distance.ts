import type { StoredSymbol } from "../store/store.js";
import { keyOf, type Segment } from "./name.js";
import { isType, segmentsOf } from "./stored-name.js";

/** What each way of differing from a symbol's whole name costs. Only their order and sums matter. */
export const DISTANCE = {
  otherSpelling: 0.1,
  inherited: 0.2,
  unknownRoot: 0.5,
  /** A message such as `Update` is always written without its type. */
  omittedReceiver: 0.5,
  omittedPrefix: 1,
  otherArity: 1.5,
  omittedMiddle: 2.5,
  otherCase: 3,
  omittedOwner: 4,
  laterReading: 5,
  otherRoot: 8,
};

const ROOT = /^unity(?:engine|editor)$/;

/** Whether a match is worth listing beside the nearest one. */
export function isWorthListing(distance: number, nearest: number): boolean {
  return distance < nearest + DISTANCE.omittedOwner;
}

/** Undefined unless `typed` is the symbol's name with some namespaces or outer types left out. */
export function distanceBetween(typed: Segment[], symbol: StoredSymbol): number | undefined {
  const [wantedRoot, wanted] = splitRoot(typed);
  const [root, segments] = splitRoot(segmentsOf(symbol));
  const isMember = !isType(symbol.kind);
  let distance = wantedRoot && root !== wantedRoot ? (root ? DISTANCE.otherRoot : DISTANCE.unknownRoot) : 0;
  let remaining = wanted.length;
  for (const [depth, segment] of segments.toReversed().entries()) {
    const expected = wanted[remaining - 1];
    if (expected && keyOf(expected) === keyOf(segment)) {
      remaining--;
      if (expected.name !== segment.name) distance += DISTANCE.otherCase;
      // A method's type arguments may be inferred, and Unity's pages leave them out.
      if (expected.arity !== segment.arity && !(isMember && depth === 0)) distance += DISTANCE.otherArity;
    } else if (isMember && depth === 1) {
      // Among the many owners of a bare member, the better known comes first, however deep its namespace.
      if (expected) return undefined;
      return distance + (symbol.kind === "message" ? DISTANCE.omittedReceiver : DISTANCE.omittedOwner);
    } else {
      distance += expected ? DISTANCE.omittedMiddle : DISTANCE.omittedPrefix;
    }
  }
  return remaining === 0 ? distance : undefined;
}

function splitRoot(segments: Segment[]): [root: string, rest: Segment[]] {
  const first = keyOf(segments[0]);
  return segments.length > 1 && ROOT.test(first) ? [first, segments.slice(1)] : ["", segments];
}
