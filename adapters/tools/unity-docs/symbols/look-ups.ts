import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { DISTANCE, distanceBetween, isWorthListing } from "./distance.js";
import { basesOf, typeMeantBy } from "./hierarchy.js";
import { CONSTRUCTOR, keyOf, type Name, type Segment } from "./name.js";
import { CONVERSION } from "./operators.js";
import { isType, ownerNameOf, segmentsOf } from "./stored-name.js";

export interface SymbolMatch extends StoredSymbol {
  /** How far the symbol is from what was typed. 0 is the whole name, letter for letter. */
  distance: number;
  /** The typed name, as it was read to reach this symbol. */
  reading: Name;
}

const FIRST_PARAMETER = /\((this )?(?:ref |in )?(?:\w+\.)*(\w+)/g;
const RETURNED_TYPE = /^public (?:static )?([\w.]+) /;

function declared(library: Library, reading: Name): SymbolMatch[] {
  return library.symbols(keyOf(reading.segments.at(-1))).flatMap((symbol) => {
    const distance = distanceBetween(reading.segments, symbol);
    return distance === undefined ? [] : [{ ...symbol, distance, reading }];
  });
}

/** The types that `segments` may name, nearest first. */
export function typesNamed(library: Library, segments: Segment[]): SymbolMatch[] {
  return declared(library, { segments })
    .filter(({ kind }) => isType(kind))
    .sort((a, b) => a.distance - b.distance)
    .filter(({ distance }, _, [best]) => isWorthListing(distance, best?.distance ?? 0));
}

/** Of several types with one name, one may declare a member that another inherits. */
export function declaredOrInherited(library: Library, reading: Name): SymbolMatch[] {
  const own = declared(library, reading);
  const member = reading.segments.at(-1);
  const namesakes = library.symbols(keyOf(member));
  if (!member || reading.segments.length < 2 || member.name === CONSTRUCTOR || namesakes.length === own.length)
    return own;

  const inherited = typesNamed(library, reading.segments.slice(0, -1))
    .filter((type) => !own.some(({ fullName }) => fullName === `${type.fullName}.${member.name}`))
    .flatMap((type) => {
      const declaredBy = (base: StoredSymbol): StoredSymbol[] =>
        namesakes.filter(({ fullName }) => ownerNameOf(fullName) === base.fullName);
      const nearest = basesOf(library, type).find((base) => declaredBy(base).length > 0);
      return (nearest ? declaredBy(nearest) : []).map((symbol) => {
        const otherCase = segmentsOf(symbol).at(-1)?.name === member.name ? 0 : DISTANCE.otherCase;
        return { ...symbol, reading, distance: type.distance + DISTANCE.inherited + otherCase };
      });
    });
  return [...own, ...inherited];
}

/** `transform.DOMove` is a method of another type, whose first parameter is a `Transform`, its base or any type `T`. */
export function extensionMethods(library: Library, reading: Name): SymbolMatch[] {
  const receiver = reading.segments.slice(0, -1);
  const methods = library.symbols(keyOf(reading.segments.at(-1))).filter(({ kind }) => kind === "method");
  if (receiver.length === 0 || methods.length === 0) return [];
  const lineage = typesNamed(library, receiver).flatMap((type) => [type, ...basesOf(library, type)]);
  const interfaces = lineage.flatMap((type) => library.details(type).interfaces ?? []);
  const types = [
    receiver,
    ...[...lineage, ...interfaces.map((fullName) => ({ fullName, kind: "interface" as const }))].map(segmentsOf),
  ].map((segments) => keyOf(segments.at(-1)));
  return methods.flatMap((symbol) => {
    const extended = extendedTypes(library, symbol);
    if (extended.some((type) => types.includes(type)))
      return [{ ...symbol, distance: DISTANCE.omittedPrefix, reading }];
    return extended.includes("t") ? [{ ...symbol, distance: DISTANCE.omittedOwner, reading }] : [];
  });
}

/** As keys. Unity's signatures leave out `this`, so there the name of the method's class has to tell. */
export function extendedTypes(library: Library, method: StoredSymbol): string[] {
  const inExtensionClass = /extensions?$/.test(keyOf(segmentsOf(method).at(-2)));
  const { signature = "" } = library.details(method);
  return [...signature.matchAll(FIRST_PARAMETER)].flatMap(([, saysThis, type = ""]) =>
    saysThis || (inExtensionClass && type !== "T") ? [type.toLowerCase()] : [],
  );
}

/** `Camera.main.fieldOfView` goes on from the type that `Camera.main` returns. */
export function throughChain(library: Library, reading: Name): SymbolMatch[] {
  const [first, second, ...rest] = reading.segments;
  if (!first || !second || rest.length === 0) return [];
  const steps = declaredOrInherited(library, { segments: [first, second] }).sort((a, b) => a.distance - b.distance);
  const [returned] = steps.flatMap((step) => {
    const { type, signature = "" } = library.details(step);
    return typeMeantBy(library, type ?? RETURNED_TYPE.exec(signature)?.[1] ?? "", step) ?? [];
  });
  if (!returned) return [];
  if (rest.length > 1)
    return throughChain(library, { ...reading, segments: [...segmentsOf(returned).slice(-1), ...rest] });
  const onward = { ...reading, segments: [...segmentsOf(returned), ...rest] };
  return [...declaredOrInherited(library, onward), ...extensionMethods(library, onward)];
}

/** Some of Unity's titles are not the symbol's name: `Object.bool` is a conversion. */
export function byPageTitle(library: Library, reading: Name, text: string): SymbolMatch[] {
  const owner = keyOf(reading.segments.at(-2));
  return [keyOf(reading.segments.at(-1)), CONVERSION.toLowerCase()]
    .flatMap((key) => (owner ? library.symbols(key) : []))
    .filter(({ page, fullName }) => fullName.toLowerCase().includes(owner) && library.row(page).title === text)
    .map((symbol) => ({ ...symbol, distance: DISTANCE.omittedMiddle, reading }));
}
