import { dirname } from "node:path";
import type { Session } from "../../../runtime/system/session.js";
import { unitySource } from "./build/unity-source.js";
import { installedDocs } from "./project/editors.js";
import { type CorePlan, type CoreRequest, planCore } from "./sources/core.js";
import { recordCore } from "./config/update.js";

/** How a host puts questions to its user. Each resolves to undefined if the user backs out. */
export interface Dialog {
  choose(question: string, options: string[]): Promise<string | undefined>;
  /** An empty answer takes the suggestion. */
  ask(question: string, suggestion?: string): Promise<string | undefined>;
}

const ANOTHER_FOLDER = "Another folder";

/**
 * Records where a Unity version's docs are and where their database goes, without building it. What `request` leaves
 * out is asked through `dialog`, or else found. Resolves to undefined, with nothing written, if the user backs out.
 */
export async function configureDocs(
  session: Session,
  request: CoreRequest,
  dialog?: Dialog,
): Promise<CorePlan | undefined> {
  const answered = dialog ? await complete(session, request, dialog) : request;
  if (!answered) return undefined;
  const plan = await checkedPlan(session, answered);
  await recordCore(session, plan.version, plan.sourcePath, plan.dbPath);
  return plan;
}

async function complete(session: Session, request: CoreRequest, dialog: Dialog): Promise<CoreRequest | undefined> {
  const sourcePath = request.sourcePath ?? (await askForSource(session, dialog));
  if (sourcePath === undefined) return undefined;
  const suggested = await checkedPlan(session, { ...request, sourcePath });
  const version = request.version ?? (await dialog.ask("Unity version", suggested.version));
  if (version === undefined) return undefined;
  const { dbPath } = planCore(session, { sourcePath, version });
  const dbDir = request.dbDir ?? (await dialog.ask("Folder for the database", dirname(dbPath)));
  return dbDir === undefined ? undefined : { sourcePath, version, dbDir };
}

async function askForSource(session: Session, dialog: Dialog): Promise<string | undefined> {
  const installed = installedDocs(session).map(({ sourcePath }) => sourcePath);
  const chosen =
    installed.length > 0 ? await dialog.choose("Unity documentation", [...installed, ANOTHER_FOLDER]) : ANOTHER_FOLDER;
  return chosen === ANOTHER_FOLDER ? dialog.ask("Folder that holds Manual and ScriptReference") : chosen;
}

async function checkedPlan(session: Session, request: CoreRequest): Promise<CorePlan> {
  const plan = planCore(session, request);
  await unitySource(plan.sourcePath);
  return plan;
}
