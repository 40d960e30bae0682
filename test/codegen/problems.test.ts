import { expect } from "chai";
import fc from "fast-check";
import { AuthorError } from "../../codegen/read/problem.js";
import { MAX_SPEC_DEPTH, MAX_SPEC_UNITS } from "../../codegen/read/source.js";
import { readSpec, specFile } from "../../codegen/read/spec.js";
import { edited, modelOf, SAMPLE, SPECS } from "./sample.js";

function problemsOf(text: string): string {
  try {
    modelOf(text);
    return "";
  } catch (error) {
    if (!(error instanceof AuthorError)) throw error;
    return error.message;
  }
}

const codesOf = (text: string) => [...problemsOf(text).matchAll(/^\S+ error ([a-z-]+):/gm)].map(([, code]) => code);

describe("problems in a spec", () => {
  it("show the place, the line and the nearest name", () => {
    expect(problemsOf(edited(["after?: { exact: isbn }", "after?: { exact: isnb }"]))).to.equal(
      [
        'spec/shelf.yaml:34:24 error unknown-ceiling: no ceiling "isnb"',
        "  34 |       after?: { exact: isnb }",
        "     |                        ^^^^",
        '  hint: did you mean "isbn"?',
        "",
        "1 error in the spec.",
      ].join("\n"),
    );
  });

  it("give one error for a missing ceiling, and offer only the author's own ceilings", () => {
    expect(codesOf(edited(["    budget: dto\n", ""])))
      .to.include("missing-key")
      .and.not.include("unknown-ceiling");
    expect(problemsOf(SPECS.pages.replace(/budget: \w+(?![^]*budget:)/, "budget: zzzzzz"))).to.match(
      /choose from (?!.*pageCursor)/,
    );
  });

  const mistakes: [code: string, from: string, to: string, hint?: string][] = [
    ["unknown-type", "binding?: Binding", "binding?: Bindng", 'did you mean "Binding"'],
    ["unknown-key", "flag: blurbCut", "flg: blurbCut", 'did you mean "flag"'],
    ["unknown-key", "{ exact: isbn }", "{ exact: isbn, doc: one, two }", "quote text"],
    ["unknown-kind", "{ clip: blurb, flag: blurbCut }", "{ clpi: blurb }", 'did you mean "clip"'],
    ["unknown-value", "unit: json-bytes", "unit: jsonbytes", 'did you mean "json-bytes"'],
    ["unknown-field", "omitted: quotesOmitted", "omitted: quotesOmited", 'did you mean "quotesOmitted"'],
    ["unknown-field", "[books.quotes, books]", "[books.quote]", 'did you mean "quotes"'],
    ["unknown-argument", "lowerBy: limit", "lowerBy: limt", 'did you mean "limit"'],
    ["unknown-code", "input: bad_input", "input: bad_inpt", 'did you mean "bad_input"'],
    ["unbounded", "isbn: { exact: isbn }", "isbn: string", "exact: CEILING"],
    ["unbounded", "  Book:\n", "  Book:\n    $open: true\n"],
    ["unused-ceiling", "types:", "  spare: { max: 1, unit: items, class: domain }\ntypes:"],
    ["wrong-unit", "after?: { exact: isbn }", "after?: { exact: books }"],
    ["cycle", "binding?: Binding", "sequel?: Book"],
    ["duplicate", "    blurbCut?: boolean", "    blurbCut?: boolean\n    blurbCut?: boolean"],
    ["duplicate", "    blurbCut?: boolean", "    blurbCut?: boolean\n    blurbCut: boolean"],
    ["duplicate", "      booksOmitted: count", "      booksOmitted: count\n      ok: boolean"],
    ["duplicate", "[paper, cloth]", "[paper, paper]"],
    ["duplicate", "shapes:", "  ListBooksInput: count\nshapes:"],
    ["silent-cut", ", flag: blurbCut", ""],
    ["silent-cut", ", omitted: quotesOmitted", ""],
    ["bad-link", "flag: blurbCut", "flag: isbn"],
    ["bad-link", "[books.quotes, books]", "[booksOmitted]"],
    ["silent-cut", "    budget: dto", "    evidence: { seen: { first: books, of: count } }\n    budget: dto"],
    ["bad-link", "lowerBy: limit", "pool: { field: blurb }", "move its `flag`"],
    ["bad-default", "default: 4", "default: 0"],
    ["bad-default", "after?: { exact: isbn }", 'after: { exact: isbn, format: line, default: "" }'],
    ["misplaced-default", "binding?: Binding", "binding: { type: Binding, default: paper }"],
    ["misplaced-default", "[paper, cloth]", "[paper, cloth], default: paper"],
    ["no-example", "{ exact: isbn }", '{ exact: isbn, pattern: "^1+$", example: "11111111111111" }'],
    ["duplicate", "{ exact: isbn }", "{ exact: isbn, pattern: x, format: line }"],
    ["tight-budget", "max: 900", "max: 150"],
    ["too-large", "max: 6,", "max: 1000000000,"],
    ["bad-name", "list_books:", "delete:"],
    ["bad-name", "schemaVersion: $version", "error: 1"],
    ["bad-value", "min: 1,", "min: 0.5,", "must be of type integer"],
    ["bad-value", "max: 3,", "max: books * shelves,", '"shelves" is no number'],
    ["empty-range", "quotesOmitted: count", "quotesOmitted: { integer: { min: 4, max: quotes } }"],
    ["bad-pattern", "{ exact: isbn }", '{ exact: isbn, pattern: "(" }'],
    ["bad-name", "list_books:", "list books:"],
    ["bad-name", "list_books:", "check_cursor:"],
    ["bad-value", "budget: dto", "budget: 900 # dto\n    response: dto", "a name under `ceilings`"],
    ["bad-value", "{ max: 13, unit: utf16, class: identity }", "13", "{ max: 200,"],
    ["bad-value", "[{ clip: report }]", "report", "[{ clip: CEILING }]"],
    ["unknown-key", "{ exact: isbn }", "{ exact: isbn, description: Its number. }", 'did you mean "doc"'],
    ["unknown-key", "{ exact: isbn }", "{ exact: isbn, optional: true }", "ends in ?"],
    ["unknown-type", "quotesOmitted: count", "quotesOmitted: int", 'did you mean "integer"'],
    ["unknown-kind", "binding?: Binding", "author: { born: date }", "under `shapes`"],
    ["bad-option", "after?: { exact: isbn }", "after?: { oneOf: [{ clip: blurb }, Binding] }", "or use exact"],
    ["bad-value", "max: 13", "max: lots"],
    ["missing-key", "    title: List books\n", ""],
    ["alias", "after?: { exact: isbn }", "after?: &a { exact: isbn }\n      before?: *a"],
    ["cycle", "  Book:\n", "  Book:\n    $extends: Book\n"],
    ["cycle", "{ enum: [paper, cloth] }", "{ all: books, of: Binding }"],
    ["wrong-unit", "  Book:\n", "  Book:\n    $depth: books\n"],
    ["unknown-key", "  Book:\n", "  Book:\n    $docs: A book.\n", 'did you mean "$doc"'],
    ["bad-name", "binding?:", "__proto__?:"],
    ["bad-option", "after?: { exact: isbn }", "after?: { oneOf: [Binding, Book] }", "`const` field"],
    ["bad-value", "after?: { exact: isbn }", "after: { exact: isbn, hidden: true }", "only what is optional"],
    ["bad-link", "flag: blurbCut", "omitted: isbn"],
    ["misplaced-page", "binding?: Binding", "preface: { page: blurb }", "operation's `result`"],
    [
      "misplaced-page",
      "      booksOmitted:",
      "      a: { page: blurb }\n      b: { page: blurb }\n      booksOmitted:",
    ],
    ["misplaced-page", "      booksOmitted:", "      a?: { page: blurb }\n      booksOmitted:"],
    ["duplicate", "      booksOmitted:", "      a: { page: blurb }\n      next: count\n      booksOmitted:"],
    ["bad-link", "{ first: books, of: Book, omitted: booksOmitted,", "{ page: books, of: Book,", "always gives way"],
    ["bad-link", "      booksOmitted:", "      a: { page: books, of: Book, key: binding }\n      booksOmitted:"],
    ["syntax", "doc: Lists books.", "doc: Lists: books."],
    ["too-deep", "version: 1", `version: ${"[".repeat(MAX_SPEC_DEPTH + 1)}${"]".repeat(MAX_SPEC_DEPTH + 1)}`],
    ["too-large", "version: 1", `version: 1 #${" ".repeat(MAX_SPEC_UNITS)}`],
  ];
  for (const [code, from, to, hint = "hint: "] of mistakes) {
    it(`give one ${code} for ${JSON.stringify(to.slice(0, 50))} in place of ${JSON.stringify(from)}`, () => {
      const text = edited([from, to]);
      expect(codesOf(text)).to.deep.equal([code]);
      expect(problemsOf(text)).to.include(hint);
    });
  }

  it("come all at once, in the order of the file", () => {
    const text = edited(
      ["max: 40", "mx: 40"],
      ["types:", "  spare: { max: 1, unit: items, class: domain }\ntypes:"],
      ["isbn: { exact: isbn }", "isbn: string\n    isbn: string"],
      ["binding?: Binding", "sequel?: Book"],
      ["budget: dto", "budget: dto\n    deadline: soon"],
    );
    expect(codesOf(text)).to.deep.equal([
      "missing-key",
      "unknown-key",
      "unused-ceiling",
      "duplicate",
      "unbounded",
      "cycle",
      "unknown-ceiling",
    ]);
  });

  it("include a wrong argument that comes with a named type", () => {
    const type = "types:\n  Blurb: { clip: blurb, flag: blurbCut, lowerBy: limt }";
    expect(codesOf(edited(["{ clip: blurb, flag: blurbCut }", "Blurb"], ["types:", type]))).to.deep.equal([
      "unknown-argument",
    ]);
  });

  it("include a contract or a tool that two files define", () => {
    const files = ["a.yaml", "b.yaml"].map((path) => ({ path, text: SAMPLE }));
    expect(() => readSpec(files)).to.throw(
      /contract "shelf" is also in a.yaml[^]*operation "list_books" is also in a.yaml/,
    );
  });

  it("include two tools whose names would be one in code", () => {
    const second = SAMPLE.slice(SAMPLE.indexOf("  list_books:")).replace("list_books", "list-books");
    expect(codesOf(SAMPLE + second)).to.deep.equal(["duplicate"]);
  });

  it("include a deadline that no timer can wait for, and a page too small for a character", () => {
    const time = "  time: { max: 3000000, unit: seconds, class: resource }\ntypes:";
    expect(codesOf(edited(["types:", time], ["budget: dto", "budget: dto\n    deadline: time"]))).to.deep.equal([
      "too-large",
    ]);
    const page = "      preface: { page: isbn }\n      booksOmitted:";
    expect(codesOf(edited(["max: 13", "max: 2"], ["      booksOmitted:", page]))).to.deep.equal(["too-small"]);
  });

  it("lead from `output` to `result`, not to `input`", () => {
    expect(problemsOf(edited(["    result:", "    output:"])))
      .to.include('did you mean "result"')
      .and.not.include("unused");
  });

  it("include a recursion that cannot end, or whose levels cannot be counted", () => {
    const codesWith = (from: string, to: string) => codesOf(SPECS.policies.replace(from, to));
    expect(codesWith("{ type: Filter, nullable: true }", "Filter")).to.deep.equal(["cycle"]);
    expect(codesWith("{ type: Filter, nullable: true }", "{ oneOf: [count, Filter] }")).to.deep.equal(["bad-option"]);
    expect(new Set(codesWith("depth: { max: 3", "depth: { max: 1"))).to.deep.equal(new Set(["too-small"]));
    expect(new Set(codesWith("depth: { max: 3", "depth: { max: 101"))).to.deep.equal(new Set(["too-large"]));
  });

  for (const [name, spec] of Object.entries(SPECS)) {
    it(`never crash the reader, in edits of ${name}`, () => {
      const words = spec.split(/(?<=[\s[])|(?=[,\]])/);
      const names = spec.match(/\b[A-Z]\w+(?=:)/g).map((shape) => `${shape} `);
      const edit = fc.tuple(
        fc.nat(words.length - 1),
        fc.constantFrom("", "null ", "7 ", "[] ", "{} ", "\n", "x: ", ...names),
      );
      const readOrExplain = (edits) => {
        const text = edits.reduce((all, [index, word]) => all.with(index, word), words).join("");
        expect(problemsOf(text)).to.match(/^$|hint: /);
      };
      fc.assert(fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), readOrExplain), { seed: 3, numRuns: 250 });
    });
  }
});

describe("a spec as people save it", () => {
  const saved = {
    "a BOM": Buffer.from(`\ufeff${SAMPLE}`),
    CRLF: Buffer.from(SAMPLE.replaceAll("\n", "\r\n")),
    CR: Buffer.from(SAMPLE.replaceAll("\n", "\r")),
    "UTF-16": Buffer.from(`\ufeff${SAMPLE}`, "utf16le"),
    "trailing spaces": Buffer.from(SAMPLE.replaceAll("\n", "  \n")),
  };
  for (const [form, bytes] of Object.entries(saved)) {
    it(`reads the same with ${form}`, () => {
      expect(readSpec([specFile("spec/shelf.yaml", bytes)])).to.deep.equal(modelOf(SAMPLE));
    });
  }
});
