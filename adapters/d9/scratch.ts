import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Session } from "../../runtime/session.js";

const open = new Set<Scratch>();

process.once("exit", () => {
  for (const folder of open) folder.close();
});

/** A folder that only this user can enter. It is made on first use, and goes when the session or the process ends. */
class Scratch {
  readonly #parent: string;
  #path: string | undefined;

  constructor(parent: string) {
    this.#parent = parent;
  }

  file(name: string): string {
    this.#path ??= mkdtempSync(resolve(this.#parent, "soffit-"));
    open.add(this);
    return join(this.#path, name);
  }

  close(): void {
    open.delete(this);
    if (this.#path) rmSync(this.#path, { recursive: true, force: true });
  }
}

export const scratch = (session: Session): Scratch => new Scratch(session.env.TMPDIR || tmpdir());
