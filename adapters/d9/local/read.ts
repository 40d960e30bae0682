import { hash } from "node:crypto";
import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { decodeText } from "../../../runtime/text/decode.js";

export type UnreadReason = "denied" | "oversized" | "binary" | "changed" | "not_a_file" | "unavailable";

export interface Source {
  text: string;
  /** SHA-256 of the bytes, in hex. */
  hash: string;
  bytes: number;
}

/** Like git, take a NUL near the start as the mark of a binary file. */
const BINARY_SAMPLE = 8192;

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

/** The text of a file, or why it has none. Synchronous, since the thread pool triples the cost of a small file. */
export function readSource(path: string, maxBytes: number): Source | { reason: UnreadReason } {
  let file: number | undefined;
  try {
    // Without O_NONBLOCK, opening a FIFO waits for a writer.
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    if (!stats.isFile()) return { reason: "not_a_file" };
    if (stats.size > maxBytes) return { reason: "oversized" };

    // One byte more shows a file that grew since it was measured.
    const bytes = Buffer.allocUnsafe(stats.size + 1);
    if (readSync(file, bytes) !== stats.size) return { reason: "changed" };
    const content = bytes.subarray(0, stats.size);
    if (isBinary(content)) return { reason: "binary" };
    return { text: decodeText(content), hash: hash("sha256", content), bytes: content.length };
  } catch (error) {
    return { reason: reasonOf(error) };
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function isBinary(content: Buffer): boolean {
  return content.subarray(0, BINARY_SAMPLE).includes(0) && !getBOMEncoding(content)?.startsWith("utf-16");
}
