import type { Bounds } from "../references/reference.js";

/** A Markdown or HTML document, as it is handed to a reader's thread. */
export interface DocumentItem {
  format: "markdown" | "html";
  /** The page's id without its corpus. */
  name: string;
  /** A file's path, or the address of `download`. */
  origin: string;
  download?: { bytes: Uint8Array; charset?: string };
  /** Without them, no include or code sample is filled in. */
  bounds?: Bounds;
  /** For a document that has no title of its own. */
  title?: string;
  /** Each heading of this level starts a page. */
  splitLevel?: number;
  /** The caller did not name it, so if it is invalid it is skipped and the build goes on. */
  optional?: boolean;
}

const MARKDOWN = /\.(?:md|mdx|markdown|mdown|mkd)$|^llms(?:-\w+)?\.txt$/i;
const HTML = /\.x?html?$/i;

/** The format of a document with this file name. Undefined for any other file. */
export function formatOf(name: string): DocumentItem["format"] | undefined {
  return MARKDOWN.test(name) ? "markdown" : HTML.test(name) ? "html" : undefined;
}

/** An `llms-full.txt` is all the pages of a site, each under its own top heading. */
export function isWholeSite(path: string): boolean {
  return /(?:^|[\\/])llms-\w+\.txt$/i.test(path);
}
