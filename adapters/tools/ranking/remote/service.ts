import {
  APIConnectionError,
  APIError,
  APITimeoutError,
  AuthenticationError,
  RateLimitError,
  type SystemOneRequest,
  TypeSafeClient,
} from "@typesafe-ai/sdk";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Environment } from "../../../../runtime/system/session.js";
import { readAtMost } from "../../../../runtime/system/streams.js";
import { endpointOf } from "../setup/endpoint.js";
import type { Question } from "../questions.js";
import type { Miss, Verdict } from "./outcome.js";
import { readTokens, readVerdict } from "./wire.js";

/** How one request went. */
export interface Attempt {
  outcome: Verdict | Miss;
  tokens: number | null;
  /** The service asked every caller to wait this long. */
  pauseMs?: number;
  /** A 401. A 403 may be a firewall's dislike of this one file. */
  keyRefused?: boolean;
}

/** Every option is given, since the client would take a missing one from `process.env`. */
export function connect(apiKey: string, model: string, env: Environment): TypeSafeClient {
  return new TypeSafeClient({
    apiKey,
    baseURL: endpointOf(env),
    defaultModel: model,
    // Its debug log prints whole files, and its retries would bypass the shared pause and the budget.
    logLevel: "off",
    retry: { maxRetries: 0 },
    timeout: ceilings.requestMs,
    fetch: boundedFetch,
  });
}

/** Sends one request. No text of an error is kept: the client's and the server's may quote the key. */
export async function send(
  client: TypeSafeClient,
  request: SystemOneRequest,
  questions: readonly Question[],
  signal: AbortSignal,
): Promise<Attempt> {
  try {
    const reply = await client.systemOne(request, { signal });
    return { outcome: readVerdict(reply, questions), tokens: readTokens(reply) };
  } catch (error) {
    const outcome = missOf(error);
    if (outcome.reason !== "rate_limit" && outcome.reason !== "overloaded") {
      return { outcome, tokens: null, keyRefused: error instanceof AuthenticationError };
    }
    // Only this class of the client's reads `Retry-After`.
    const { retryAfterMs } = new RateLimitError(429, undefined, (error as APIError).headers);
    return { outcome, tokens: null, pauseMs: Math.min(retryAfterMs ?? ceilings.defaultPauseMs, ceilings.pauseMs) };
  }
}

function missOf(error: unknown): Miss {
  if (error instanceof APITimeoutError) return { reason: "timeout" };
  if (error instanceof APIConnectionError) return { reason: "network" };
  if (!(error instanceof APIError)) return { reason: "invalid_request" };
  const { status } = error;
  if (status === 401 || status === 403) return { reason: "auth" };
  if (status === 408) return { reason: "timeout" };
  if (status === 413) return { reason: "request_too_large" };
  if (status === 429) return { reason: "rate_limit" };
  if (status === 503 || status === 529) return { reason: "overloaded" };
  return status >= 500 ? { reason: "unavailable", cause: "server_error" } : { reason: "invalid_request" };
}

/** The client would follow a redirect with the file in hand, and buffer a reply of any size. */
async function boundedFetch(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, redirect: "error" });
  const body = response.body && (await readAtMost(response.body, ceilings.replyBytes));
  return new Response(body?.length ? body : null, response);
}
