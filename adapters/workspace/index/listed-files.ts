import pLimit from "p-limit";
import { forEachInTurns } from "../../../runtime/system/turns.js";
import type { TermLookup } from "./index.js";
import { IndexedFiles } from "./indexed-files.js";
import type { IndexedFile } from "./protocol.js";
import { filesWithTerms } from "./words/term-files.js";

/** An index on the caller's thread, of whichever files it is asked about. File stamps keep it up to date. */
export class ListedFiles {
  readonly #index: IndexedFiles;
  readonly #files: (IndexedFile | undefined)[] = [];
  readonly #oneAtATime = pLimit(1);

  constructor(root: string, memoryBytes?: number) {
    this.#index = new IndexedFiles(root, memoryBytes);
  }

  /**
   * What the workspace's index would say if it held just `paths`. They are read in order until the signal fires, and
   * the rest are left out. Throws `IndexTooLarge`.
   */
  lookUp(
    paths: readonly string[],
    terms: readonly string[],
    signal: AbortSignal,
  ): Promise<Pick<TermLookup, "files" | "terms">> {
    return this.#oneAtATime(async () => {
      const ids: number[] = [];
      await forEachInTurns(
        paths,
        (path) => ids.push(this.#index.refresh(path)),
        () => signal.aborted,
      );
      if (this.#index.words.needsCompaction) this.#index.words.compact();
      for (const [id, file] of this.#index.takeChanges()) this.#files[id] = file ?? undefined;
      const files = this.#files.map((): IndexedFile | undefined => undefined);
      for (const id of ids) files[id] = this.#files[id];
      return { files, terms: this.lookUpAgain(terms) };
    });
  }

  /** More terms, in the files as they were last read. */
  lookUpAgain(terms: readonly string[]): TermLookup["terms"] {
    return filesWithTerms(this.#index.words, terms, this.#index.isRanked);
  }
}
