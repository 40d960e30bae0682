import type { Session } from "../../../../runtime/system/session.js";
import type { Advice, ListingResult } from "./listing-advice.js";
import { configurationFile } from "../setup/configuration-file.js";

/** Takes the session's snapshot of the configuration now, before the agent can write one. */
export async function snapshotSettings(session: Session): Promise<void> {
  if (!session.use(configurationFile).path) return;
  const { settings } = await import("../setup/settings.js");
  session.use(settings);
}

/** Ranks the files in another tool's output. While hooks are off it gives nothing, and loads no engine. */
export async function adviceOn(result: ListingResult, session: Session): Promise<Advice | undefined> {
  const { hooksAreOn } = await import("../setup/activation.js");
  if (!hooksAreOn(session)) return undefined;
  const hook = await import("./listing-advice.js");
  return hook.adviceOn(result, session);
}
