import type { Matches, MatchingFile } from "../matches.js";
import { emptySignals, type Signals } from "../model.js";
import type { Task } from "../task/read.js";

/** What kind of file each is. A kind that the task is about counts as its `subject` instead. */
export function kindSignals({ files }: Matches, { roles, title }: Task): Signals {
  const signals = emptySignals(
    ["test", "documentation", "configuration", "other", "subject", "testMentioned", "aside", "log", "depth", "size"],
    files.length,
  );
  const asksForLog = /change ?log|release notes|lock ?file/i.test(title);
  for (let row = 0; row < files.length; row++) {
    const { file, facts } = files[row] as MatchingFile;
    const { role } = facts;
    const isSubject = roles.subject.has(role) && (role !== "documentation" || facts.isLog === asksForLog);
    if (role !== "implementation") signals[isSubject ? "subject" : role][row] = 1;
    if (role === "test" && !isSubject && roles.mentioned.has(role)) signals.testMentioned[row] = 1;
    if (facts.isAside && !isSubject) signals.aside[row] = 1;
    if (facts.isLog && !asksForLog) signals.log[row] = 1;
    signals.depth[row] = Math.log(1 + facts.depth);
    signals.size[row] = Math.log(500 + file.bytes) / 5;
  }
  return signals;
}
