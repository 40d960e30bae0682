import { once } from "node:events";
import { PassThrough, pipeline, type Transform } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { ceilings } from "../../../../generated/unity-docs/ceilings.js";
import { Deadline } from "../../../../runtime/system/deadline.js";
import { readAtMost } from "../../../../runtime/system/streams.js";
import { ToolFailure } from "../../../../runtime/call/tool.js";
import { DocsFailure } from "../failure.js";
import type { Transport, TransportResponse } from "./transport.js";
import { displayUrl, parseUrl, publicAddresses } from "./url-guard.js";

export interface Download {
  /** After redirects. */
  url: URL;
  bytes: Uint8Array;
  /** The encoding that the server names. */
  charset: string | undefined;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const DECODERS = new Map<string, () => Transform>([
  ["identity", () => new PassThrough()],
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

export async function download(url: URL, transport: Transport, signal: AbortSignal): Promise<Download> {
  signal.throwIfAborted();
  const deadline = new Deadline(signal, ceilings.downloadTime * 1000);
  // Name resolution takes no signal, so the wait for it has to end from outside.
  const aborted = once(deadline.signal, "abort").then(() => Promise.reject(deadline.signal.reason));
  try {
    return await Promise.race([follow(url, transport, deadline.signal), aborted]);
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof ToolFailure) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    const cause = deadline.expired ? `it took over ${ceilings.downloadTime} seconds` : message || code;
    throw new DocsFailure("download_failed", `Cannot download ${displayUrl(url)}: ${cause}.`);
  } finally {
    // Hangs up on the redirects and errors whose bodies were never read.
    deadline.cancel();
    deadline.release();
  }
}

async function follow(first: URL, transport: Transport, signal: AbortSignal): Promise<Download> {
  let url = first;
  for (let redirects = 0; redirects <= ceilings.redirects; redirects++) {
    const addresses = await publicAddresses(url, transport);
    signal.throwIfAborted();
    const response = await transport.request(url, addresses, signal);
    if (response.status === 200) return { url, bytes: await readBody(response), charset: charsetOf(response) };
    const { location } = response.headers;
    if (!REDIRECTS.has(response.status) || typeof location !== "string") throw new Error(`HTTP ${response.status}`);
    url = parseUrl(location, url);
  }
  throw new Error(`it redirects more than ${ceilings.redirects} times`);
}

async function readBody({ headers, body }: TransportResponse): Promise<Uint8Array> {
  const { "content-encoding": encoding = "identity" } = headers;
  const decoder = DECODERS.get(String(encoding).trim().toLowerCase() || "identity");
  if (!decoder) throw new Error(`the server sent it as ${encoding}, which was not asked for`);
  // A failure of either stream reaches the reader of the last.
  const decoded = pipeline(body, decoder(), () => {});
  const bytes = await readAtMost(decoded, ceilings.download);
  if (!bytes) throw new Error(`it is over ${ceilings.download} bytes`);
  return bytes;
}

function charsetOf({ headers }: TransportResponse): string | undefined {
  return /charset="?([\w-]+)/i.exec(String(headers["content-type"]))?.[1];
}
