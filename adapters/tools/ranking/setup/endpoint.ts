import type { Environment } from "../../../../runtime/system/session.js";

/** Where the service is. Only the user's environment can move it; no file in the workspace can. */
export function endpointOf(env: Environment): string {
  return env.TYPESAFE_BASE_URL?.trim() || "https://api.typesafe.ai";
}

/** The part of the endpoint that may be shown, if it is a web address at all. */
export function hostOf(env: Environment): string | undefined {
  const url = URL.canParse(endpointOf(env)) ? new URL(endpointOf(env)) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url.host : undefined;
}
