import type { Conditions } from "../hosts/listing.js";
import { configurationFile } from "../tools/ranking/setup/configuration-file.js";
import { usesUnity } from "../tools/unity-docs/uses-unity.js";
import type { Session } from "../../runtime/system/session.js";
import { tools } from "./tools.js";

/** Only the remote service answers questions about files. */
async function ranksRemotely(session: Session): Promise<boolean> {
  if (!session.use(configurationFile).path) return false;
  const { settings } = await import("../tools/ranking/setup/settings.js");
  return session.use(settings).service !== undefined;
}

const unityTools = tools.filter(({ name }) => name.startsWith("unity_docs_"));

export const argumentConditions: Conditions = { "ask_system1_files.questions": ranksRemotely };

/** A model pays for every schema in every prompt, so Pi and MCP offer these only where they can be of use. */
export const conditions: Conditions = {
  ...argumentConditions,
  ...Object.fromEntries(unityTools.map(({ name }) => [name, usesUnity])),
};
