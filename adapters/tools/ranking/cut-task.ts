import { ceilings } from "../../../generated/ranking/ceilings.js";
import { clipText } from "../../../generated/support/cuts.js";
import { withoutNoise } from "./local/task/clean.js";

/** A task as a ranking takes it. One that is too long loses its encoded data first, and then its end. */
export function cutTask(task: string): string {
  return task.length > ceilings.task ? clipText(withoutNoise(task.slice(0, ceilings.wholeTask)), ceilings.task) : task;
}
