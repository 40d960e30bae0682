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
import type { Unscored, Evaluation } from "./outcome.js";
import { readTokens, readEvaluation } from "./wire.js";

/** The result of one request. */
export interface Attempt {
  outcome: Evaluation | Unscored;
  tokens: number | null;
  /** The service asked every caller to wait this long. */
  pauseMs?: number;
  /** A 401, which holds for the whole session. A 403 may come from a firewall that blocks only this file. */
  keyRefused?: boolean;
  /** The service would refuse every other file in the same way. */
  lasting?: boolean;
}

/** Not found, method not allowed, gone, unsupported media type, upgrade required, not implemented. */
const WRONG_ENDPOINT = new Set([404, 405, 410, 415, 426, 501]);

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
    return { outcome: readEvaluation(reply, questions), tokens: readTokens(reply) };
  } catch (error) {
    const outcome = reasonFor(error);
    if (outcome.reason !== "rate_limit" && outcome.reason !== "overloaded") {
      const lasting = outcome.cause === "payment_required" || outcome.cause === "wrong_endpoint";
      return { outcome, tokens: null, keyRefused: error instanceof AuthenticationError, lasting };
    }
    // Only this class of the client's reads `Retry-After`.
    const { retryAfterMs } = new RateLimitError(429, undefined, (error as APIError).headers);
    return { outcome, tokens: null, pauseMs: Math.min(retryAfterMs ?? ceilings.defaultPauseMs, ceilings.pauseMs) };
  }
}

function reasonFor(error: unknown): Unscored {
  if (error instanceof APITimeoutError) return { reason: "timeout" };
  if (error instanceof APIConnectionError) return { reason: "network" };
  if (!(error instanceof APIError)) return { reason: "invalid_request" };
  const { status } = error;
  if (status === 401 || status === 403) return { reason: "auth" };
  if (status === 402) return { reason: "invalid_request", cause: "payment_required" };
  if (WRONG_ENDPOINT.has(status)) return { reason: "invalid_request", cause: "wrong_endpoint" };
  if (status === 408) return { reason: "timeout" };
  if (status === 413) return { reason: "request_too_large" };
  if (status === 429) return { reason: "rate_limit" };
  if (status === 503 || status === 529) return { reason: "overloaded" };
  return status >= 500 ? { reason: "unavailable", cause: "server_error" } : { reason: "invalid_request" };
}

/** The client would follow a redirect and send the file there, and buffer a reply of any size. */
async function boundedFetch(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, redirect: "error" });
  const body = response.body && (await readAtMost(response.body, ceilings.replyBytes));
  return new Response(body?.length ? body : null, response);
}
