import { readFileSync } from "node:fs";
import { readSpec } from "../../codegen/read/spec.js";

/** A small contract that uses most of the language. */
export const SAMPLE = `contract: shelf
version: 1
doc: Lists books.
ceilings:
  isbn: { max: 13, unit: utf16, class: identity }
  blurb: { max: 40, unit: utf16, class: presentation }
  books: { max: 6, unit: items, class: presentation }
  quotes: { max: 3, unit: items, class: presentation }
  message: { max: 60, unit: utf16, class: presentation }
  dto: { max: 900, unit: json-bytes, class: presentation }
  report: { max: 200, unit: utf16, class: presentation }
types:
  Binding: { enum: [paper, cloth] }
shapes:
  Book:
    isbn: { exact: isbn }
    binding?: Binding
    blurb: { clip: blurb, flag: blurbCut }
    blurbCut?: boolean
    quotes: { first: quotes, of: { exact: blurb }, omitted: quotesOmitted }
    quotesOmitted: count
envelope: { schemaVersion: $version }
errors:
  message: message
  codes:
    bad_input: The arguments are wrong.
    failed: Anything else.
  runtime: { input: bad_input, unexpected: failed }
operations:
  list_books:
    title: List books
    doc: Lists the books on a shelf.
    input:
      after?: { exact: isbn }
      limit: { integer: { min: 1, max: books }, default: 4 }
    result:
      books: { first: books, of: Book, omitted: booksOmitted, lowerBy: limit }
      booksOmitted: count
    budget: dto
    shed: [books.quotes, books]
    report: [{ clip: report }]
`;

const specNamed = (name: string) => readFileSync(new URL(`specs/${name}.yaml`, import.meta.url), "utf8");

/** The sample, and the contracts that use the rest of the language. */
export const SPECS = { shelf: SAMPLE, pages: specNamed("pages"), policies: specNamed("policies") };

/** The sample with each `[from, to]` made. */
export function edited(...edits: [string, string][]): string {
  return edits.reduce((text, [from, to]) => {
    if (!text.includes(from)) throw new Error(`the sample has no ${from}`);
    return text.replace(from, () => to);
  }, SAMPLE);
}

export const modelOf = (text: string) => readSpec([{ path: "spec/shelf.yaml", text }]);
