import { ceilings } from "../../../generated/ranking/ceilings.js";
import { clipText } from "../../../generated/support/cuts.js";
import { withoutNoise } from "./local/task/clean.js";
import type { Session } from "../../../runtime/system/session.js";
import { currentTask } from "./current-task.js";

interface RankingTask {
  text: string | undefined;
  id: number;
  /** Fires when another task takes its place. */
  signal: AbortSignal;
  /** The files last ranked for it, which a child without a scope starts from. */
  latest: { paths: string[] };
}

const latestByTask = (): WeakMap<AbortSignal, RankingTask["latest"]> => new WeakMap();

/** The session's task as it stands now. */
export function taskOf(session: Session): RankingTask {
  const { text, id, signal } = session.use(currentTask);
  const known = session.use(latestByTask);
  const latest = known.get(signal) ?? { paths: [] };
  known.set(signal, latest);
  return { text, id, signal, latest };
}

/** A task as a ranking takes it. One that is too long loses its encoded data first, and then its end. */
export function cutTask(task: string): string {
  return task.length > ceilings.task ? clipText(withoutNoise(task.slice(0, ceilings.wholeTask)), ceilings.task) : task;
}
