import { crc32 } from "node:zlib";
import type { PageSymbol, Section } from "../page.js";

/** "Soff" in ASCII. */
export const APPLICATION_ID = 0x536f6666;
/** Covers the tables, and the way that text becomes terms and names become keys. `test/stored` holds it to both. */
export const FORMAT_VERSION = 1;
/**
 * Raise it in a release whose builds get more out of the same sources. Older databases still answer, and `info` says
 * that a rebuild would improve them. One that records no revision has the first.
 */
export const READER_REVISION = 2;

export function isOutdated({ readerRevision = "1" }: Readonly<Record<string, string | undefined>>): boolean {
  return Number(readerRevision) < READER_REVISION;
}

/** The first release did not record a `limit`. It read the Manual first, so a small one left out the whole API. */
export function withUnrecordedLack(metadata: Record<string, string>): Record<string, string> {
  if (metadata.readerRevision || metadata.docsetKind !== "unity" || metadata.symbolCount !== "0") return metadata;
  const lacks = "it has no Scripting API, as after a build with a limit";
  return { ...metadata, lacks, apiLacks: lacks };
}

export const SCHEMA = `
  PRAGMA page_size = 16384;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
  CREATE TABLE metadata (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE pages (number INTEGER PRIMARY KEY, id TEXT, title TEXT, kind TEXT, obsolete INT, block INT, line INT);
  CREATE TABLE blocks (number INTEGER PRIMARY KEY, bodies BLOB);
  CREATE TABLE symbols (key TEXT, owner_key TEXT, full_name TEXT, kind TEXT, page INT, position INT);
  CREATE TABLE terms (term TEXT PRIMARY KEY, postings BLOB);
  CREATE TABLE synonyms (phrase TEXT PRIMARY KEY, terms TEXT) WITHOUT ROWID;
  CREATE TABLE page_columns (name TEXT PRIMARY KEY, bytes BLOB);
`;

export const INDEXES = `
  CREATE INDEX pages_by_id ON pages (id COLLATE NOCASE);
  CREATE INDEX symbols_by_key ON symbols (key);
  CREATE INDEX symbols_by_owner ON symbols (owner_key);
`;

export type SymbolDetails = Omit<PageSymbol, "fullName" | "kind">;

/** A page's text. A block is the bodies of neighbouring pages, one line of JSON each, deflated together. */
export interface Body {
  sections: Section[];
  symbols: SymbolDetails[];
}

/** A byte for each page, which a search reads for every page that it scores. */
export interface PageColumns {
  /** The index in `corpora`. */
  corpus: Uint8Array;
  /** How likely the page is to be wanted, whatever the query, in parts of `PRIOR_UNIT`. */
  prior: Uint8Array;
}

export const PRIOR_UNIT = 128;

/** Offsets in SQLite's file header. The checksum takes the place of the schema cookie, which may hold any value. */
export const HEADER = { checksum: 40, userVersion: 60, applicationId: 68, size: 100 } as const;

/** SQLite checks its trees but not what they hold, and a changed byte in a key would read as "no such term". */
export function checksumOf(file: Uint8Array): number {
  return crc32(file.subarray(HEADER.checksum + 4), crc32(file.subarray(0, HEADER.checksum)));
}
