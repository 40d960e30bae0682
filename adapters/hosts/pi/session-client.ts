import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";
import { type Client, type ClientOptions, createClient } from "../../soffit/client.js";

/** The client of the Pi session that is open. Pi's process outlives its sessions, so each gets its own. */
export class SessionClient {
  readonly #options: ClientOptions;
  #client: Client | undefined;

  constructor(pi: ExtensionAPI, options: ClientOptions) {
    this.#options = options;
    pi.on("session_shutdown", async () => {
      const ended = this.#client;
      this.#client = undefined;
      await ended?.close();
    });
  }

  get(ctx: ExtensionContext): Client {
    this.#client ??= createClient({
      ...this.#options,
      workspaceRoot: ctx.cwd,
      sessionId: ctx.sessionManager.getSessionId(),
    });
    return this.#client;
  }
}
