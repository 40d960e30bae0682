import type { Skipped } from "../../../../generated/unity-docs/types.js";
import { DocsFailure } from "../failure.js";

/** A request for another file's text: a Markdown include or a code sample. */
export interface Reference {
  kind: "include" | "code";
  /** The path with its `#` and `?` parts, as written. */
  target: string;
  path: string;
  language?: string;
  /** A region's name, or `L3-L9`. */
  fragment?: string;
  /** Lines, as in `1-3,7,12-`. */
  range?: string;
}

/** Where the references of a package's pages may lead. */
export interface Bounds {
  docsFolder: string;
  /** The package, or the docs folder if it is in none. */
  root: string;
  realRoot: string;
}

/** Reads the text that a reference in the file `from` asks for, or throws a `DocsFailure` that says why not. */
export type OpenReference = (reference: Reference, from: string) => { path: string; text: string };

/** Why a reference is not filled in. */
export function refusal(reason: string): Error {
  return new DocsFailure("source_invalid", reason);
}

/** What a page has in place of a reference that is not filled in. */
export function notIncluded(target: string): string {
  return `[Not included: ${target}]`;
}

/** The receipt's entry for a reference in the file `from`. An error that is no `DocsFailure` is thrown again. */
export function unfilled({ target }: Reference, from: string, error: unknown): Skipped {
  if (!(error instanceof DocsFailure)) throw error;
  return { source: from, cause: "reference", reason: `${target}: ${error.message}` };
}
