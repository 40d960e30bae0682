import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import { type FilterProvider, filterProviders } from "../sdk/filter-providers.js";
import type { SessionClient } from "./session-client.js";

const CHANNEL = "@aefree/pi-file-discovery/filters/v1";

/**
 * Lets other extensions add filter providers. They listen and each search asks, so it does not matter which
 * extension loads first, and a provider goes away with the extension that offered it.
 */
export function acceptFilterProviders(pi: ExtensionAPI, client: SessionClient): void {
  client.onOpen(({ session }) => {
    session.provide(filterProviders, {
      *[Symbol.iterator]() {
        const offered: FilterProvider[] = [];
        pi.events.emit(CHANNEL, { register: (provider: FilterProvider) => void offered.push(provider) });
        yield* offered;
      },
    });
  });
}
