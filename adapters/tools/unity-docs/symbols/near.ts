import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { termsOfWord } from "../../../../runtime/text/terms.js";
import { scanWords } from "../../../../runtime/text/words.js";
import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { basesOf, membersOf } from "./hierarchy.js";
import { similarityTo, variableFit } from "./similarity.js";
import { declaredOrInherited, extendedTypes, typesNamed } from "./look-ups.js";
import { keyOf, parseName, type Segment } from "./name.js";
import { readingsOf } from "./readings.js";
import { distinct, isType, segmentsOf, shortNameOf, withoutTypeArguments } from "./stored-name.js";

/** There are thousands of types and few members of each, so a type must be more like a name to be offered. */
const LEAST_SIMILARITY = { member: 0.5, inheritedMember: 0.7, type: 0.72 };
/** The similarity of a member that has every word of the wanted name, or a synonym of it, there. */
const SIMILARITY_BY_WORDS = { name: 0.7, summary: 0.55 };
const VARIABLE = /^(?:[ms]?_+|my(?=[A-Z])|(?=[a-z]))(.+)/;

/** What `text` may have meant, if it names no symbol. The likeliest comes first. */
export function nearSymbols(library: Library, text: string): StoredSymbol[] {
  const [reading] = readingsOf(text);
  const [member, receiver] = reading?.segments.toReversed() ?? [];
  if (!reading || !member) return [];
  const types = typesNamed(library, reading.segments.slice(0, -1));
  const variable = VARIABLE.exec(receiver?.name ?? "")?.[1]?.toLowerCase();
  if (variable) return distinct([...nearMembers(library, types, member), ...onVariable(library, variable, member)]);
  if (types.length > 0) return nearMembers(library, types, member);
  const onNearTypes = (receiver ? nearTypes(library, receiver) : []).flatMap((type) =>
    declaredOrInherited(library, { segments: [...segmentsOf(type), member] }),
  );
  // What stands before a type's name may be a namespace that it has left.
  return onNearTypes.length > 0 || (/^[a-z]/.test(member.name) && receiver)
    ? distinct(onNearTypes)
    : nearTypes(library, member);
}

/** The members of `types`, or of their bases, that are spelled like `wanted` or described by its words. */
export function nearMembers(library: Library, types: StoredSymbol[], wanted: Segment): StoredSymbol[] {
  const similarity = similarityTo(wanted.name);
  const shareOfWords = shareOfWordsIn(library, wanted.name);
  const scored = types.flatMap((type) =>
    [type, ...basesOf(library, type)].flatMap((owner) =>
      membersOf(library, owner).flatMap((member) => {
        if (member.kind === "operator" || member.kind === "constructor") return [];
        const name = shortNameOf(member.fullName);
        if (owner !== type)
          return similarity(name) >= LEAST_SIMILARITY.inheritedMember ? { member, score: similarity(name) } : [];
        const inSummary = SIMILARITY_BY_WORDS.summary * shareOfWords(library.details(member).summary ?? "");
        const score = Math.max(similarity(name), SIMILARITY_BY_WORDS.name * shareOfWords(name), inSummary);
        return score >= LEAST_SIMILARITY.member ? { member, score } : [];
      }),
    ),
  );
  scored.sort((a, b) => b.score - a.score || library.prior(b.member.page) - library.prior(a.member.page));
  return distinct(scored.map(({ member }) => member));
}

/** The members of any type that have this very name, the best known first. */
export function namesakes(library: Library, wanted: Segment): StoredSymbol[] {
  return library
    .symbols(keyOf(wanted))
    .filter((symbol) => !isType(symbol.kind) && segmentsOf(symbol).at(-1)?.name === wanted.name)
    .sort((a, b) => library.prior(b.page) - library.prior(a.page));
}

/** The member on the types that a variable's name resembles. Else those types' near members, then any type's namesake. */
function onVariable(library: Library, variable: string, wanted: Segment): StoredSymbol[] {
  const all = namesakes(library, wanted);
  const scored = all.flatMap((member) => {
    const owner = keyOf(segmentsOf(member).at(-2));
    const types = owner.includes("extension") ? [owner, ...extendedTypes(library, member)] : [owner];
    const score = Math.max(...types.map((type) => variableFit(variable, type)));
    return score > 0 ? { member, score } : [];
  });
  if (scored.length > 0) return scored.sort((a, b) => b.score - a.score).map(({ member }) => member);
  const types = bestTypes(library, (name) => variableFit(variable, name.toLowerCase()), 0)
    .sort((a, b) => library.prior(b.page) - library.prior(a.page))
    .slice(0, ceilings.nearNames);
  return [...nearMembers(library, types, wanted).slice(0, ceilings.nearNames - 1), ...all];
}

export function nearTypes(library: Library, { name }: Segment): StoredSymbol[] {
  const similarity = similarityTo(name);
  const isOfSimilarLength = ({ length }: string): boolean => Math.abs(length - name.length) <= name.length / 2;
  return bestTypes(library, (other) => (isOfSimilarLength(other) ? similarity(other) : 0), LEAST_SIMILARITY.type);
}

/** The types whose own names score above `least`, the highest first. */
function bestTypes(library: Library, scoreOf: (name: string) => number, least: number): StoredSymbol[] {
  const scored = library.typeNames().flatMap((fullName) => {
    const score = scoreOf(withoutTypeArguments(fullName.slice(fullName.lastIndexOf(".") + 1)));
    return score > least ? { fullName, score } : [];
  });
  const best = scored.sort((a, b) => b.score - a.score).slice(0, ceilings.typesWeighed);
  return distinct(best.flatMap(({ fullName }) => typesNamed(library, parseName(fullName)?.segments ?? []).slice(0, 1)));
}

/** Measures the share of the words in `name` that a text has, itself or as a synonym. */
function shareOfWordsIn(library: Library, name: string): (text: string) => number {
  const terms = termsOfWord(name);
  const words = (terms.length > 1 ? terms.slice(0, -1) : terms).map((term) => [term, ...library.synonyms(term)]);
  return (text) => {
    const held: string[] = [];
    scanWords(text, (start, end) => held.push(...library.cache.termsOf(text.slice(start, end))));
    return words.filter((spellings) => spellings.some((term) => held.includes(term))).length / (words.length || 1);
  };
}
