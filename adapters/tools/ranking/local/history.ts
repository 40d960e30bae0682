import { ceilings } from "../../../../generated/local-ranking/ceilings.js";
import { Vocabulary } from "../../../../runtime/text/vocabulary.js";
import type { Commit } from "../../../git/log.js";

interface PastCommit {
  paths: string[];
  /** How many distinct terms its message has. */
  termCount: number;
}

/** Past commits, by the terms of their messages and by the files that they changed. */
export class History {
  /** Newest first. */
  readonly commits: PastCommit[] = [];
  readonly #vocabulary = new Vocabulary();
  readonly #byTerm: number[][] = [];
  readonly #byPath = new Map<string, PastCommit[]>();

  constructor(log: readonly Commit[]) {
    for (const { message, paths } of log) {
      if (paths.length === 0 || paths.length > ceilings.commitFiles) continue;
      const commit = { paths, termCount: 0 };
      const index = this.commits.push(commit) - 1;
      this.#vocabulary.scan(message, (term) => {
        const holders = (this.#byTerm[term] ??= []);
        if (holders[holders.length - 1] === index) return;
        holders.push(index);
        commit.termCount++;
      });
      for (const path of paths) if (!this.#byPath.get(path)?.push(commit)) this.#byPath.set(path, [commit]);
    }
  }

  /** Their places in `commits`. */
  commitsWith(term: string): readonly number[] {
    return this.#byTerm[this.#vocabulary.idOf(term) ?? -1] ?? [];
  }

  commitsOf(path: string): readonly PastCommit[] {
    return this.#byPath.get(path) ?? [];
  }
}
