import type { Library } from "../store/library.js";
import { DISTANCE, isWorthListing } from "./distance.js";
import { throughChain, declaredOrInherited, extensionMethods, type SymbolMatch, byPageTitle } from "./look-ups.js";
import { CONVERSION } from "./operators.js";
import { readingsOf, unwrapped } from "./readings.js";
import { distinct, isType } from "./stored-name.js";

const TYPED_CONVERSION = /operator (\w+)[^(]*(?:\((\w+))?/;

/** The symbols that `text` names, nearest first, without those that are far behind the first. */
export function matchSymbols(library: Library, text: string): SymbolMatch[] {
  const readings = readingsOf(text);
  const bare = unwrapped(text);
  for (const find of [declaredOrInherited, extensionMethods, throughChain, byPageTitle]) {
    const matches = readings
      .flatMap((reading, index) =>
        find(library, reading, text).map((match) => ({
          ...match,
          distance: match.distance + readingDistance(match, index) + spellingDistance(library, match, bare),
        })),
      )
      .sort((a, b) => a.distance - b.distance || library.prior(b.page) - library.prior(a.page))
      .filter(({ distance }, _, [best]) => isWorthListing(distance, best?.distance ?? 0));
    if (matches.length > 0) return distinct(matches);
  }
  return [];
}

/** The nearest of `matchSymbols`, with those that tie. */
export function bestSymbols(library: Library, text: string): SymbolMatch[] {
  return matchSymbols(library, text).filter(({ distance }, _, [best]) => distance === best?.distance);
}

/** `Vector3(1, 2, 3)` and `Image.Image` mean constructors, although other symbols fit the text as it stands. */
function readingDistance({ kind, reading }: SymbolMatch, readingIndex: number): number {
  if (kind === "constructor") return reading.arguments || readingIndex === 0 ? 0 : DISTANCE.otherArity;
  return readingIndex * DISTANCE.laterReading + (reading.arguments && isType(kind) ? DISTANCE.omittedMiddle : 0);
}

/** Tells apart the symbols of one key: a type's conversions, or a property and a nested type of one name. */
function spellingDistance(library: Library, { page, fullName, reading }: SymbolMatch, text: string): number {
  if (fullName.endsWith(text)) return 0;
  const [, gives, takes] = TYPED_CONVERSION.exec(text) ?? [];
  if (gives && reading.segments.at(-1)?.name === CONVERSION) {
    const typed = `operator ${gives}(${takes ?? ""}`.toLowerCase();
    return fullName.replace(/<\w*>/g, "").toLowerCase().includes(typed) ? 0 : Number.POSITIVE_INFINITY;
  }
  const typed = (/operator_.*/.exec(text)?.[0] ?? text).replace(/^Unity(?:Engine|Editor)\./, "");
  const fits = reading.segments.length === 1 || fullName.endsWith(typed) || library.row(page).pageId.endsWith(typed);
  return fits ? 0 : DISTANCE.otherSpelling;
}
