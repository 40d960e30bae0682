import type { Store, StoredSymbol } from "../store/store.js";
import { lineage } from "./look-ups.js";
import { keyOf } from "./name.js";
import { readingsOf } from "./readings.js";
import { segmentsOf } from "./stored-name.js";

const LEAST_LIKENESS = 0.5;

/** Members of the type that `text` names whose names resemble the one it asks for, likeliest first. */
export function nearMembers(store: Store, text: string): (StoredSymbol & { likeness: number })[] {
  const segments = readingsOf(text)[0]?.segments ?? [];
  const [type] = segments.length > 1 ? lineage(store, segments.slice(0, -1)) : [];
  if (!type) return [];
  const owner = segmentsOf(type);
  const wanted = keyOf(segments.at(-1));
  return store
    .symbols("owner_key", keyOf(owner.at(-1)))
    .filter(({ kind, fullName }) => kind !== "operator" && fullName.startsWith(`${type.fullName}.`))
    .map((member) => ({ ...member, likeness: likeness(wanted, keyOf(segmentsOf(member).at(-1))) }))
    .filter((member) => member.likeness >= LEAST_LIKENESS)
    .sort((a, b) => b.likeness - a.likeness);
}

/** The share of letter pairs that two names have in common, from 0 to 1. A name inside the other starts at a half. */
function likeness(wanted: string, name: string): number {
  const [ours, theirs] = [pairsOf(wanted), pairsOf(name)];
  const shared = (2 * [...ours].filter((pair) => theirs.has(pair)).length) / (ours.size + theirs.size);
  return wanted.length > 2 && name.includes(wanted) ? (1 + shared) / 2 : shared;
}

function pairsOf(name: string): Set<string> {
  const padded = ` ${name} `;
  return new Set(Array.from({ length: padded.length - 1 }, (_, index) => padded.slice(index, index + 2)));
}
