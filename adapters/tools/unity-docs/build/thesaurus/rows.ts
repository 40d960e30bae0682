import { wholeTerm, wordsOf } from "../../search/words.js";
import gameDevelopment from "./game-development.js";
import plainEnglish from "./plain-english.js";
import programming from "./programming.js";

/**
 * Each word or phrase of the thesaurus with those of its synonyms that `isIndexed` accepts, all as terms.
 * A line of the thesaurus reads `what people say, or say instead: words that documentation uses`.
 */
export function thesaurusRows(isIndexed: (term: string) => boolean): [phrase: string, terms: string][] {
  const synonyms = new Map<string, Set<string>>();
  for (const line of [plainEnglish, programming, gameDevelopment].join("").split("\n")) {
    const [said = "", written = ""] = line.split(": ");
    const terms = wordsOf(written).map(wholeTerm).filter(isIndexed);
    for (const phrase of terms.length > 0 ? said.split(", ") : []) {
      const key = wordsOf(phrase).map(wholeTerm).join(" ");
      synonyms.set(key, new Set([...(synonyms.get(key) ?? []), ...terms]));
    }
  }
  return Array.from(synonyms, ([phrase, terms]) => [phrase, [...terms].join(" ")]);
}
