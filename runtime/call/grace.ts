import { ceilings } from "../../generated/runtime/ceilings.js";
import type { Deadline } from "../system/deadline.js";

/** Settles as `work` does, but rejects soon after `deadline` fires, so that a handler which ignores it blocks no caller. */
export function withinGrace<Value>(work: Value | Promise<Value>, deadline: Deadline): Promise<Value> {
  const { signal } = deadline;
  let timer: NodeJS.Timeout | undefined;
  let startGrace = (): void => {};
  return new Promise<Value>((resolve, reject) => {
    startGrace = () => {
      timer = setTimeout(reject, deadline.expired ? ceilings.timeoutGraceMs : ceilings.cancelGraceMs, signal.reason);
    };
    if (signal.aborted) startGrace();
    else signal.addEventListener("abort", startGrace);
    Promise.resolve(work).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    signal.removeEventListener("abort", startGrace);
  });
}
