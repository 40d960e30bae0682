import type { Row } from "../../../../generated/unity-docs/types.js";
import { withRoom } from "../../../../runtime/text/typed-arrays.js";
import type { Body, PageColumns, SymbolDetails } from "./format.js";
import { PageCache } from "./page-cache.js";
import { Postings } from "./postings.js";
import type { Store, StoredSymbol } from "./store.js";

/** What every row says of the docset that it came from. */
export type Origin = Pick<Row, "docsetId" | "version" | "requestedVersion" | "versionMatch">;

export interface OpenDocset {
  store: Store;
  origin: Origin;
}

interface NumberedDocset extends OpenDocset {
  firstPage: number;
}

// A look-up is synchronous, so all can share these.
const postings = new Postings();
const sharedColumns: PageColumns = { corpus: new Uint8Array(0), prior: new Uint8Array(0) };

/**
 * The docsets of one look-up, read as one: their pages are numbered on from one docset to the next. So a word is as
 * rare as it is in all of them, and a type may have its base in another.
 */
export class Library {
  readonly docsets: NumberedDocset[] = [];
  readonly pageCount: number = 0;
  readonly cache: PageCache;
  readonly #symbols = new Map<string, StoredSymbol[]>();
  #columns: PageColumns | undefined;

  constructor(docsets: OpenDocset[], cache = new PageCache()) {
    this.cache = cache;
    for (const { store, origin } of docsets) {
      this.docsets.push({ store, origin, firstPage: this.pageCount });
      this.pageCount += store.pageCount;
    }
  }

  get columns(): PageColumns {
    const joined = (name: keyof PageColumns): Uint8Array => {
      const column = (sharedColumns[name] = withRoom(sharedColumns[name], this.pageCount));
      for (const { store, firstPage } of this.docsets) column.set(store.columns[name], firstPage);
      return column.subarray(0, this.pageCount);
    };
    const only = this.docsets.length === 1 ? this.docsets[0] : undefined;
    this.#columns ??= only?.store.columns ?? { corpus: joined("corpus"), prior: joined("prior") };
    return this.#columns;
  }

  docsetOf(page: number): NumberedDocset {
    return this.docsets.findLast(({ firstPage }) => firstPage <= page) as NumberedDocset;
  }

  prior(page: number): number {
    const { store, firstPage } = this.docsetOf(page);
    return store.columns.prior[page - firstPage] as number;
  }

  row(page: number): Row & { title: string } {
    const { store, origin, firstPage } = this.docsetOf(page);
    const { pageId, title, kind, obsolete } =
      this.cache.peek(store, page - firstPage)?.page ?? store.page(page - firstPage);
    return { pageId, title, kind, obsolete: obsolete || undefined, ...origin };
  }

  pagesWithId(id: string): number[] {
    return this.docsets.flatMap(({ store, firstPage }) => store.pagesWithId(id).map((page) => firstPage + page));
  }

  /** Every page's number, id and title. */
  directory(): [number, string, string][] {
    return this.docsets.flatMap(({ store, firstPage }) =>
      store.directory().map(([page, id, title]): [number, string, string] => [firstPage + page, id, title]),
    );
  }

  body(page: number): Body {
    const { store, firstPage } = this.docsetOf(page);
    return this.cache.read(store, page - firstPage).body;
  }

  details({ page, position }: StoredSymbol): SymbolDetails {
    return this.body(page).symbols[position] ?? {};
  }

  /** Good until the next call. */
  postings(term: string): Postings {
    postings.count = 0;
    for (const { store, firstPage } of this.docsets) store.readPostings(term, postings, firstPage);
    return postings;
  }

  synonyms(phrase: string): string[] {
    return this.#union((store) => store.synonyms(phrase));
  }

  termsContaining(character: string): string[] {
    return this.#union((store) => store.termsContaining(character));
  }

  /** The symbols whose own name has this key. */
  symbols(key: string): StoredSymbol[] {
    const symbols =
      this.#symbols.get(key) ?? this.docsets.flatMap(({ store, firstPage }) => store.symbols(key, firstPage));
    this.#symbols.set(key, symbols);
    return symbols;
  }

  /** The symbols whose owner's name has this key, in the docset of `page`. `memberKeys` narrow them. */
  symbolsOwnedBy(key: string, page: number, memberKeys?: string[]): StoredSymbol[] {
    const { store, firstPage } = this.docsetOf(page);
    return store.symbolsOwnedBy(key, firstPage, memberKeys);
  }

  typeNames(): string[] {
    return this.docsets.flatMap(({ store }) => store.typeNames);
  }

  #union(termsIn: (store: Store) => string[] | undefined): string[] {
    const terms = new Set<string>();
    for (const { store } of this.docsets) for (const term of termsIn(store) ?? []) terms.add(term);
    return [...terms];
  }
}
