import { ceilings } from "../../../generated/ranking/ceilings.js";
import { clipText } from "../../../generated/support/cuts.js";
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

/** The session's task as it stands now, cut to what a ranking takes. */
export function taskOf(session: Session): RankingTask {
  const { text, id, signal } = session.use(currentTask);
  const known = session.use(latestByTask);
  const latest = known.get(signal) ?? { paths: [] };
  known.set(signal, latest);
  return { text: text && clipText(text, ceilings.task), id, signal, latest };
}
