import type { ExtensionAPI, ExtensionContext } from "@earendil-works/pi-coding-agent";

/** The client of the Pi session that is open. Pi's process outlives its sessions, so each gets its own. */
export class SessionClient<Client extends { close(): Promise<void> }> {
  readonly #create: (ctx: ExtensionContext) => Client;
  #client: Client | undefined;

  constructor(pi: ExtensionAPI, create: (ctx: ExtensionContext) => Client) {
    this.#create = create;
    pi.on("session_shutdown", async () => {
      const ended = this.#client;
      this.#client = undefined;
      await ended?.close();
    });
  }

  get(ctx: ExtensionContext): Client {
    this.#client ??= this.#create(ctx);
    return this.#client;
  }
}
