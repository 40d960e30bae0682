import type { SymbolKind } from "../page.js";
import type { Store, StoredSymbol } from "../store/store.js";
import { CONSTRUCTOR, keyOf, type Name, parseName, type Segment } from "./name.js";
import { CONVERSION } from "./operators.js";
import { readingsOf } from "./readings.js";
import { segmentsOf } from "./stored-name.js";

export interface SymbolMatch extends StoredSymbol {
  /** How far the symbol is from what was typed. 0 is the whole name, letter for letter. */
  distance: number;
  /** The typed name, as it was read to reach this symbol. */
  reading: Name;
}

const TYPES = new Set<SymbolKind>(["class", "struct", "interface", "enum", "delegate", "type", "module"]);
const ROOT = /^unity(?:engine|editor)$/;
const EXTENDED_TYPE = /\(this (?:\w+\.)*(\w+)/g;
const DISTANCE = { otherCase: 3, omittedOwner: 4, omittedScope: 1, otherArity: 1.5, otherRoot: 8, laterReading: 5 };
/** A base type that leads back to itself must not be followed for ever. */
const DEEPEST_INHERITANCE = 16;

export function isType(kind: SymbolKind): boolean {
  return TYPES.has(kind);
}

/** The symbols that `text` names, nearest first. A member counts if the named type declares, inherits or is extended by it. */
export function matchSymbols(store: Store, text: string): SymbolMatch[] {
  const readings = readingsOf(text);
  let matches = readings.flatMap((reading, index) =>
    declared(store, reading).map((match) => ({ ...match, distance: match.distance + delay(match, index) })),
  );
  if (matches.length === 0) matches = readings.flatMap((reading) => inherited(store, reading));
  if (matches.length === 0) matches = readings.flatMap((reading) => extensions(store, reading));
  matches = preferSpelledOut(store, matches, text);
  const { prior } = store.columns;
  return matches.sort((a, b) => a.distance - b.distance || (prior[b.page] as number) - (prior[a.page] as number));
}

/** The nearest of `matchSymbols`, with those that tie. */
export function bestSymbols(store: Store, text: string): SymbolMatch[] {
  return matchSymbols(store, text).filter(({ distance }, _, [best]) => distance === best?.distance);
}

/** The type that `segments` name, then each type that it inherits from. */
export function lineage(store: Store, segments: Segment[]): StoredSymbol[] {
  const types: StoredSymbol[] = [];
  for (let name: Name | undefined = { segments }; name && types.length < DEEPEST_INHERITANCE; ) {
    const candidates: SymbolMatch[] = declared(store, name).filter(({ kind }) => isType(kind));
    const [type] = candidates.sort((a, b) => a.distance - b.distance);
    if (!type) break;
    types.push(type);
    name = parseName(store.body(type.page).symbols[type.position]?.base ?? "");
  }
  return types;
}

/** `Vector3(1, 2, 3)` means the constructor, although the type's name fits as it stands. */
function delay({ kind, reading }: SymbolMatch, readingIndex: number): number {
  if (reading.arguments && kind === "constructor") return 0;
  return readingIndex * DISTANCE.laterReading + (reading.arguments && isType(kind) ? DISTANCE.otherCase : 0);
}

function declared(store: Store, reading: Name): SymbolMatch[] {
  return store.symbols("key", keyOf(reading.segments.at(-1))).flatMap((symbol) => {
    const distance = distanceBetween(reading.segments, symbol);
    return distance === undefined ? [] : [{ ...symbol, distance, reading }];
  });
}

function inherited(store: Store, reading: Name): SymbolMatch[] {
  const member = reading.segments.at(-1);
  if (!member || reading.segments.length < 2 || member.name === CONSTRUCTOR) return [];
  for (const base of lineage(store, reading.segments.slice(0, -1)).slice(1)) {
    const matches = declared(store, { ...reading, segments: [...segmentsOf(base), member] });
    if (matches.length > 0) return matches;
  }
  return [];
}

/** `transform.DOMove` is a method of another type, whose first parameter is `this Transform` or of any type `T`. */
function extensions(store: Store, reading: Name): SymbolMatch[] {
  const receiver = keyOf(reading.segments.at(-2));
  return store.symbols("key", keyOf(reading.segments.at(-1))).flatMap((symbol) => {
    if (!receiver || symbol.kind !== "method") return [];
    const signature = store.body(symbol.page).symbols[symbol.position]?.signature ?? "";
    const extended = Array.from(signature.matchAll(EXTENDED_TYPE), ([, type = ""]) => type.toLowerCase());
    const distance = extended.includes(receiver) ? DISTANCE.omittedScope : DISTANCE.omittedOwner;
    return extended.includes(receiver) || extended.includes("t") ? [{ ...symbol, distance, reading }] : [];
  });
}

/** Undefined unless `typed` is the symbol's name with some namespaces or outer types left out. */
function distanceBetween(typed: Segment[], symbol: StoredSymbol): number | undefined {
  const [wantedRoot, wanted] = splitRoot(typed);
  const [root, segments] = splitRoot(segmentsOf(symbol));
  let distance = wantedRoot && root !== wantedRoot ? (root ? DISTANCE.otherRoot : DISTANCE.omittedScope / 2) : 0;
  let remaining = wanted.length;
  for (const [depth, segment] of segments.toReversed().entries()) {
    const expected = wanted[remaining - 1];
    const isOwner = depth === 1 && !isType(symbol.kind);
    if (expected && keyOf(expected) === keyOf(segment)) {
      remaining--;
      if (expected.name !== segment.name) distance += DISTANCE.otherCase;
      if (expected.arity !== segment.arity && (depth > 0 || isType(symbol.kind))) distance += DISTANCE.otherArity;
    } else if (isOwner && expected) {
      return undefined;
    } else if (isOwner) {
      distance += DISTANCE.omittedOwner;
    } else if (wanted.length > 1 || isType(symbol.kind)) {
      // Among the many owners of a bare member, the better known one comes first, however deep its namespace.
      distance += DISTANCE.omittedScope;
    }
  }
  return remaining === 0 ? distance : undefined;
}

function splitRoot(segments: Segment[]): [root: string, rest: Segment[]] {
  const first = keyOf(segments[0]);
  return segments.length > 1 && ROOT.test(first) ? [first, segments.slice(1)] : ["", segments];
}

/** All of a type's conversions share one key, and a file name tells a member from a nested type of the same name. */
function preferSpelledOut(store: Store, matches: SymbolMatch[], text: string): SymbolMatch[] {
  const isConversion = matches[0]?.reading.segments.at(-1)?.name === CONVERSION;
  if (!isConversion && matches[0]?.reading.segments.length === 1) return matches;
  const typed = (isConversion ? /operator.*/.exec(text)?.[0] : text.replace(/^Unity(?:Engine|Editor)\./, "")) ?? text;
  return matches.map((match) => {
    const spelled = store.page(match.page).pageId.endsWith(typed) || match.fullName.endsWith(typed);
    const begun = isConversion && match.fullName.includes(typed.replace(/ ?\(.*|$/, "("));
    return { ...match, distance: match.distance + (spelled ? 0 : begun ? 0.1 : 0.2) };
  });
}
