import { ceilings } from "../../generated/doctor/ceilings.js";
import type { Checkup, Finding, Findings } from "../../generated/doctor/types.js";
import { clipText } from "../../generated/support/cuts.js";
import { runProcess } from "../../runtime/system/process.js";
import type { Session } from "../../runtime/system/session.js";
import { rankingReadiness } from "../tools/ranking/setup/readiness.js";
import { locateFd } from "../fd/walk.js";
import { locateRipgrep } from "../ripgrep/locate.js";
import { indexReadiness } from "../workspace/index/readiness.js";
import { docsReadiness } from "../tools/unity-docs/readiness.js";

/** Whether each tool has what it needs. Writes nothing and makes no network call. */
export async function checkUp(session: Session, signal: AbortSignal): Promise<Checkup> {
  const [ripgrep, fd, index, docs] = await Promise.all([
    checkRipgrep(session, signal),
    checkFd(session, signal),
    indexReadiness(session, signal),
    docsReadiness(session),
  ]);
  const findings: Findings = {
    ripgrep,
    fd,
    index,
    docs: { state: docs.ready ? "ready" : "absent", detail: docs.detail },
    ...rankingReadiness(session),
  };
  const all: Finding[] = Object.values(findings);
  for (const finding of all) finding.detail = clipText(finding.detail, ceilings.finding);
  return { schemaVersion: 1, ok: all.every(({ state }) => state !== "broken"), findings };
}

async function checkRipgrep(session: Session, signal: AbortSignal): Promise<Finding> {
  const ripgrep = await locateRipgrep(session);
  return "problem" in ripgrep
    ? { state: "broken", detail: ripgrep.problem }
    : checkVersion(ripgrep.program, session, signal);
}

async function checkFd(session: Session, signal: AbortSignal): Promise<Finding> {
  const fd = locateFd(session);
  if (fd) return checkVersion(fd, session, signal);
  return {
    state: "absent",
    detail: "Not on PATH, so ripgrep lists files.",
    remedy: "Install fd or fd-find, if you like.",
  };
}

async function checkVersion(program: string, session: Session, signal: AbortSignal): Promise<Finding> {
  let version = "";
  const { exitCode } = await runProcess({
    program,
    args: ["--version"],
    cwd: session.workspaceRoot,
    env: { PATH: session.env.PATH, SystemRoot: session.env.SystemRoot },
    signal,
    deadlineMs: ceilings.versionMs,
    onOutput(chunk) {
      version ||= chunk.toString().split(/\r?\n/, 1).join();
    },
  });
  if (exitCode === 0) return { state: "ready", detail: `${version}, ${program}` };
  return { state: "broken", detail: `${program} does not run.`, remedy: "Reinstall it." };
}
