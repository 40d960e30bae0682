import { ceilings } from "../../../generated/doctor/ceilings.js";
import type { Finding } from "../../../generated/doctor/types.js";
import { Deadline } from "../../../runtime/system/deadline.js";
import { Session } from "../../../runtime/system/session.js";
import { WorkspaceIndex } from "./index.js";

/** How a long-lived client would keep its index up to date here. Finds out by setting the watches, and reads no file. */
export async function indexReadiness({ workspaceRoot, env }: Session, signal: AbortSignal): Promise<Finding> {
  const index = new WorkspaceIndex(new Session(workspaceRoot, env));
  const deadline = new Deadline(signal, ceilings.surveyMs);
  try {
    const { mode, reason, remedy } = await index.survey(deadline.signal);
    if (mode === "watching") return { state: "ready", detail: `Watching: ${reason}.` };
    if (mode === "off") return { state: "absent", detail: `Off, because ${reason}. Ripgrep reads the files.` };
    const detail = `Not watching, because ${reason}. Searches run ripgrep, and rankings compare file stamps.`;
    return { state: "absent", detail, ...(remedy && { remedy }) };
  } catch (error) {
    if (!deadline.expired) throw error;
    const detail = `The workspace could not be listed in ${ceilings.surveyMs / 1000} s.`;
    return { state: "absent", detail, remedy: "Run this in a project's own folder." };
  } finally {
    deadline.release();
    await index.close();
  }
}
