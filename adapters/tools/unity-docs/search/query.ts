import { STOP_WORDS } from "../../../../runtime/text/stop-words.js";
import { isUnspaced, termsOfWord } from "../../../../runtime/text/terms.js";
import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { LONGEST_PHRASE, runs, runTogether, titleWord, wholeTerm, wordsOf } from "./words.js";

/** One thing that a query asks for. A page earns it once, by whichever of its terms fits best. */
export interface Concept {
  /** The term that the query itself has for it. A phrase has none. */
  own?: string;
  /** Other terms that mean the same. */
  others: string[];
  weight: number;
  /** It helps to rank, but a reader would not look for it: a part of a name, or a word such as "when". */
  isMinor?: boolean;
}

export interface Query {
  concepts: Concept[];
  /** Parts that look like C# names, such as `Physics.Raycast`. */
  names: string[];
}

export interface Lexicon {
  /** The terms that mean the same as a term, or as a phrase of terms joined by spaces. */
  synonyms(phrase: string): string[];
  termsContaining(character: string): string[];
}

const WEIGHT = { word: 1, phrase: 1, partOfName: 0.3, joinedPair: 0.1, joinedQuery: 0.7 };
const DOTTED_NAME = /(?<![\w.])[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)+/g;
/** These count a little, although some are stop words: "when not in view" is about something else without them. */
const CONNECTIVE = /^(?:when|where|while|not|no|all|each|every|only|after|before|without|between|over|up|out)$/i;

/** Reads a question as plain words. No character is an operator, and no word is required. */
export function readQuery(text: string, lexicon: Lexicon): Query {
  const words = wordsOf(text).slice(0, ceilings.queryWords);
  const meaningful = words.filter((word) => !STOP_WORDS.has(word.toLowerCase()) || CONNECTIVE.test(word));
  const names = [...new Set(text.match(DOTTED_NAME))].slice(0, ceilings.queryNames);
  // Whoever writes a name knows the documentation's word already.
  const exact = new Set(names.flatMap(wordsOf));

  const byTerm = new Map<string, Concept>();
  for (const word of meaningful.length > 0 ? meaningful : words) {
    const terms = termsOfWord(word);
    for (const [index, own] of terms.entries()) {
      const isWhole = index === terms.length - 1 || isUnspaced(word);
      const weight = isWhole ? WEIGHT.word : WEIGHT.partOfName;
      if (weight <= (byTerm.get(own)?.weight ?? 0)) continue;
      const others = isWhole && !exact.has(word) ? othersFor(own, lexicon) : [];
      byTerm.set(own, { own, others, weight, isMinor: !isWhole || CONNECTIVE.test(word) });
    }
  }

  const phrases: Concept[] = [];
  const addPhrase = (terms: string[], weight: number): void => {
    const others = terms.filter((term) => !byTerm.has(term));
    if (others.length > 0) phrases.push({ others, weight });
  };
  const terms = words.map((word) => (exact.has(word) ? "" : wholeTerm(word)));
  for (let length = 2; length <= LONGEST_PHRASE; length++) {
    for (const run of runs(terms, length)) addPhrase(lexicon.synonyms(run.join(" ")), WEIGHT.phrase);
  }
  if (byTerm.size > 0 && !isUnspaced(text)) {
    addPhrase([runTogether(words), titleWord(words)].map(wholeTerm), WEIGHT.joinedQuery);
    for (const pair of runs(meaningful, 2)) addPhrase([wholeTerm(runTogether(pair))], WEIGHT.joinedPair);
  }
  return { concepts: [...byTerm.values(), ...phrases], names };
}

/** Unspaced scripts are indexed in pairs of characters, so a lone character is found through its pairs. */
function othersFor(term: string, lexicon: Lexicon): string[] {
  const isLoneCharacter = term.length === 1 && isUnspaced(term);
  return (isLoneCharacter ? lexicon.termsContaining(term) : lexicon.synonyms(term)).filter((other) => other !== term);
}
