import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";
import type { FilterProvider } from "../../workspace/filters/provider.js";

const CHANNEL = "@aefree/pi-file-discovery/filters/v1";

/**
 * The filter providers of other extensions. They listen and each search asks, so it does not matter which
 * extension loads first, and a provider goes away with the extension that offered it.
 */
export function offeredFilterProviders(pi: ExtensionAPI): Iterable<FilterProvider> {
  return {
    *[Symbol.iterator]() {
      const offered: FilterProvider[] = [];
      pi.events.emit(CHANNEL, { register: (provider: FilterProvider) => void offered.push(provider) });
      yield* offered;
    },
  };
}
