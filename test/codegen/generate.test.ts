import { expect } from "chai";
import { execa } from "execa";
import { clipText } from "../../codegen/support/cuts.js";
import { worstCase } from "../../codegen/worst-case.js";
import { sourceFiles } from "../support/sources.js";
import { generated } from "./generated.js";
import { edited, modelOf, SAMPLE } from "./sample.js";

const envelope = { schemaVersion: 1, operation: "list_books", ok: true };
const book = (fields = {}) => ({ isbn: "1", blurb: "", quotes: [], quotesOmitted: 0, ...fields });
const facts = (books) => ({ ...envelope, books, booksOmitted: 0 });

describe("the generated bounder", () => {
  let listBooks;
  before(async () => ({ listBooks } = await generated(SAMPLE).load("shelf/operations.ts")));

  it("clips before a surrogate pair, not inside it", () => {
    const [{ blurb, blurbCut }] = listBooks.bound(facts([book({ blurb: "😀".repeat(21) })])).books;
    expect({ blurb, blurbCut }).to.deep.equal({ blurb: `${"😀".repeat(19)}…`, blurbCut: true });
  });

  it("adds what it drops to what the back end dropped, under the call's own limit", () => {
    const dto = listBooks.bound({ ...facts([book(), book(), book()]), booksOmitted: 10 }, { limit: 2 });
    expect([dto.books.length, dto.booksOmitted]).to.deep.equal([2, 11]);
  });

  it("keeps nothing under a limit of 0 or less", () => {
    expect(listBooks.bound(facts([book(), book()]), { limit: -1 })).to.deep.include({ books: [], booksOmitted: 2 });
    expect(clipText("text", 0)).to.equal("");
  });

  it("never cuts an identity, so the check refuses it", () => {
    const dto = listBooks.bound(facts([book({ isbn: "1".repeat(14) })]));
    expect(listBooks.checkOutput(dto)).to.include({ path: "books[0].isbn", rule: "ceiling", limit: 13 });
  });

  it("lets no field out that the spec does not name", () => {
    expect(listBooks.bound(facts([book({ price: 3, binding: undefined })])).books).to.deep.equal([book()]);
  });

  it("sheds evenly, from the last list first, and no more than it must", () => {
    const quotes = Array(3).fill("语".repeat(30));
    const dto = listBooks.bound(facts([book({ quotes }), book({ quotes }), book({ quotes })]));
    expect(dto.books.map((kept) => [kept.quotes.length, kept.quotesOmitted])).to.deep.equal([
      [3, 0],
      [2, 1],
      [2, 1],
    ]);
    expect(listBooks.checkOutput(dto)).to.equal(undefined);
  });

  it("turns to the next list only when the first is spent", () => {
    const dto = listBooks.bound(facts(Array(6).fill(book({ blurb: "语".repeat(40), quotes: ["a"] }))));
    expect([dto.books.length, dto.booksOmitted, dto.books[0].quotesOmitted]).to.deep.equal([4, 2, 1]);
  });
});

describe("the generated files", () => {
  it("all follow one changed number", async () => {
    const [before, after] = [generated(SAMPLE), generated(edited(["max: 40", "max: 41"]))];
    const changed = [...after.files].filter(([path, text]) => before.files.get(path) !== text).map(([path]) => path);
    expect(changed).to.include.members(
      ["ceilings.ts", "schema.json", "listings.ts", "README.md", "tests/fixtures.ts"].map((file) => `shelf/${file}`),
    );

    const { contracts } = await after.load("contracts.v1.ts");
    expect(contracts.list_books.outputSchema.anyOf[0].properties.books.items.properties.blurb.maxLength).to.equal(41);
    expect(
      [41, 42].map((units) => contracts.list_books.check(facts([book({ blurb: "x".repeat(units) })]))),
    ).to.deep.equal([true, false]);
  });

  it("name the entry point, the schemas and the DTO by one version", async () => {
    const { load } = generated(edited(["\nversion: 1", "\nversion: 2"]));
    const { contracts, ListBooksOutputSchemaV2 } = await load("contracts.v2.ts");
    expect(contracts.list_books.outputSchema).to.equal(ListBooksOutputSchemaV2);
    expect([1, 2].map((schemaVersion) => contracts.list_books.check({ ...facts([]), schemaVersion }))).to.deep.equal([
      false,
      true,
    ]);
  });

  it("carry a lowered ceiling on to a default above it, and to a product of it", async () => {
    const { load } = generated(edited(["max: 6,", "max: 2,"], ["max: 3,", "max: books * books,"]));
    expect((await load("shelf/operations.ts")).listBooks.defaults).to.deep.equal({ limit: 2 });
    expect((await load("shelf/ceilings.ts")).ceilings.quotes).to.equal(4);
  });

  it("keep text from the spec as text, compile, and pass their own tests", async () => {
    const hostile = '*/ throw 1; /* `${x}` " \\ | <b>\n# @deprecated [a](b) \u2028 {"$ref":"x"}';
    const quoted = JSON.stringify(hostile);
    const { folder, files, load } = generated(
      edited(
        ["Lists the books on a shelf.", quoted],
        ["class: identity", `class: identity, why: ${quoted}`],
        ["[paper, cloth]", `{ ${quoted}: ${quoted} }`],
        [
          "  Book:\n",
          `  Book:\n    $doc: ${quoted}\n    default?: { const: ${quoted}, doc: ${quoted} }\n    type?: { exact: isbn, pattern: "^[x/\`]+$" }\n`,
        ],
      ),
    );
    expect((await load("catalog.ts")).catalog.list_books.description).to.equal(hostile);
    expect(files.get("shelf/README.md")).to.include(
      '\\*/ throw 1; /\\* `${x}` " \\\\ \\| \\<b\\> \\# @deprecated \\[a\\](b)',
    );

    const run = execa({ cwd: folder, preferLocal: true });
    await run`tsc --strict --noEmit --skipLibCheck --noUnusedLocals --module nodenext --target esnext --types node out/contracts.v1.ts out/catalog.ts`;
    expect((await run`mocha --node-option import=tsx out/shelf/tests/contract.test.ts`).stdout).to.match(
      /\d{2,} passing/,
    );
  });

  it("state a worst case that the largest DTO reaches", () => {
    const widest = (units: number) => "\u0001".repeat(units);
    const longestNumber = -0.0000012345678901234567;
    const largestBook = {
      isbn: widest(13),
      binding: "paper",
      blurb: widest(40),
      blurbCut: false,
      quotes: Array(3).fill(widest(40)),
      quotesOmitted: longestNumber,
    };
    const largest = { ...facts(Array(6).fill(largestBook)), booksOmitted: longestNumber };
    const failure = { ...envelope, ok: false, error: { code: "bad_input", message: widest(1) } };
    expect(worstCase(modelOf(SAMPLE)[0].operations[0])).to.deep.equal({
      whole: JSON.stringify(largest).length,
      afterShedding: Math.max(JSON.stringify(failure).length, JSON.stringify({ ...largest, books: [] }).length),
    });
  });

  it("come from a generator that knows no tool by name", async () => {
    const { catalog } = await import("#generated/catalog.js");
    const source = sourceFiles("codegen")
      .map(({ text }) => text)
      .join();
    expect(Object.keys(catalog).filter((name) => source.includes(name))).to.deep.equal([]);
  });
});
