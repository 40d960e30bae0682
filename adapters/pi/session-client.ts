import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type Client, createClient } from "../sdk/client.js";

/** The client of the Pi session that is open. Pi's process outlives its sessions, so each gets its own. */
export class SessionClient {
  readonly #preparations: ((client: Client, ctx: ExtensionContext) => void)[] = [];
  #client: Client | undefined;

  constructor(pi: ExtensionAPI) {
    pi.on("session_shutdown", async () => {
      const ended = this.#client;
      this.#client = undefined;
      await ended?.close();
    });
  }

  /** Has `prepare` see each new client before its first call. */
  onOpen(prepare: (client: Client, ctx: ExtensionContext) => void): void {
    this.#preparations.push(prepare);
  }

  get(ctx: ExtensionContext): Client {
    if (!this.#client) {
      this.#client = createClient({ workspaceRoot: ctx.cwd, sessionId: ctx.sessionManager.getSessionId() });
      for (const prepare of this.#preparations) prepare(this.#client, ctx);
    }
    return this.#client;
  }
}
