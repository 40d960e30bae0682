import pLimit, { type LimitFunction } from "p-limit";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Runner } from "../../../ripgrep/runner.js";
import { type FileList, listScope } from "../../../workspace/scope/list.js";
import type { Scope } from "../../../workspace/scope/scope.js";

const queue = (): LimitFunction => pLimit(ceilings.listings);

/** Lists when one of the session's few slots is free, and the deadline runs from then. Gives nothing if cancelled first. */
export function listInTurn(scope: Scope, runner: Runner): Promise<FileList | undefined> {
  const { signal, session } = runner;
  return new Promise((resolve, reject) => {
    const leave = (): void => resolve(undefined);
    if (signal.aborted) return leave();
    signal.addEventListener("abort", leave);
    session
      .use(queue)(async () => {
        // From here on a cancellation must wait for the process to be gone.
        signal.removeEventListener("abort", leave);
        if (!signal.aborted) resolve(await listScope(scope, runner));
      })
      .catch(reject);
  });
}
