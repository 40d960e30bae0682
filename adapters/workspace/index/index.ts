import { setImmediate } from "node:timers/promises";
import { deserialize } from "node:v8";
import type { Session } from "../../../runtime/system/session.js";
import { IndexThread } from "./index-thread.js";
import type { FileChange, IndexedFile, IndexMode, ListingFacts, TermAnswer } from "./protocol.js";
import type { TermFiles } from "./words/term-files.js";

export interface TermLookup extends ListingFacts {
  /**
   * Every file in scope by id, with holes. It is the same array while nothing changes, and a file is the same object
   * while it does not.
   */
  files: readonly (IndexedFile | undefined)[];
  /** Changes when the set of paths does. */
  listVersion: number;
  /** In the order asked. */
  terms: TermFiles[];
}

export const workspaceIndex = (session: Session): WorkspaceIndex => new WorkspaceIndex(session);

/** A session's word index, as the host's thread sees it. It holds what ignore files and git put in scope, unfiltered. */
export class WorkspaceIndex {
  readonly #thread: IndexThread;
  #files: (IndexedFile | undefined)[] = [];
  #lastLookup: Promise<unknown> = Promise.resolve();

  constructor(session: Session) {
    this.#thread = new IndexThread(session);
  }

  /** The files that have each term, as of now. Builds the index if need be. Undefined if there can be none. */
  lookUp(terms: readonly string[], signal: AbortSignal): Promise<TermLookup | undefined> {
    // Each answer brings the changes since the last, so all are applied, in order, whoever still waits.
    const lookup = Promise.all([this.#thread.ask("lookUp", terms), this.#lastLookup]).then(
      ([answer]) => answer && this.#apply(answer),
    );
    this.#lastLookup = lookup;
    return this.#thread.waitFor(lookup, signal);
  }

  /** Builds the index for searches, and says how it is kept up to date. */
  async prepare(signal: AbortSignal): Promise<IndexMode> {
    const mode = await this.#thread.waitFor(this.#thread.ask("prepare", undefined), signal);
    return mode ?? { mode: "off", reason: this.#thread.offReason ?? "the workspace could not be listed" };
  }

  close(): Promise<void> {
    return this.#thread.stop("the client is closed");
  }

  async #apply({ changes, ...answer }: TermAnswer): Promise<TermLookup> {
    const files = changes.length > 0 ? this.#files.slice() : this.#files;
    for (const [index, part] of changes.entries()) {
      if (index > 0) await setImmediate();
      for (const [id, file] of deserialize(part) as FileChange[]) files[id] = file ?? undefined;
    }
    this.#files = files;
    return { ...answer, files };
  }
}
