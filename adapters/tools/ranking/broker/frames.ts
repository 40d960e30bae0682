import type { Socket } from "node:net";
import { ceilings } from "../../../../generated/ranking/ceilings.js";
import { RankingFailure } from "../failure.js";

const NEWLINE = 0x0a;

/** The JSON value on the first line that `socket` receives. Whatever follows it, or overflows, is dropped. */
export function readFrame(socket: Socket, timeoutMs: number): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;

    const stop = (): void => {
      clearTimeout(timer);
      socket.off("data", receive).off("close", closed);
    };
    const fail = (...cause: ConstructorParameters<typeof RankingFailure>): void => {
      stop();
      reject(new RankingFailure(...cause));
    };
    const closed = (): void => fail("channel_unavailable", "The connection closed before a whole line arrived.");
    const receive = (chunk: Buffer): void => {
      const end = chunk.indexOf(NEWLINE);
      const part = end < 0 ? chunk : chunk.subarray(0, end);
      bytes += part.length;
      if (bytes > ceilings.frame) return fail("oversized_frame", `A message may have ${ceilings.frame} bytes.`);
      chunks.push(part);
      if (end < 0) return;
      try {
        resolve(JSON.parse(Buffer.concat(chunks).toString()));
        stop();
      } catch {
        fail("malformed_frame", "A message must be one line of JSON.");
      }
    };

    const timer = setTimeout(fail, timeoutMs, "channel_unavailable", "No whole line arrived in time.");
    socket.on("data", receive).on("close", closed);
  });
}

export function toFrame(value: object): string {
  return `${JSON.stringify(value)}\n`;
}
