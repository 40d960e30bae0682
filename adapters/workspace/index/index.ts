import type { Session } from "../../../runtime/system/session.js";
import { IndexThread } from "./index-thread.js";
import { readParts } from "./parts.js";
import type { IndexedFile, IndexMode, SearchAnswer, SearchRequest, TermAnswer, TermRequest } from "./protocol.js";

export interface TermLookup extends Omit<TermAnswer, "changes"> {
  /**
   * Every file in scope by id, with holes. It is the same array while nothing changes, and a file is the same object
   * while it does not.
   */
  files: readonly (IndexedFile | undefined)[];
}

/** A script that makes one search has ended by then, and builds nothing. */
const START_DELAY_MS = 10;

/** A client that is dropped without being closed must not keep its thread, its memory and its watches. */
const dropped = new FinalizationRegistry<IndexThread>((thread) => void thread.stop("the client was dropped"));

export const workspaceIndex = (session: Session): WorkspaceIndex => new WorkspaceIndex(session);

/** A session's word index, as the host's thread sees it. It holds what ignore files and git put in scope, unfiltered. */
export class WorkspaceIndex {
  readonly #thread: IndexThread;
  #files: (IndexedFile | undefined)[] = [];
  #lastLookup: Promise<unknown> = Promise.resolve();
  #mayPrepare: boolean;

  constructor(session: Session) {
    this.#mayPrepare = !session.oneShot;
    this.#thread = new IndexThread(session);
    dropped.register(this, this.#thread);
  }

  /** It is built and follows every change, so it answers at once. */
  get isReady(): boolean {
    return this.#thread.canSearch;
  }

  /** The files that have each term, as of now. Builds the index if need be. Undefined if there can be none. */
  lookUp(
    terms: readonly string[],
    signal: AbortSignal,
    options?: Omit<TermRequest, "terms">,
  ): Promise<TermLookup | undefined> {
    // Each answer brings the changes since the last, so all are applied, in order, whoever still waits.
    const lookup = Promise.all([this.#thread.ask("lookUp", { terms, ...options }), this.#lastLookup]).then(
      ([answer]) => answer && this.#apply(answer),
    );
    this.#lastLookup = lookup;
    return this.#thread.waitFor(lookup, signal);
  }

  /** Undefined unless the index can answer at once. */
  async search(request: SearchRequest, signal: AbortSignal): Promise<SearchAnswer | undefined> {
    return this.#thread.canSearch ? this.#thread.waitFor(this.#thread.ask("search", request), signal) : undefined;
  }

  /** Gets ready for later searches, where that is possible and not under way. Nothing waits for it. */
  prepareSoon(): void {
    if (!this.#mayPrepare || this.#thread.canSearch) return;
    this.#mayPrepare = false;
    const prepare = async (): Promise<void> => {
      this.#mayPrepare = (await this.#thread.ask("prepare", undefined))?.mode !== "stamps";
    };
    setTimeout(prepare, START_DELAY_MS).unref();
  }

  /** Gets ready for searches now, and says how the index is kept up to date. */
  prepare(signal: AbortSignal): Promise<IndexMode> {
    return this.#askMode("prepare", signal);
  }

  /** Finds that out without reading any file. */
  survey(signal: AbortSignal): Promise<IndexMode> {
    return this.#askMode("survey", signal);
  }

  close(): Promise<void> {
    return this.#thread.stop("the client is closed");
  }

  async #askMode(name: "prepare" | "survey", signal: AbortSignal): Promise<IndexMode> {
    const mode = await this.#thread.waitFor(this.#thread.ask(name, undefined), signal);
    return mode ?? { mode: "off", reason: this.#thread.offReason ?? "the workspace could not be listed" };
  }

  async #apply({ changes, ...answer }: TermAnswer): Promise<TermLookup> {
    const files = changes.length > 0 ? this.#files.slice() : this.#files;
    await readParts(changes, ([id, file]) => (files[id] = file ?? undefined));
    this.#files = files;
    return { ...answer, files };
  }
}
