import type { Session } from "../../runtime/session.js";
import type { Advice, ListingResult } from "../d9/hook/advice.js";
import { configurationFile } from "../d9/setup/configuration-file.js";

/** Takes the session's snapshot of the configuration now, before the agent can write one. */
export async function fixSettings(session: Session): Promise<void> {
  if (!session.use(configurationFile).path) return;
  const { settings } = await import("../d9/setup/settings.js");
  session.use(settings);
}

/** Ranks the files in another tool's output. While hooks are off it gives nothing, and loads no engine. */
export async function adviceOn(result: ListingResult, session: Session): Promise<Advice | undefined> {
  const { hooksAreOn } = await import("../d9/setup/activation.js");
  if (!hooksAreOn(session)) return undefined;
  const hook = await import("../d9/hook/advice.js");
  return hook.adviceOn(result, session);
}
