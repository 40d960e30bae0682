import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import type { Assignment, LeaseTerms, ReplyFrame, RequestFrame, Scope } from "../../../../generated/ranking/types.js";
import { checkRequestFrame } from "../../../../generated/ranking/validators.js";
import { clipText } from "../../../../generated/support/cuts.js";
import { statsOf } from "../../../../runtime/system/paths.js";
import type { Session } from "../../../../runtime/system/session.js";
import { currentTask } from "../current-task.js";
import { rank } from "../engine.js";
import type { Job } from "../job.js";
import { codeOf, declinedBy, RankingFailure } from "../failure.js";
import { scratch } from "../scratch.js";
import { settings } from "../setup/settings.js";
import { readFrame, toFrame } from "./frames.js";
import { type Lease, Leases } from "../leases.js";

type Reply = Omit<ReplyFrame, "version">;

/** Serves a session's children: one line in, one line out, on a socket that only this user can reach. */
class Broker {
  readonly #session: Session;
  readonly #leases: Leases;
  readonly #sockets = new Set<Socket>();
  readonly #server: Server = createServer((socket) => void this.#serve(socket));
  #endpoint: Promise<string> | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#leases = new Leases(session);
  }

  async assign(terms: LeaseTerms, parent?: Lease): Promise<{ assignment: Assignment; revoke(): void }> {
    const { identity, readRoots, revoke } = this.#leases.grant(terms, parent);
    try {
      const endpoint = await (this.#endpoint ??= this.#listen());
      const timeoutMs = this.#session.use(settings).limits.jobTimeoutMs;
      return { assignment: { identity, endpoint, root: this.#session.workspaceRoot, readRoots, timeoutMs }, revoke };
    } catch (error) {
      revoke();
      if (error instanceof RankingFailure) throw error;
      throw new RankingFailure("channel_unavailable", `The broker cannot listen (${codeOf(error)}); check TMPDIR.`);
    }
  }

  async close(): Promise<void> {
    this.#leases.close();
    for (const socket of this.#sockets) socket.destroy();
    await new Promise((resolve) => this.#server.close(resolve));
  }

  async #listen(): Promise<string> {
    const endpoint =
      process.platform === "win32"
        ? String.raw`\\.\pipe\soffit-${randomUUID()}`
        : join(this.#session.use(scratch).path, "broker");
    if (Buffer.byteLength(endpoint) > ceilings.socketPath) {
      throw new RankingFailure("channel_unavailable", "The path of TMPDIR is too long for the broker's socket.");
    }
    this.#server.maxConnections = ceilings.connections;
    await once(this.#server.listen(endpoint).unref(), "listening");
    // Failing to accept one client is that client's `channel_unavailable`, not the end of the parent.
    this.#server.on("error", () => {});
    return endpoint;
  }

  async #serve(socket: Socket): Promise<void> {
    const hungUp = new AbortController();
    this.#sockets.add(socket);
    socket.on("error", () => {}); // "close" follows.
    socket.on("close", () => {
      this.#sockets.delete(socket);
      hungUp.abort();
    });

    const reply = await readFrame(socket, ceilings.frameMs)
      .then((frame) => this.#answer(frame, hungUp.signal))
      .catch((error): Reply => {
        const { reason, message } = declinedBy(error);
        return { refusal: { reason, message } };
      });
    if (socket.destroyed) return;
    // Closing at once could lose the refusal of a client that is still writing. One that stays open is cut off later.
    const timer = setTimeout(() => socket.destroy(), ceilings.cleanupMs);
    socket.on("close", () => clearTimeout(timer)).end(toFrame({ version: 1, ...reply }));
  }

  async #answer(frame: unknown, signal: AbortSignal): Promise<Reply> {
    if (this.#session.closed) throw new RankingFailure("channel_unavailable", "The parent's session has ended.");
    if (checkRequestFrame(frame)) throw new RankingFailure("malformed_frame", "The message is no version 1 request.");
    const { identity, pid, request } = frame as RequestFrame;
    const lease = this.#leases.admit(identity, pid);
    switch (request.type) {
      case "rank": {
        const { trigger, query, paths, complete } = request;
        return this.#rank({ trigger, query, scope: { paths }, cutShort: !complete, lease, signal });
      }
      case "context":
        return this.#rank({ trigger: "child_start", scope: this.#startingScope(lease), lease, signal });
      case "lease":
        return { assignment: (await this.assign(request.terms, lease)).assignment };
      case "revoke":
        this.#leases.revokeDelegate(lease, request.attemptId);
        return {};
    }
  }

  async #rank(job: Job): Promise<Reply> {
    const ranking = await rank(job, this.#session);
    return { ranking: { ...ranking, notices: ranking.notices.map((notice) => clipText(notice, ceilings.message)) } };
  }

  #startingScope(lease: Lease): Scope {
    if (lease.scope) return lease.scope;
    const paths = this.#session.use(currentTask).rankedPaths;
    if (paths.length > 0) return { paths };

    const { include } = this.#session.use(settings);
    const roots = include.length > 0 ? include : lease.readRoots;
    const isFile = (root: string): boolean => statsOf(join(this.#session.workspaceRoot, root))?.isFile() ?? false;
    return { paths: roots.filter(isFile), directories: roots.filter((root) => !isFile(root)), recursive: true };
  }
}

export const broker = (session: Session): Broker => new Broker(session);
