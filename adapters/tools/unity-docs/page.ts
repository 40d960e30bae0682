import type { Skipped } from "../../../generated/unity-docs/types.js";

export const corpora = ["Manual", "ScriptReference", "Package"] as const;
export type Corpus = (typeof corpora)[number];

export type SymbolKind =
  | "class"
  | "struct"
  | "interface"
  | "enum"
  | "delegate"
  | "constructor"
  | "method"
  | "message"
  | "operator"
  | "indexer"
  | "property"
  | "field"
  | "event"
  | "enum_value"
  | "module"
  | "type"
  | "member";

export const TYPE_KINDS: readonly SymbolKind[] = ["class", "struct", "interface", "enum", "delegate", "type"];

export type PageKind = SymbolKind | "manual_page" | "package_page" | "api_page";

/** The heading over a group of an API page's overloads. */
export const DECLARATION = "Declaration";

export interface Section {
  /** Headings joined by ` > `, without the page's title. Text before any heading is `Overview`. */
  headingPath: string;
  /** Markdown, without the heading. */
  text: string;
  /** Repeats other pages, so a search should find those instead. */
  borrowed?: boolean;
}

export interface PageSymbol {
  /** With its namespace, as C# writes it: `Shop.Cart<T>.Add`, `Shop.Cart<T>.Cart`. */
  fullName: string;
  kind: SymbolKind;
  /** Whole declarations, one overload a line. */
  signature?: string;
  summary?: string;
  /** Why it is obsolete and what to use instead, or that it is experimental. */
  notice?: string;
  /** The name of the type that this one inherits from. */
  base?: string;
  /** The interfaces that a type implements or extends. */
  interfaces?: string[];
  /** On a package's types, unless they are global. */
  namespace?: string;
  /** A member's type, or what its first overload returns, as written. */
  type?: string;
  /** The `headingPath` of a member's section, where its page is about the whole type. */
  heading?: string;
}

export interface Link {
  pageId: string;
  /** The link's own words and, in a list of topics, the description beside it. Left out if it only names the page. */
  text?: string;
}

/** Unity's pages for members and enums omit their root namespace, and some their kind. Other pages supply these. */
export interface Scope {
  /** `UnityEngine`, `UnityEditor`, or empty if the name is already whole. Left out if the page does not say. */
  root?: string;
  /** The pages in this page's tables. */
  lists: { pageId: string; kind?: SymbolKind }[];
}

/** What every source turns its files into. */
export interface Page {
  /** The corpus, a slash and the page's path: `Manual/urp/lighting`. */
  id: string;
  title: string;
  kind: PageKind;
  sections: Section[];
  symbols?: PageSymbol[];
  /** Links to other pages. They rank their targets, and their words help to find them. */
  links?: Link[];
  /** Titles of the pages above this one in the table of contents. */
  trail?: string[];
  obsolete?: boolean;
  scope?: Scope;
}

export function isInCorpus(pageId: string, corpus: Corpus): boolean {
  return pageId.startsWith(`${corpus}/`);
}

/** The page of the type that holds an API page's symbol, going by Unity's file names. Empty if there is none. */
export function ownerPageId(id: string): string {
  return id.slice(0, Math.max(id.lastIndexOf("."), id.lastIndexOf("-"), 0));
}

/** Turns one item of a source into pages, on a worker thread. A `ToolFailure` that it throws keeps its code. */
export type PageReader<Item> = (item: Item, log: ReadLog) => Page[] | Promise<Page[]>;

/** What readers add to for the build's receipt. */
export interface ReadLog {
  skipped: Skipped[];
  /** Paths of files whose text went into another file's page. They no longer count as skipped. */
  included: string[];
}

export interface PageSource<Item = unknown> {
  /** The URL of a module whose default export is a `PageReader<Item>`. */
  reader: string;
  /** Plain data, such as file paths. It is copied between threads. */
  items: Item[];
}

/** What a build is to read, and what it already knows that it will not. */
export interface Gathered {
  sources: PageSource[];
  skipped: Skipped[];
  assetCount?: number;
  /** Set if the caller's limit left documents out. */
  limitReached?: number;
}
