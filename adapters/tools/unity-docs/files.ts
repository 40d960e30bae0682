import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { isObject } from "../../../generated/support/violation.js";
import { ceilings } from "../../../generated/unity-docs/ceilings.js";
import type { ErrorCode } from "../../../generated/unity-docs/types.js";
import { expandHome, isFolder } from "../../../runtime/system/paths.js";
import type { Session } from "../../../runtime/system/session.js";
import { decodeText } from "../../../runtime/text/decode.js";
import { DocsFailure } from "./failure.js";
import { NotUtf8 } from "./skipped.js";
import { collapse, withLineFeeds } from "./white-space.js";

/** A path as people and models type it: relative, under `~`, or behind the `@` with which Pi mentions a file. */
export function resolvePath(session: Session, given: string, base: string = session.workspaceRoot): string {
  const path = resolve(base, expandHome(given, session));
  if (!given.startsWith("@") || existsSync(path)) return path;
  const mentioned = resolvePath(session, given.slice(1), base);
  return existsSync(mentioned) ? mentioned : path;
}

/** The names in a folder that need not exist. */
export function namesIn(folder: string): string[] {
  return isFolder(folder) ? readdirSync(folder).sort() : [];
}

/** Fails, and names the file, if it is unreadable or over `maxBytes`. */
export function readSource(path: string, maxBytes: number): Uint8Array {
  const bytes = readWithin(path, maxBytes, "source_invalid");
  if (bytes) return bytes;
  throw new DocsFailure("source_too_large", `${path} is over ${maxBytes} bytes. Split it or leave it out.`);
}

/** Unlike `decodeText`, it refuses bytes that it would have to replace. Lines end in `\n`. */
export function decodeSource(bytes: Uint8Array, origin: string): string {
  const text = decodeText(bytes);
  checkDecoded(text, bytes, origin);
  return withLineFeeds(text);
}

/** Fails if `text`, which is all or part of the decoded `bytes`, shows that they are in another encoding. */
export function checkDecoded(text: string, bytes: Uint8Array, origin: string): void {
  // A file may hold the replacement character itself. NUL is how UTF-16 without a byte-order mark reads.
  if ((text.includes("\ufffd") && !isUtf8(bytes)) || text.includes("\0")) throw new NotUtf8(origin);
}

export function readSettings(path: string, code: ErrorCode): string {
  const bytes = readWithin(path, ceilings.settingsFile, code);
  if (bytes) return decodeText(bytes);
  throw new DocsFailure(code, `${path} is over ${ceilings.settingsFile} bytes. Shorten it and try again.`);
}

export function readJsonObject(path: string, code: ErrorCode): Record<string, unknown> {
  const text = readSettings(path, code);
  try {
    const value: unknown = JSON.parse(text);
    if (!isObject(value)) throw new Error("not an object");
    return value;
  } catch (error) {
    const cause = collapse((error as Error).message);
    throw new DocsFailure(code, `${path} is not valid JSON (${cause}). Mend it and try again.`);
  }
}

/** Undefined if the file is over `maxBytes`. */
function readWithin(path: string, maxBytes: number, code: ErrorCode): Uint8Array | undefined {
  try {
    const stats = statSync(path);
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) throw new Error("it is not a file");
    return stats.size > maxBytes ? undefined : readFileSync(path);
  } catch (error) {
    throw new DocsFailure(
      code,
      `Cannot read ${path}: ${(error as Error).message}. Check the path and its permissions.`,
    );
  }
}
