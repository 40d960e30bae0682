import { closeSync, fstatSync, openSync, read, type Stats, statSync } from "node:fs";
import { ceilings } from "../../../../generated/docs-store/ceilings.js";
import { callerName } from "../../../../runtime/call/caller-names.js";
import { DocsFailure } from "../failure.js";
import { APPLICATION_ID, checksumOf, FORMAT_VERSION, HEADER } from "./format.js";

const SQLITE_MAGIC = "SQLite format 3\0";

function builders(): string {
  return ["unity_docs_build_database", "unity_docs_build_docset"].map((tool) => callerName(tool)).join(" or ");
}

function rebuilding(): string {
  return `Rebuild it with ${callerName("force", true)}, through ${builders()}.`;
}

export class DamagedDatabase extends DocsFailure {
  constructor(path: string, cause: string) {
    super("database_damaged", `${path} is damaged: ${cause}. ${rebuilding()}`);
  }
}

function incompatible(path: string, cause: string): Error {
  return new DocsFailure("database_incompatible", `${path} ${cause}. ${rebuilding()}`);
}

function unreadable(path: string, error: unknown): Error {
  const { code, message } = error as NodeJS.ErrnoException;
  return code === "ENOENT" || code === "ENOTDIR"
    ? new DocsFailure("database_missing", `There is no database at ${path}. Build it with ${builders()}.`)
    : new DocsFailure("database_unreadable", `Cannot read ${path} (${message}). Check the path and its permissions.`);
}

export function statDatabase(path: string): Stats {
  let stats: Stats;
  try {
    stats = statSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
  if (!stats.isFile()) throw unreadable(path, new Error("it is not a file"));
  if (stats.size > ceilings.database) throw incompatible(path, `is over ${ceilings.database} bytes`);
  return stats;
}

/** `readFile` comes back to this thread after every half megabyte, and would wait there while SQLite loads. */
async function readInOneRequest(path: string): Promise<Buffer> {
  const descriptor = openSync(path, "r");
  try {
    const file = Buffer.allocUnsafeSlow(Math.min(fstatSync(descriptor).size, ceilings.database));
    let length = 0;
    for (let count = 1; count > 0 && length < file.length; length += count) {
      count = await new Promise((resolve, reject) => {
        read(descriptor, file, length, file.length - length, length, (error, bytes) =>
          error ? reject(error) : resolve(bytes),
        );
      });
    }
    return file.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

/** The bytes of a database in our format, exactly as its build wrote them. */
export async function readDatabase(path: string): Promise<Buffer> {
  const file = await readInOneRequest(path).catch((error: unknown) => {
    throw unreadable(path, error);
  });
  if (file.length < HEADER.size || file.toString("latin1", 0, SQLITE_MAGIC.length) !== SQLITE_MAGIC) {
    throw new DamagedDatabase(path, file.length === 0 ? "it is empty" : "it has no SQLite header");
  }
  if (file.readUInt32BE(HEADER.applicationId) !== APPLICATION_ID) {
    throw incompatible(path, "was built by another program, in a format that Soffit does not read");
  }
  const version = file.readUInt32BE(HEADER.userVersion);
  if (version !== FORMAT_VERSION) {
    throw incompatible(path, `is in format ${version}, and this Soffit reads format ${FORMAT_VERSION}`);
  }
  if (file.readUInt32BE(HEADER.checksum) !== checksumOf(file)) {
    throw new DamagedDatabase(path, "it was cut short or changed after its build");
  }
  return file;
}
