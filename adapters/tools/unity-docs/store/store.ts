import { inflateSync } from "node:zlib";
import type { Database, SqlValue, Statement } from "sql.js";
import { Vocabulary } from "../../../../runtime/text/vocabulary.js";
import type { PageKind, Section, SymbolKind } from "../page.js";
import type { Body, PageColumns, SymbolDetails } from "./format.js";
import { decodePostings, type Postings } from "./postings.js";

export interface StoredPage {
  number: number;
  pageId: string;
  title: string;
  kind: PageKind;
  obsolete: boolean;
}

export interface StoredSymbol {
  fullName: string;
  kind: SymbolKind;
  page: number;
  /** Its place among the symbols of the page's body. */
  position: number;
}

const NEWLINE = 0x0a;

/** The rows of one open database. Anything amiss throws. */
export class Store {
  /** The words of this database's text that searches have met, so that each is split and stemmed once. */
  readonly vocabulary = new Vocabulary();
  readonly metadata: Readonly<Record<string, string>>;
  readonly #database: Database;
  readonly #statements = new Map<string, Statement>();
  #columns: PageColumns | undefined;

  constructor(database: Database) {
    // Nobody else can reach this copy. Without the lock, SQLite would look for a journal before every statement.
    this.#database = database.run("PRAGMA locking_mode = EXCLUSIVE");
    this.metadata = Object.fromEntries(this.#rows<[string, string]>("SELECT key, value FROM metadata"));
  }

  get columns(): PageColumns {
    const column = (name: string): Uint8Array =>
      this.#row<[Uint8Array]>("SELECT bytes FROM page_columns WHERE name = ?", name)[0];
    this.#columns ??= { corpus: column("corpus"), prior: column("prior") };
    return this.#columns;
  }

  get pageCount(): number {
    return this.columns.corpus.length;
  }

  page(number: number): StoredPage {
    const sql = "SELECT id, title, kind, obsolete FROM pages WHERE number = ?";
    const [pageId, title, kind, obsolete] = this.#row<[string, string, PageKind, number]>(sql, number);
    return { number, pageId, title, kind, obsolete: obsolete === 1 };
  }

  /** The pages with this id, in any letter case. */
  pagesWithId(id: string): number[] {
    return this.#rows<[number]>("SELECT number FROM pages WHERE id = ? COLLATE NOCASE", id).flat();
  }

  /** Every page's number, id and title, in one trip out of WASM. */
  directory(): [number, string, string][] {
    return JSON.parse(this.#row<[string]>("SELECT json_group_array(json_array(number, id, title)) FROM pages")[0]);
  }

  body(page: number): Body {
    const sql = "SELECT bodies, line FROM pages JOIN blocks ON blocks.number = block WHERE pages.number = ?";
    const [deflated, line] = this.#row<[Uint8Array, number]>(sql, page);
    const bodies = inflateSync(deflated);
    let start = 0;
    for (let skipped = 0; skipped < line; skipped++) start = bodies.indexOf(NEWLINE, start) + 1;
    return JSON.parse(bodies.toString("utf8", start, bodies.indexOf(NEWLINE, start)));
  }

  details({ page, position }: StoredSymbol): SymbolDetails {
    return this.body(page).symbols[position] ?? {};
  }

  sections(page: number): Section[] {
    return this.body(page).sections.map(({ headingPath, text }) => ({ headingPath, text }));
  }

  postings(term: string): Postings | undefined {
    const [row] = this.#rows<[Uint8Array]>("SELECT postings FROM terms WHERE term = ?", term);
    return row && decodePostings(row[0], this.pageCount);
  }

  synonyms(phrase: string): string[] {
    return this.#rows<[string]>("SELECT terms FROM synonyms WHERE phrase = ?", phrase)[0]?.[0].split(" ") ?? [];
  }

  termsContaining(character: string): string[] {
    return this.#rows<[string]>("SELECT term FROM terms WHERE instr(term, ?)", character).flat();
  }

  /** The symbols whose own name, or whose owner's, has this key. */
  symbols(by: "key" | "owner_key", key: string): StoredSymbol[] {
    const sql = `SELECT full_name, kind, page, position FROM symbols WHERE ${by} = ?`;
    return this.#rows<[string, SymbolKind, number, number]>(sql, key).map(([fullName, kind, page, position]) => ({
      fullName,
      kind,
      page,
      position,
    }));
  }

  /** Up to `count` titles and as many symbols, evenly spread. Titles that several pages share are left out. */
  sample(count: number): {
    titles: { pageId: string; title: string }[];
    symbols: { pageId: string; fullName: string }[];
  } {
    const spread = (sql: string): [string, string][] => {
      const rows = this.#rows<[string, string]>(sql);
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
    return this.#rows<[string]>("PRAGMA integrity_check")
      .flat()
      .filter((finding) => finding !== "ok");
  }

  close(): void {
    this.#database.close();
  }

  #row<Row extends SqlValue[]>(sql: string, ...parameters: SqlValue[]): Row {
    const [row] = this.#rows<Row>(sql, ...parameters);
    if (!row) throw new Error("a row is missing");
    return row;
  }

  #rows<Row extends SqlValue[]>(sql: string, ...parameters: SqlValue[]): Row[] {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    statement.bind(parameters);
    const rows: Row[] = [];
    while (statement.step()) rows.push(statement.get() as Row);
    return rows;
  }
}
