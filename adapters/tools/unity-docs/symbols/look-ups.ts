import type { Store, StoredSymbol } from "../store/store.js";
import { DISTANCE, distanceBetween } from "./distance.js";
import { CONSTRUCTOR, keyOf, type Name, parseName, type Segment } from "./name.js";
import { CONVERSION } from "./operators.js";
import { isType, segmentsOf } from "./stored-name.js";

export interface SymbolMatch extends StoredSymbol {
  /** How far the symbol is from what was typed. 0 is the whole name, letter for letter. */
  distance: number;
  /** The typed name, as it was read to reach this symbol. */
  reading: Name;
}

const FIRST_PARAMETER = /\((this )?(?:\w+\.)*(\w+)/g;
const RETURNED_TYPE = /^public (?:static )?([\w.]+) /;

/** The type that `segments` name, then each type that it inherits from. */
export function lineage(store: Store, segments: Segment[]): StoredSymbol[] {
  const types = new Map<string, StoredSymbol>();
  for (let name: Name | undefined = { segments }; name; ) {
    const candidates: SymbolMatch[] = declared(store, name).filter(({ kind }) => isType(kind));
    const [type] = candidates.sort((a, b) => a.distance - b.distance);
    if (!type || types.has(type.fullName)) break;
    types.set(type.fullName, type);
    name = parseName(store.details(type).base ?? "");
  }
  return [...types.values()];
}

export function declared(store: Store, reading: Name): SymbolMatch[] {
  return store.symbols("key", keyOf(reading.segments.at(-1))).flatMap((symbol) => {
    const distance = distanceBetween(reading.segments, symbol);
    return distance === undefined ? [] : [{ ...symbol, distance, reading }];
  });
}

/** What a type declares, else what it inherits. */
function members(store: Store, reading: Name): SymbolMatch[] {
  const own = declared(store, reading);
  return own.length > 0 ? own : inherited(store, reading);
}

export function inherited(store: Store, reading: Name): SymbolMatch[] {
  const member = reading.segments.at(-1);
  if (!member || reading.segments.length < 2 || member.name === CONSTRUCTOR) return [];
  for (const base of lineage(store, reading.segments.slice(0, -1)).slice(1)) {
    const matches = declared(store, { ...reading, segments: [...segmentsOf(base), member] });
    if (matches.length > 0) return matches;
  }
  return [];
}

/** `transform.DOMove` is a method of another type, whose first parameter is a `Transform`, its base or any type `T`. */
export function extensions(store: Store, reading: Name): SymbolMatch[] {
  const receiver = reading.segments.slice(0, -1);
  const methods = store.symbols("key", keyOf(reading.segments.at(-1))).filter(({ kind }) => kind === "method");
  if (receiver.length === 0 || methods.length === 0) return [];
  const types = [receiver, ...lineage(store, receiver).map(segmentsOf)].map((segments) => keyOf(segments.at(-1)));
  return methods.flatMap((symbol) => {
    const extended = extendedTypes(store, symbol);
    if (extended.some((type) => types.includes(type)))
      return [{ ...symbol, distance: DISTANCE.omittedPrefix, reading }];
    return extended.includes("t") ? [{ ...symbol, distance: DISTANCE.omittedOwner, reading }] : [];
  });
}

/** Unity's signatures leave out `this`, so there the name of the method's class has to tell. */
function extendedTypes(store: Store, method: StoredSymbol): string[] {
  const inExtensionClass = /extensions?$/.test(keyOf(segmentsOf(method).at(-2)));
  const { signature = "" } = store.details(method);
  return [...signature.matchAll(FIRST_PARAMETER)].flatMap(([, saysThis, type = ""]) =>
    saysThis || (inExtensionClass && type !== "T") ? [type.toLowerCase()] : [],
  );
}

/** `Camera.main.fieldOfView` goes on from the type that `Camera.main` returns. */
export function chained(store: Store, reading: Name): SymbolMatch[] {
  const [first, second, ...rest] = reading.segments;
  if (!first || !second || rest.length === 0) return [];
  const [step] = members(store, { segments: [first, second] }).sort((a, b) => a.distance - b.distance);
  const returned =
    step && parseName(RETURNED_TYPE.exec(store.details(step).signature ?? "")?.[1] ?? "")?.segments.at(-1);
  if (!returned) return [];
  const onward = { ...reading, segments: [returned, ...rest] };
  return rest.length > 1 ? chained(store, onward) : members(store, onward);
}

/** Some of Unity's titles are not the symbol's name: `Object.bool` is a conversion. */
export function titled(store: Store, reading: Name, text: string): SymbolMatch[] {
  return [keyOf(reading.segments.at(-1)), CONVERSION.toLowerCase()]
    .flatMap((key) => (reading.segments.length > 1 ? store.symbols("key", key) : []))
    .filter(({ page }) => store.page(page).title === text)
    .map((symbol) => ({ ...symbol, distance: DISTANCE.omittedMiddle, reading }));
}
