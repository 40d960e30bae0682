import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import { termsOfWord } from "../../../../runtime/text/terms.js";
import type { TermFiles } from "../../../workspace/index/words/term-files.js";
import type { Collection } from "../listing/collection.js";
import { countInScope } from "./matches.js";
import type { TaskTerm } from "./task/terms.js";

/** A shorter word is one letter away from too many others. */
const CORRECTABLE = /^[a-z]{7,30}$/i;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** The task's terms with their files. A word of the title that no file holds gives way to its commonest near spelling. */
export async function withCorrections(terms: TaskTerm[], collection: Collection): Promise<(TaskTerm & TermFiles)[]> {
  const found = terms.map((term, index) => ({ ...term, ...(collection.terms[index] as TermFiles) }));
  const holders = ({ ids, inPath }: TermFiles): number =>
    countInScope(ids, collection) + countInScope(inPath, collection);
  const unknown = found
    .filter((term) => term.title > 0 && CORRECTABLE.test(term.spelling) && holders(term) === 0)
    .sort((a, b) => b.spelling.length - a.spelling.length)
    .slice(0, ceilings.misspeltWords)
    .map((term) => ({ term, near: nearTerms(term.spelling.toLowerCase()) }));
  if (unknown.length === 0) return found;

  const answers = await collection.lookUp(unknown.flatMap(({ near }) => [...near.keys()]));
  for (const { term, near } of unknown) {
    const own = answers?.splice(0, near.size) ?? [];
    const counts = own.map(holders);
    const best = counts.indexOf(Math.max(1, ...counts));
    const [corrected, spelling] = [...near][best] ?? [];
    if (corrected && !found.some((other) => other.term === corrected))
      Object.assign(term, own[best], { term: corrected, spelling });
  }
  return found;
}

/** The terms of the words that one typing error turns into `word`, with their spellings. The first letter is trusted. */
function nearTerms(word: string): Map<string, string> {
  const spellings: string[] = [];
  for (let at = 1; at <= word.length; at++) {
    const [before, letter, after] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    spellings.push(before + after, before + after.charAt(0) + letter + after.slice(1));
    for (const other of LETTERS) spellings.push(before + other + letter + after, before + other + after);
  }
  return new Map(spellings.map((spelling) => [termsOfWord(spelling)[0] as string, spelling]));
}
