import pLimit, { type LimitFunction } from "p-limit";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Session } from "../../../../runtime/system/session.js";
import { type Listing, type ListingRequest, listDirectories } from "./list.js";

const queue = (): LimitFunction => pLimit(ceilings.listings);

/** Lists when one of the session's few slots is free. The discovery deadline runs from then. */
export function listInTurn(request: ListingRequest, session: Session): Promise<Listing> {
  const { signal } = request;
  return new Promise((resolve, reject) => {
    const leave = (): void => resolve({ paths: [], ending: "cancelled" });
    if (signal.aborted) return leave();
    signal.addEventListener("abort", leave);
    session
      .use(queue)(async () => {
        // From here on a cancellation must wait for the process to be gone.
        signal.removeEventListener("abort", leave);
        if (!signal.aborted) resolve(await listDirectories(request, session));
      })
      .catch(reject);
  });
}
