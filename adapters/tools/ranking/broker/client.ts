import { connect } from "node:net";
import { relative } from "node:path";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type {
  ContextRequest,
  Ranking,
  RankRequest,
  ReplyFrame,
  RequestFrame,
} from "../../../../generated/ranking/types.js";
import { checkReplyFrame } from "../../../../generated/ranking/validators.js";
import { Deadline } from "../../../../runtime/system/deadline.js";
import type { Session } from "../../../../runtime/system/session.js";
import { RankingFailure } from "../failure.js";
import { identityOf } from "../setup/assignment.js";
import { readFrame, toFrame } from "./frames.js";

const cancelled = (): Error => new RankingFailure("cancelled", "The ranking was cancelled.");
const unavailable = (): Error => new RankingFailure("channel_unavailable", "The parent agent did not answer.");

/**
 * One exchange with the parent's broker; hanging up cancels it.
 * Only the broker can say that a deadline passed. Silence past it is `channel_unavailable`.
 */
export async function askParent(
  request: RequestFrame["request"],
  signal: AbortSignal | undefined,
  session: Session,
): Promise<ReplyFrame> {
  const { env } = session;
  if (signal?.aborted) throw cancelled();
  if (!env.AF_D9_ENDPOINT) throw unavailable();
  const frame: RequestFrame = { version: 1, identity: identityOf(env), pid: process.pid, request };
  const timeoutMs = Math.min(Number(env.AF_D9_TIMEOUT_MS) || Infinity, ceilings.jobTimeoutMs) + ceilings.cleanupMs;

  const call = new Deadline(signal);
  const socket = connect({ path: env.AF_D9_ENDPOINT, signal: call.signal }).on("error", () => {}); // "close" follows.
  socket.write(toFrame(frame));
  const received = await session.track(readFrame(socket, timeoutMs), call.cancel).catch(() => undefined);
  call.release();
  socket.destroy();

  if (call.signal.aborted) throw cancelled();
  if (checkReplyFrame(received)) throw unavailable();
  const reply = received as ReplyFrame;
  if (reply.refusal) throw new RankingFailure(reply.refusal.reason, reply.refusal.message);
  return reply;
}

export async function rankThroughParent(
  request: RankRequest | ContextRequest,
  signal: AbortSignal | undefined,
  session: Session,
): Promise<Ranking> {
  const { ranking } = await askParent(request, signal, session);
  if (!ranking) throw unavailable();
  const root = session.env.AF_D9_ROOT;
  if (root && relative(root, session.workspaceRoot)) ranking.notices.push(`Paths are relative to ${root}.`);
  return ranking;
}
