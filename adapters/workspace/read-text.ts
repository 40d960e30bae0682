import { hash } from "node:crypto";
import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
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

const FIRST_READ = 65536;

/** Shared by all reads, since a buffer for each file keeps the garbage collector busy. */
let buffer = Buffer.allocUnsafe(FIRST_READ);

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
export function readText(path: string | Buffer, maxBytes: number): { text: string } | Unread {
  const content = readBytes(path, maxBytes);
  return "reason" in content ? content : { text: decodeText(content) };
}

/** Like `readText`, with what identifies the content. */
export function readSource(path: string | Buffer, maxBytes: number): Source | Unread {
  const content = readBytes(path, maxBytes);
  if ("reason" in content) return content;
  return { text: decodeText(content), hash: hash("sha256", content), bytes: content.length };
}

/** A text file's bytes, good until the next read. Synchronous, since the thread pool triples a small file's cost. */
export function readBytes(path: string | Buffer, maxBytes: number): Buffer | Unread {
  let file: number | undefined;
  try {
    // Without O_NONBLOCK, opening a FIFO waits for a writer.
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    if (!stats.isFile()) return { reason: "not_a_file" };

    // Most of a large binary file need not be read. Asking for a byte too many shows a file that has grown.
    if (stats.size >= buffer.length && stats.size <= maxBytes) buffer = Buffer.allocUnsafe(stats.size * 2);
    let length = readSync(file, buffer, 0, Math.min(FIRST_READ, stats.size + 1), null);
    if (isBinary(buffer.subarray(0, length))) return { reason: "binary" };
    if (stats.size > maxBytes) return { reason: "oversized" };
    if (length === FIRST_READ) length += readSync(file, buffer, length, stats.size + 1 - length, null);
    return length === stats.size ? buffer.subarray(0, length) : { reason: "changed" };
  } catch (error) {
    return { reason: reasonOf(error) };
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** Judges a file by its first bytes. */
export function isBinary(start: Buffer): boolean {
  return start.subarray(0, ceilings.binarySample).includes(0) && !getBOMEncoding(start)?.startsWith("utf-16");
}
