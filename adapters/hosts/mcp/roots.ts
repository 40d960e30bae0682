import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { ceilings } from "../../../generated/runtime/ceilings.js";
import type { RootedClient } from "./rooted-client.js";

/** How one connection learns its client's roots. The protocol changed this in its revision of 2026-07-28. */
export interface RootSource {
  /** Resolves when the roots are as well known as they can be outside a call. */
  beforeList(): Promise<void>;
  /** Gives a result to send in place of the answer, if the client has to be asked first. */
  beforeCall(request: ServerContext["mcpReq"]): Promise<InputRequiredResult | void>;
}

/** Before that revision, the server sends `roots/list`, and the client tells it of changes. */
export function requestedRoots(server: Server, client: RootedClient, onChange: () => void): RootSource {
  const request = async (): Promise<void> => {
    if (!client.followsRoots || !server.getClientCapabilities()?.roots) return;
    try {
      client.follow((await server.listRoots(undefined, { timeout: ceilings.rootsMs })).roots);
    } catch (error) {
      console.error(`The client did not list its roots (${(error as Error).message}), so the workspace is unchanged.`);
    }
  };
  let known: Promise<void> | undefined;
  server.setNotificationHandler("notifications/roots/list_changed", () => {
    // In turn, so that a slow answer cannot overwrite a later one.
    known = known?.then(request);
    void known?.then(onChange);
  });
  const ready = (): Promise<void> => (known ??= request());
  return { beforeList: ready, beforeCall: ready };
}

/** Since that revision, the server asks in its result to a call, and the client repeats the call with the roots. */
export function embeddedRoots(client: RootedClient, onChange: () => void): RootSource {
  let known = !client.followsRoots;
  return {
    async beforeList() {},
    async beforeCall({ envelope, inputResponses }) {
      const capabilities = (envelope as Record<string, ClientCapabilities> | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
      if (known || !capabilities?.roots) return undefined;
      if (!inputResponses) return inputRequired({ inputRequests: { roots: inputRequired.listRoots() } });
      const response = inputResponse(inputResponses, "roots");
      known = true;
      if (response.kind === "roots") client.follow(response.roots);
      return onChange();
    },
  };
}
