import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { STOP_WORDS } from "../../../../runtime/text/stop-words.js";
import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { isObsolete, isProtected } from "../symbols/describe.js";
import { DISTANCE } from "../symbols/distance.js";
import { basesOf, isCommonBase, membersOf } from "../symbols/hierarchy.js";
import { typesNamed } from "../symbols/look-ups.js";
import { matchSymbols } from "../symbols/match.js";
import { parseName } from "../symbols/name.js";
import { nearMembers } from "../symbols/near.js";
import { isType, shortNameOf } from "../symbols/stored-name.js";
import { LONGEST_PHRASE, runs, runTogether, wordsOf } from "./words.js";

/** A symbol that a query names. */
export interface Mention {
  symbol: StoredSymbol;
  /** It is the whole query, a dotted name in it, or a member whose type the query has as another word. */
  form: "whole" | "dotted" | "apart";
}

/** Three or more plain words are no name, which saves a cold start from preparing to read one. */
const SENTENCE = /^\w+(?: \w+){2,}\??$/;

/** `names` are the dotted names in `text`. */
export function mentionedSymbols(library: Library, text: string, names: string[]): Mention[] {
  const whole = SENTENCE.test(text) ? undefined : symbolNamed(library, text);
  if (whole) return [{ symbol: whole, form: "whole" }];
  if (names.length === 0) return membersNamedApart(library, wordsOf(text)).map((symbol) => ({ symbol, form: "apart" }));
  return names.flatMap((name) => {
    const symbol = symbolNamed(library, name) ?? renamedMember(library, name);
    return symbol ? { symbol, form: "dotted" } : [];
  });
}

function symbolNamed(library: Library, name: string): StoredSymbol | undefined {
  const [match] = matchSymbols(library, name);
  // A lone word is a name only if it is a type's, letter for letter.
  return match && (match.reading.segments.length > 1 || match.distance < DISTANCE.otherCase) ? match : undefined;
}

/** A member that was renamed is still asked for by its old name. */
function renamedMember(library: Library, name: string): StoredSymbol | undefined {
  const segments = parseName(name)?.segments ?? [];
  const member = segments.pop();
  return member && nearMembers(library, typesNamed(library, segments), member)[0];
}

/** "Enable an InputAction" names `InputAction.Enable`. A type counts only in its own spelling, capitals included. */
function membersNamedApart(library: Library, words: string[]): StoredSymbol[] {
  const isMeaningful = (word: string): boolean => !STOP_WORDS.has(word.toLowerCase());
  const typeNames = new Set(words.filter((word) => /^[A-Z]/.test(word) && isMeaningful(word)));
  return [...typeNames].slice(0, ceilings.queryNames).flatMap((name) => {
    const others = words.filter((word) => word !== name && isMeaningful(word));
    const types = typesNamed(library, [{ name, arity: 0 }]).filter(({ distance }) => distance < DISTANCE.otherCase);
    return types.flatMap((type) => memberSpelledBy(library, type, others) ?? []);
  });
}

/** The usable member of `type` whose name is the longest run of `words`: "character limit" spells `characterLimit`. */
function memberSpelledBy(library: Library, type: StoredSymbol, words: string[]): StoredSymbol | undefined {
  const keys = Array.from({ length: LONGEST_PHRASE }, (_, index) => runs(words, LONGEST_PHRASE - index))
    .flat()
    .map(runTogether);
  const placeOf = ({ fullName }: StoredSymbol): number => keys.indexOf(shortNameOf(fullName).toLowerCase());
  return [type, ...basesOf(library, type).filter(({ fullName }) => !isCommonBase(fullName))]
    .flatMap((owner) => membersOf(library, owner, keys))
    .sort((a, b) => placeOf(a) - placeOf(b))
    .find((member) => !isType(member.kind) && !isProtected(library, member) && !isObsolete(library, member));
}
