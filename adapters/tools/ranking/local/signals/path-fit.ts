import type { CloseSignals, Reading } from "../candidates.js";
import { signalOf } from "../model.js";
import type { PathWords } from "../path-facts.js";

/** A folder that more than this share of the candidates lie in, such as `src`, says nothing of what a file is for. */
const COMMON_FOLDER = 1 / 3;
/** In letters. Shorter ones are inside too many other words. */
const SHORTEST = { term: 4, name: 3 };

/** How well each candidate's path fits the task, beyond the words that the two share. */
export function pathFitSignals({ task, candidates }: Reading): CloseSignals {
  const paths = candidates.map(({ facts }) => facts.words);
  const folders = paths.map(({ folderTerms }) => [...new Set(folderTerms)]);
  const holders = new Map<string, number>();
  for (const term of folders.flat()) holders.set(term, (holders.get(term) ?? 0) + 1);
  const inTask = new Set(task.terms.map(({ term }) => term));
  const isUnmentioned = (term: string): boolean =>
    !inTask.has(term) && (holders.get(term) as number) < COMMON_FOLDER * paths.length;
  const titleTerms = task.terms
    .filter(({ term, title, spelling }) => title > 0 && term.length >= SHORTEST.term && !spelling.includes(" "))
    .map(({ term }) => term);
  return {
    files: {
      scope: signalOf(
        paths,
        (path) => task.scope.filter((term) => holds(path, term)).length / (task.scope.length || 1),
      ),
      // A file under `backends/oracle` is seldom meant by a task that says neither word.
      otherFolders: signalOf(folders, (terms) => Math.log1p(terms.filter(isUnmentioned).length)),
      nearName: signalOf(paths, (path) => Number(titleTerms.some((term) => isNearName(path, term)))),
    },
    blocks: {},
  };
}

function holds({ name, nameParts, folderTerms }: PathWords, term: string): boolean {
  return name === term || nameParts.includes(term) || folderTerms.includes(term);
}

/** As `cache` is to `cacheprovider.py`, or `authentication` to `auth.go`. */
function isNearName({ name, nameParts }: PathWords, term: string): boolean {
  if (name === term || nameParts.includes(term)) return false;
  return name.includes(term) || (name.length >= SHORTEST.name && term.startsWith(name));
}
