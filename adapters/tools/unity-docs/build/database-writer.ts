import { deflateSync } from "node:zlib";
import type { Database, SqlValue, Statement } from "sql.js";
import { corpora, isInCorpus, type Page } from "../page.js";
import { type Body, checksumOf, HEADER, INDEXES, type PageColumns, READER_REVISION, SCHEMA } from "../store/format.js";
import type { BuildCounts } from "./protocol.js";
import { Priors } from "./priors.js";
import { SymbolTable } from "./symbol-table.js";
import { TextIndex } from "./text-index.js";
import { thesaurusRows } from "./thesaurus/rows.js";

/** Larger blocks compress better; a search inflates one for each row. */
const BLOCK_CHARACTERS = 4096;
/** A chunk this small comes from Node's pool, where the default would be a fresh buffer for each block. */
const DEFLATION = { level: 4, chunkSize: 4000 };

/** Turns pages into the bytes of a database. */
export class DatabaseWriter {
  readonly counts: BuildCounts = { pages: 0, sections: 0, symbols: 0 };
  readonly #database: Database;
  readonly #inserts = new Map<string, Statement>();
  readonly #index = new TextIndex();
  readonly #symbols = new SymbolTable();
  readonly #priors = new Priors();
  readonly #corpusColumn: number[] = [];
  readonly #uses = new Map<string, number>();
  #blockNumber = 0;
  #blockLines = 0;
  #block = "";

  constructor(database: Database) {
    this.#database = database;
    // The file is in memory until it is whole, so it needs no journal.
    database.run(`PRAGMA journal_mode = OFF; ${SCHEMA} BEGIN;`);
  }

  add(source: Page): void {
    const page = { ...source, id: this.#uniqueId(source.id) };
    const number = this.counts.pages++;
    const details = this.#symbols.add(number, page);
    const body = JSON.stringify({ sections: page.sections, symbols: details } satisfies Body);
    if (this.#block.length + body.length > BLOCK_CHARACTERS) this.#endBlock();
    this.#block += `${body}\n`;
    const obsolete = page.obsolete ? 1 : 0;
    this.#insert("pages", [number, page.id, page.title, page.kind, obsolete, this.#blockNumber, this.#blockLines++]);
    this.#index.add(page);
    this.#priors.add(page);
    this.#corpusColumn.push(corpora.findIndex((corpus) => isInCorpus(page.id, corpus)));
    this.counts.sections += page.sections.length;
    this.counts.symbols += details.length;
  }

  finish(metadata: Record<string, string | undefined>): Uint8Array {
    this.#endBlock();
    for (const row of this.#symbols.rows()) this.#insert("symbols", row);
    this.#database.run(
      "UPDATE pages SET kind = symbols.kind FROM symbols WHERE page = number AND pages.kind = 'member'",
    );
    for (const row of this.#index.rows()) this.#insert("terms", row);
    for (const row of thesaurusRows((term) => this.#index.has(term))) this.#insert("synonyms", row);
    const columns: PageColumns = { corpus: Uint8Array.from(this.#corpusColumn), prior: this.#priors.column() };
    for (const row of Object.entries(columns)) this.#insert("page_columns", row);

    const { pages: pageCount, sections: sectionCount, symbols: symbolCount } = this.counts;
    const built = { builtAt: new Date().toISOString(), readerRevision: READER_REVISION };
    const facts = { ...metadata, pageCount, sectionCount, symbolCount, ...built };
    for (const [key, value] of Object.entries(facts))
      if (value !== undefined) this.#insert("metadata", [key, `${value}`]);

    this.#database.run(`${INDEXES} COMMIT;`);
    const file = this.#database.export();
    new DataView(file.buffer, file.byteOffset).setUint32(HEADER.checksum, checksumOf(file));
    return file;
  }

  #uniqueId(id: string): string {
    const use = (this.#uses.get(id) ?? 0) + 1;
    this.#uses.set(id, use);
    return use === 1 ? id : this.#uniqueId(`${id}-${use}`);
  }

  #endBlock(): void {
    if (this.#block) this.#insert("blocks", [this.#blockNumber++, deflateSync(this.#block, DEFLATION)]);
    this.#block = "";
    this.#blockLines = 0;
  }

  #insert(table: string, row: SqlValue[]): void {
    const insert =
      this.#inserts.get(table) ?? this.#database.prepare(`INSERT INTO ${table} VALUES (${row.map(() => "?")})`);
    this.#inserts.set(table, insert);
    insert.run(row);
  }
}
