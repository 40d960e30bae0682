import { hash } from "node:crypto";
import { closeSync, constants, fstatSync, openSync, type PathLike, readSync, type Stats } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { ceilings } from "../../generated/workspace/ceilings.js";
import { decodeText } from "../../runtime/text/decode.js";

export type UnreadReason = "denied" | "oversized" | "binary" | "changed" | "not_a_file" | "unavailable";

export interface Unread {
  reason: UnreadReason;
}

export interface Source {
  text: string;
  /** SHA-256 of the bytes, in hex. */
  hash: string;
  bytes: number;
}

export type Bytes =
  { stats: Stats; content: Buffer; reason?: undefined } | { stats?: Stats; content?: undefined; reason: UnreadReason };

const FIRST_READ = 65536;

/** For all but large files, since a buffer for each file keeps the garbage collector busy. */
const shared = Buffer.allocUnsafe(FIRST_READ * 16);

const REASONS: Record<string, UnreadReason> = {
  ENOENT: "changed",
  ENOTDIR: "changed",
  EACCES: "denied",
  EPERM: "denied",
  ELOOP: "denied",
  EISDIR: "not_a_file",
  ENXIO: "not_a_file",
};

export function reasonOf(error: unknown): UnreadReason {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ""] ?? "unavailable";
}

/** The text of a file, or why it has none. */
export function readText(path: PathLike, maxBytes: number): { text: string } | Unread {
  const { content, reason } = readBytes(path, maxBytes);
  return content ? { text: decodeText(content) } : { reason };
}

/** Like `readText`, with what identifies the content. */
export function readSource(path: PathLike, maxBytes: number): Source | Unread {
  const { content, reason } = readBytes(path, maxBytes);
  if (!content) return { reason };
  return { text: decodeText(content), hash: hash("sha256", content), bytes: content.length };
}

/** The bytes of a text file, good until the next read. Synchronous: the thread pool triples a small file's cost. */
export function readBytes(path: PathLike, maxBytes: number): Bytes {
  let file: number | undefined;
  try {
    // Without O_NONBLOCK, opening a FIFO waits for a writer.
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    if (!stats.isFile()) return { reason: "not_a_file" };

    // Most of a large binary file need not be read. Asking for a byte too many shows a file that has grown.
    let length = readSync(file, shared, 0, Math.min(FIRST_READ, stats.size + 1), null);
    if (isBinary(shared.subarray(0, length))) return { stats, reason: "binary" };
    if (stats.size > maxBytes) return { stats, reason: "oversized" };
    const buffer = stats.size < shared.length ? shared : Buffer.concat([shared.subarray(0, length)], stats.size + 1);
    if (length === FIRST_READ) length += readSync(file, buffer, length, stats.size + 1 - length, null);
    return length === stats.size ? { stats, content: buffer.subarray(0, length) } : { reason: "changed" };
  } catch (error) {
    return { reason: reasonOf(error) };
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Judges a file by its first bytes. */
function isBinary(start: Buffer): boolean {
  return start.subarray(0, ceilings.binarySample).includes(0) && !isUtf16(start);
}

export function isUtf16(start: Buffer): boolean {
  return getBOMEncoding(start)?.startsWith("utf-16") ?? false;
}
