import { inflateSync } from "node:zlib";
import { type PageKind, type SymbolKind, TYPE_KINDS } from "../page.js";
import type { Connection } from "./connection.js";
import { Dictionary } from "./dictionary.js";
import { type Body, type PageColumns, withUnrecordedLack } from "./format.js";
import type { Postings } from "./postings.js";

export interface StoredPage {
  pageId: string;
  title: string;
  kind: PageKind;
  obsolete: boolean;
}

export interface ReadPage {
  page: StoredPage;
  body: Body;
  /** Of the body as it is stored. */
  bytes: number;
}

export interface StoredSymbol {
  fullName: string;
  kind: SymbolKind;
  page: number;
  /** Its place among the symbols of the page's body. */
  position: number;
}

const NEWLINE = 0x0a;

let opened = 0;

/** The rows of one open database. Anything amiss throws a `DamagedDatabase`. */
export class Store {
  /** Tells it from every other, and from an earlier state of its file. */
  readonly serial = ++opened;
  readonly metadata: Readonly<Record<string, string>>;
  readonly #sql: Connection;
  #lookups = 0;
  #columns: PageColumns | undefined;
  #dictionary: Dictionary | undefined;
  /** The latest block, since a type's members are neighbours and are read together. */
  #inflated: { block: number; bodies: Buffer } | undefined;
  #typeNames: string[] | undefined;

  constructor(connection: Connection) {
    this.#sql = connection;
    const recorded = this.#sql.rows<[string, string]>("SELECT key, value FROM metadata");
    this.metadata = withUnrecordedLack(Object.fromEntries(recorded));
  }

  get damage(): Error | undefined {
    return this.#sql.damage;
  }

  get columns(): PageColumns {
    const column = (name: string): Uint8Array =>
      this.#sql.row<[Uint8Array]>("SELECT bytes FROM page_columns WHERE name = ?", name)[0];
    this.#columns ??= { corpus: column("corpus"), prior: column("prior") };
    return this.#columns;
  }

  get pageCount(): number {
    return this.columns.corpus.length;
  }

  /** A second look-up shows that the session lasts, so loading the dictionary will save time. */
  beginLookup(): void {
    if (++this.#lookups > 1) this.#dictionary ??= new Dictionary(this.#sql);
  }

  page(number: number): StoredPage & { block: number; line: number } {
    const sql = "SELECT id, title, kind, obsolete, block, line FROM pages WHERE number = ?";
    const [pageId, title, kind, obsolete, block, line] = this.#sql.row<
      [string, string, PageKind, number, number, number]
    >(sql, number);
    return { pageId, title, kind, obsolete: obsolete === 1, block, line };
  }

  /** The pages with this id, in any letter case. */
  pagesWithId(id: string): number[] {
    return this.#sql.rows<[number]>("SELECT number FROM pages WHERE id = ? COLLATE NOCASE", id).flat();
  }

  /** Every page's number, id and title, in one trip out of WASM. */
  directory(): [number, string, string][] {
    return JSON.parse(this.#sql.row<[string]>("SELECT json_group_array(json_array(number, id, title)) FROM pages")[0]);
  }

  read(number: number): ReadPage {
    const { block, line, ...page } = this.page(number);
    return this.#sql.guarded(() => {
      const sql = "SELECT bodies FROM blocks WHERE number = ?";
      if (this.#inflated?.block !== block)
        this.#inflated = { block, bodies: inflateSync(this.#sql.row<[Uint8Array]>(sql, block)[0]) };
      const { bodies } = this.#inflated;
      let start = 0;
      for (let skipped = 0; skipped < line; skipped++) start = bodies.indexOf(NEWLINE, start) + 1;
      const end = bodies.indexOf(NEWLINE, start);
      return { page, body: JSON.parse(bodies.toString("utf8", start, end)), bytes: end - start };
    });
  }

  /** Adds the term's pages to `postings`, numbered from `firstPage`. */
  readPostings(term: string, postings: Postings, firstPage: number): void {
    const bytes = this.#dictionary
      ? this.#dictionary.postings(term)
      : this.#sql.rows<[Uint8Array]>("SELECT postings FROM terms WHERE term = ?", term)[0]?.[0];
    if (bytes) this.#sql.guarded(() => postings.append(bytes, firstPage, this.pageCount));
  }

  synonyms(phrase: string): string[] | undefined {
    const terms = this.#dictionary
      ? this.#dictionary.synonyms(phrase)
      : this.#sql.rows<[string]>("SELECT terms FROM synonyms WHERE phrase = ?", phrase)[0]?.[0];
    return terms?.split(" ");
  }

  termsContaining(character: string): string[] {
    return this.#sql.rows<[string]>("SELECT term FROM terms WHERE instr(term, ?)", character).flat();
  }

  /** The symbols whose own name has this key. Their pages are numbered from `firstPage`. */
  symbols(key: string, firstPage: number): StoredSymbol[] {
    return this.#dictionary?.hasSymbol(key) === false ? [] : this.#symbolsWhere("key = ?", [key], firstPage);
  }

  /** The symbols whose owner's name has this key and, if `keys` are given, whose own name has one of those. */
  symbolsOwnedBy(ownerKey: string, firstPage: number, keys?: string[]): StoredSymbol[] {
    if (!keys) return this.#symbolsWhere("owner_key = ?", [ownerKey], firstPage);
    // The plus keeps SQLite to the index of owners. Hundreds of types may have a member of one name.
    const condition = "owner_key = ? AND +key IN (SELECT value FROM json_each(?))";
    return this.#symbolsWhere(condition, [ownerKey, JSON.stringify(keys)], firstPage);
  }

  /** The full name of every type. */
  get typeNames(): string[] {
    const sql = "SELECT json_group_array(full_name) FROM symbols WHERE kind IN (SELECT value FROM json_each(?))";
    this.#typeNames ??= JSON.parse(this.#sql.row<[string]>(sql, JSON.stringify(TYPE_KINDS))[0]) as string[];
    return this.#typeNames;
  }

  /** Up to `count` titles and as many symbols, evenly spread. Titles that several pages share are left out. */
  sample(count: number): {
    titles: { pageId: string; title: string }[];
    symbols: { pageId: string; fullName: string }[];
  } {
    const spread = (sql: string): [string, string][] => {
      const rows = this.#sql.rows<[string, string]>(sql);
      const step = Math.ceil(rows.length / count);
      return rows.filter((_, index) => index % step === 0);
    };
    const titles = spread("SELECT id, title FROM pages GROUP BY title HAVING count(*) = 1 ORDER BY number");
    const symbols = spread("SELECT id, full_name FROM symbols JOIN pages ON number = page");
    return {
      titles: titles.map(([pageId, title]) => ({ pageId, title })),
      symbols: symbols.map(([pageId, fullName]) => ({ pageId, fullName })),
    };
  }

  /** What SQLite finds wrong with the file's trees and indexes. Its bytes passed the checksum on opening. */
  checkIntegrity(): string[] {
    return this.#sql
      .rows<[string]>("PRAGMA integrity_check")
      .flat()
      .filter((finding) => finding !== "ok");
  }

  close(): void {
    this.#sql.close();
  }

  /** In the order of their source. */
  #symbolsWhere(condition: string, parameters: string[], firstPage: number): StoredSymbol[] {
    const sql = `SELECT full_name, kind, page, position FROM symbols WHERE ${condition} ORDER BY rowid`;
    const rows = this.#sql.rows<[string, SymbolKind, number, number]>(sql, ...parameters);
    return rows.map(([fullName, kind, page, position]) => ({ fullName, kind, page: firstPage + page, position }));
  }
}
