import { setTimeout } from "node:timers/promises";
import type { LazyTool, ToolClient } from "../../runtime/call/client.js";

/** Lets the host send and receive between two tools. */
const PAUSE_MS = 50;

/** Gets the tools that only read ready, one by one, while the model decides on its first call. */
export async function preloadTools(offered: readonly LazyTool[], client: ToolClient): Promise<void> {
  for (const { name } of offered.filter(({ listing }) => listing.readOnly)) {
    await setTimeout(PAUSE_MS, undefined, { ref: false });
    // After the first call, loading other tools would only delay the work.
    if (client.hasBeenCalled || client.session.closed) return;
    await client.preload(name);
  }
}
