import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import type { Session } from "../../../runtime/system/session.js";

const open = new Set<Scratch>();

process.once("exit", () => {
  for (const folder of open) folder.close();
});

/** A folder that only this user can enter. It goes when the session or the process ends. */
class Scratch {
  readonly #prefix: string;
  #path: string | undefined;

  constructor(parent: string) {
    this.#prefix = resolve(parent, "soffit-");
  }

  /** Makes the folder on first use, and anew if the system's cleaner has taken it. */
  get path(): string {
    if (!this.#path || !existsSync(this.#path)) this.#path = mkdtempSync(this.#prefix);
    open.add(this);
    return this.#path;
  }

  /** A path as long as `path`, for measuring without touching the disk. */
  get pathLike(): string {
    return `${this.#prefix}XXXXXX`;
  }

  close(): void {
    open.delete(this);
    if (this.#path) rmSync(this.#path, { recursive: true, force: true });
  }
}

export const scratch = (session: Session): Scratch => new Scratch(session.env.TMPDIR || tmpdir());
