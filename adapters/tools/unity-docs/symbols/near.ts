import { termsOfWord } from "../../../../runtime/text/terms.js";
import type { Library } from "../store/library.js";
import type { StoredSymbol } from "../store/store.js";
import { basesOf, membersOf } from "./hierarchy.js";
import { abbreviates, likenessTo } from "./likeness.js";
import { declaredOrInherited, extendedTypes, typesNamed } from "./look-ups.js";
import { keyOf, parseName, type Segment } from "./name.js";
import { readingsOf } from "./readings.js";
import { distinct, isType, segmentsOf, shortNameOf } from "./stored-name.js";

/** There are thousands of types and few members of each, so a type must be more like a name to be offered. */
const LEAST_LIKENESS = { member: 0.5, inheritedMember: 0.7, type: 0.72 };
/** The likeness of a member that has every word of the wanted name, or a synonym of it, there. */
const LIKENESS_BY_WORDS = { name: 0.7, summary: 0.55 };
const VARIABLE = /^(?:[ms]?_+|my(?=[A-Z])|(?=[a-z]))(.+)/;

/** What `text` may have meant, if it names no symbol. The likeliest comes first. */
export function nearSymbols(library: Library, text: string): StoredSymbol[] {
  const [reading] = readingsOf(text);
  const [member, receiver] = reading?.segments.toReversed() ?? [];
  if (!reading || !member) return [];
  const types = typesNamed(library, reading.segments.slice(0, -1));
  const variable = VARIABLE.exec(receiver?.name ?? "")?.[1];
  if (types.length > 0 || variable) {
    return distinct([
      ...nearMembers(library, types, member),
      ...(variable ? namesakes(library, member, variable) : []),
    ]);
  }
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
  const likeness = likenessTo(wanted.name);
  const shareOfWords = shareOfWordsIn(library, wanted.name);
  const scored = types.flatMap((type) =>
    [type, ...basesOf(library, type)].flatMap((owner) =>
      membersOf(library, owner).flatMap((member) => {
        if (member.kind === "operator" || member.kind === "constructor") return [];
        const name = shortNameOf(member.fullName);
        if (owner !== type)
          return likeness(name) >= LEAST_LIKENESS.inheritedMember ? { member, score: likeness(name) } : [];
        const inSummary = LIKENESS_BY_WORDS.summary * shareOfWords(library.details(member).summary ?? "");
        const score = Math.max(likeness(name), LIKENESS_BY_WORDS.name * shareOfWords(name), inSummary);
        return score >= LEAST_LIKENESS.member ? { member, score } : [];
      }),
    ),
  );
  scored.sort((a, b) => b.score - a.score || library.prior(b.member.page) - library.prior(a.member.page));
  return distinct(scored.map(({ member }) => member));
}

/** The members of any type that have this very name. Those whose type `variable` resembles put the others aside. */
export function namesakes(library: Library, wanted: Segment, variable = ""): StoredSymbol[] {
  const short = variable.toLowerCase();
  const resemblance = (type: string): number => {
    if (!short || !type) return 0;
    const fit = type.includes(short) || short.includes(type) ? 2 : Number(abbreviates(short, type));
    // A longer name fits a short variable by chance.
    return fit && fit - Math.abs(type.length - short.length) / 100;
  };
  return library
    .symbols(keyOf(wanted))
    .filter((symbol) => !isType(symbol.kind) && segmentsOf(symbol).at(-1)?.name === wanted.name)
    .map((member) => {
      const owner = keyOf(segmentsOf(member).at(-2));
      const extended = short && owner.includes("extension") ? extendedTypes(library, member) : [];
      return { member, score: Math.max(...[owner, ...extended].map(resemblance)) };
    })
    .sort((a, b) => b.score - a.score || library.prior(b.member.page) - library.prior(a.member.page))
    .filter(({ score }, _, [best]) => score > 0 || best?.score === 0)
    .map(({ member }) => member);
}

export function nearTypes(library: Library, { name }: Segment): StoredSymbol[] {
  const likeness = likenessTo(name);
  const scored = library.typeNames().flatMap((fullName) => {
    const short = fullName.slice(fullName.lastIndexOf(".") + 1).replace(/<.*/, "");
    const isOfLikeLength = Math.abs(short.length - name.length) <= name.length / 2;
    const score = isOfLikeLength ? likeness(short) : 0;
    return score >= LEAST_LIKENESS.type ? { fullName, score } : [];
  });
  return distinct(
    scored
      .sort((a, b) => b.score - a.score)
      .flatMap(({ fullName }) => typesNamed(library, parseName(fullName)?.segments ?? []).slice(0, 1)),
  );
}

/** Measures the share of the words in `name` that a text has, itself or as a synonym. */
function shareOfWordsIn(library: Library, name: string): (text: string) => number {
  const terms = termsOfWord(name);
  const words = (terms.length > 1 ? terms.slice(0, -1) : terms).map((term) => [term, ...library.synonyms(term)]);
  return (text) => {
    const held = new Set<string | undefined>();
    library.vocabulary.scan(text, (term) => held.add(library.vocabulary.terms[term]));
    return words.filter((spellings) => spellings.some((term) => held.has(term))).length / (words.length || 1);
  };
}
