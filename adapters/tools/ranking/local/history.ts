import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import { WordTable } from "../../../../runtime/text/word-table.js";
import type { Commit } from "../../../git/log.js";
import { Postings } from "../../../workspace/index/words/postings.js";
import { TermWords } from "../../../workspace/index/words/term-words.js";

interface PastCommit {
  paths: string[];
  /** How many distinct words its message has. */
  wordCount: number;
}

/** Past commits, by the words of their messages and by the files that they changed. */
export class History {
  /** Newest first. */
  readonly commits: PastCommit[] = [];
  readonly #words = new WordTable();
  readonly #terms = new TermWords(this.#words);
  readonly #byWord = new Postings();
  readonly #byPath = new Map<string, PastCommit[]>();

  constructor(log: readonly Commit[]) {
    for (const commit of log)
      if (commit.paths.length > 0 && commit.paths.length <= ceilings.commitFiles) this.#add(commit);
  }

  /** For each term, the places in `commits` of those that have it. */
  commitsWith(terms: readonly string[]): number[][] {
    const lastTerm = new Int32Array(this.commits.length).fill(-1);
    return this.#terms.wordsWith(terms).map((words, term) => {
      const holders: number[] = [];
      for (const word of words) {
        for (const commit of this.#byWord.get(word)) {
          if (lastTerm[commit] !== term) holders.push(commit);
          lastTerm[commit] = term;
        }
      }
      return holders;
    });
  }

  commitsOf(path: string): readonly PastCommit[] {
    return this.#byPath.get(path) ?? [];
  }

  #add({ message, paths }: Commit): void {
    const commit = { paths, wordCount: 0 };
    const index = this.commits.push(commit) - 1;
    const { count, ids } = this.#words.scan(message);
    for (let place = 0; place < count; place++) {
      const word = ids[place] as number;
      if (this.#byWord.lastOf(word) === index) continue;
      this.#byWord.add(word, index);
      commit.wordCount++;
    }
    for (const path of paths) if (!this.#byPath.get(path)?.push(commit)) this.#byPath.set(path, [commit]);
  }
}
