import type { Session } from "../../../../runtime/system/session.js";
import { stampOfHead } from "../../../git/head.js";
import { type Commit, readLog } from "../../../git/log.js";
import { repositoryOf } from "../../../git/run.js";
import { realWorkspace } from "../workspace-paths.js";
import { History } from "./history.js";

export const latestHistory = (session: Session): LatestHistory => new LatestHistory(session);

const NONE = new History([]);

/** The workspace's history, which is read again only when HEAD has moved. With no git, it is empty. */
class LatestHistory {
  readonly #session: Session;
  readonly #closing = new AbortController();
  #commits: Commit[] = [];
  #latest = { stamp: "", history: Promise.resolve(NONE) };

  constructor(session: Session) {
    this.#session = session;
  }

  /** Gives an empty history once the signal fires. The reading goes on, for the next call. */
  async read(signal: AbortSignal): Promise<History> {
    const repository = repositoryOf(this.#session.use(realWorkspace).root);
    if (!repository || signal.aborted) return NONE;
    const stamp = stampOfHead(repository);
    if (stamp !== this.#latest.stamp) this.#latest = { stamp, history: this.#load() };
    return new Promise((resolve, reject) => {
      const leave = (): void => resolve(NONE);
      signal.addEventListener("abort", leave);
      this.#latest.history.then(resolve, reject).finally(() => signal.removeEventListener("abort", leave));
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#latest.history;
  }

  async #load(): Promise<History> {
    this.#commits = (await readLog(this.#session, this.#commits, this.#closing.signal)) ?? [];
    return new History(this.#commits);
  }
}
