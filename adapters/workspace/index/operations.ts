import { ceilings } from "../../../generated/word-index/ceilings.js";
import { LiveIndex } from "./live-index.js";
import type { Outlines } from "./outlines.js";
import { inParts } from "./parts.js";
import type { IndexMode, SearchAnswer, SearchRequest, TermAnswer, TermRequest, ThreadData } from "./protocol.js";
import type { search } from "./search.js";
import { filesWithTerms } from "./words/term-files.js";

/** What the index's thread does for the host, and between its calls. No two of these may overlap. */
export class IndexOperations {
  readonly #index: LiveIndex;
  /** Loaded for the first search, so that a ranking need not wait for it. */
  #searching: { search: typeof search; outlines: Outlines } | undefined;
  #slowWorks = 0;
  #ranks = false;

  constructor(data: ThreadData, onSlowWork: () => void) {
    this.#index = new LiveIndex(data, () => {
      this.#slowWorks++;
      onSlowWork();
    });
  }

  get canSearch(): boolean {
    return this.#searching !== undefined && this.#index.scope !== undefined;
  }

  async lookUp({ terms, folders = [], listing: listed, isFollowUp }: TermRequest): Promise<TermAnswer> {
    this.#ranks = true;
    const isCurrent = isFollowUp || (listed && this.#index.startFrom(listed));
    if (!isCurrent) await this.#index.refresh();
    await this.#index.catchUp();
    const { files, listing } = this.#index;
    const changes = inParts(files.takeChanges());
    return {
      ...listing,
      changes,
      holdsFolders: this.#index.holds(folders),
      terms: filesWithTerms(files.words, terms, files.isRanked),
    };
  }

  /** Watches and lists, and reads no file. */
  async survey(): Promise<IndexMode> {
    if (await this.#index.canWatch()) await this.#index.refresh();
    await this.#index.watchStaleFiles();
    return this.#index.mode;
  }

  /** Builds the index for searches, or brings it up to date. */
  async prepare(): Promise<IndexMode> {
    const index = this.#index;
    if (await index.canWatch()) await index.refresh();
    if (index.scope) {
      const [{ search }, { Outlines }] = await Promise.all([import("./search.js"), import("./outlines.js")]);
      index.files.includeLargeFiles();
      await index.catchUp();
      this.#searching ??= { search, outlines: new Outlines(index.files) };
      this.#searching.outlines.planAll();
    }
    return index.mode;
  }

  async search(request: SearchRequest): Promise<SearchAnswer | undefined> {
    const index = this.#index;
    const slowWorks = this.#slowWorks;
    await index.refresh();
    if (index.files.stale.size > ceilings.staleFiles) await index.catchUp();
    // After slow work, ripgrep is answering.
    if (this.#slowWorks > slowWorks || !this.canSearch) return undefined;
    return this.#searching?.search(index, this.#searching.outlines, request);
  }

  /** Does what no call needs yet, until a time by `performance.now`. Resolves to whether more is left. */
  async workAhead(until: number): Promise<boolean> {
    const index = this.#index;
    if (this.canSearch && index.files.stale.size > 0) await index.catchUp();
    for (let now = performance.now(); now < until; now = performance.now()) {
      const isSplitting = this.#ranks && index.files.words.terms.splitMore();
      if (!isSplitting && !this.#searching?.outlines.makeNext() && !index.sweepNext(now)) return false;
    }
    return true;
  }

  releaseWatches(): Promise<void> {
    return this.#index.releaseWatches();
  }
}
