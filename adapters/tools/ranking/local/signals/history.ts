import { idf } from "../../../../../runtime/text/bm25f.js";
import type { History } from "../history.js";
import type { Matches } from "../matches.js";
import { bestRows, relativeToBest, type Signals, signalOf } from "../model.js";
import type { TaskTerm } from "../task/terms.js";

/** How many commits vote, among how many of the latest. */
const SIMILAR = { voters: 200, among: Infinity };
const RECENT = { voters: 40, among: 1000 };
/** How many of the tests that match best point at source. */
const POINTING_TESTS = 6;

/**
 * Past commits whose messages resemble the task vote for the files that they changed. And since a test uses the
 * reporter's words, the tests that match best vote for the source that changed along with them.
 */
export function historySignals(matches: Matches, taskTerms: TaskTerm[], text: Float32Array, history: History): Signals {
  if (history.commits.length === 0) return {};
  const likeness = likenessOfCommits(taskTerms, matches, history);
  // A file that changes all the time is in many similar commits by chance.
  const byChance = (path: string): number => Math.sqrt(5 + history.commitsOf(path).length);
  return {
    similarCommits: toSignal(votesOfCommits(likeness, SIMILAR, history), matches, byChance),
    recentCommits: toSignal(votesOfCommits(likeness, RECENT, history), matches),
    changedWithTests: toSignal(votesOfTests(matches, text, history), matches),
  };
}

/** A word that no file holds may still be in a message, so these are all the task's terms. */
function likenessOfCommits(taskTerms: TaskTerm[], { terms, files }: Matches, history: History): Float32Array {
  const { commits } = history;
  const idfInFiles = new Map(terms.map(({ term, idf }) => [term, idf]));
  const holdersOf = history.commitsWith(taskTerms.map(({ term }) => term));
  const [byTitle, byAll] = (["title", "all"] as const).map((view) => {
    const likeness = new Float32Array(commits.length);
    for (const [index, { term, [view]: weight }] of taskTerms.entries()) {
      if (weight === 0) continue;
      const holders = holdersOf[index] as number[];
      const value =
        weight * idf(commits.length, holders.length) * Math.sqrt(idfInFiles.get(term) ?? idf(files.length, 1) / 2);
      for (const commit of holders) (likeness[commit] as number) += value;
    }
    return relativeToBest(likeness.map((value, commit) => value / (7 + Math.sqrt(commits[commit]?.wordCount ?? 0))));
  }) as [Float32Array, Float32Array];
  return byAll.map((value, commit) => value + 0.4 * (byTitle[commit] as number));
}

function votesOfCommits(
  likeness: Float32Array,
  { voters, among }: typeof RECENT,
  history: History,
): Map<string, number> {
  const votes = new Map<string, number>();
  for (const commit of bestRows(likeness.subarray(0, among), voters)) {
    addVotes(votes, history.commits[commit]?.paths ?? [], (likeness[commit] as number) ** 3);
  }
  return votes;
}

function votesOfTests(
  { files, rowOfPath, byPath }: Matches,
  text: Float32Array,
  history: History,
): Map<string, number> {
  const likeness = signalOf(files, ({ facts }, row) => (facts.role === "test" ? (text[row] as number) : 0));
  const votes = new Map<string, number>();
  for (const row of bestRows(likeness, POINTING_TESTS, byPath)) {
    const commits = history.commitsOf(files[row]?.file.path as string);
    for (const { paths } of commits) addVotes(votes, paths, (likeness[row] as number) ** 4 / (1 + commits.length));
  }
  for (const path of votes.keys()) if (files[rowOfPath(path)]?.facts.role !== "implementation") votes.delete(path);
  return votes;
}

function addVotes(votes: Map<string, number>, paths: string[], vote: number): void {
  for (const path of paths) votes.set(path, (votes.get(path) ?? 0) + vote / Math.sqrt(paths.length));
}

function toSignal(
  votes: Map<string, number>,
  { files, rowOfPath }: Matches,
  divisor = (_path: string): number => 1,
): Float32Array {
  const values = new Float32Array(files.length);
  for (const [path, vote] of votes) {
    const row = rowOfPath(path);
    if (row !== -1) values[row] = Math.sqrt(vote / divisor(path));
  }
  return relativeToBest(values);
}
