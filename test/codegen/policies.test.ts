import { TypeCompiler } from "@sinclair/typebox/compiler";
import { Value } from "@sinclair/typebox/value";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect } from "chai";
import { execa } from "execa";
import fc from "fast-check";
import { callTool } from "#runtime/call/call.js";
import { Session } from "#runtime/system/session.js";
import { generated } from "./generated.js";
import { edited } from "./sample.js";
import { compilerOutput, files, folder, load } from "./specs.js";

const operations = await load("policies/operations.js");

const call = (operation, result: object, args = {}, report = () => "Done.") =>
  callTool({ operation, run: async () => result, report }, args, new Session(".", {}));
const dtoOf = async (name: string, result: object, args = {}) => (await call(operations[name], result, args)).dto;

const ran = (facts) => ({
  stdout: "",
  stdoutOmitted: 0,
  stderr: "",
  stderrOmitted: 0,
  steps: [],
  stepsOmitted: 0,
  ...facts,
});
const folderOf = (...entries) => ({ kind: "folder", entries, entriesOmitted: 0 });
const headers = { "content-type": "text/plain" };

describe("the output of the generator", () => {
  it("compiles under a strict configuration for ES2022, without Node's types", () => {
    expect(compilerOutput).to.equal("");
  });

  it("passes its own tests under Node's runner", async () => {
    const tests = ["pages", "policies"].map((name) => `${name}/tests/contract.test.js`);
    const { stdout } = await execa(process.execPath, ["--test", "--test-reporter=tap", ...tests], { cwd: folder });
    expect(stdout).to.match(/# pass \d{3,}\n# fail 0/);
  });

  it("names no path, script or test library of this project", () => {
    const foreign = /codegen|adapters\/|runtime\/|docs\/|npm run|"(mocha|chai)"/;
    expect([...files].filter(([, text]) => foreign.test(text)).map(([path]) => path)).to.deep.equal([]);
  });

  it("gives each field's meaning, ceiling and default as hover text", async () => {
    const spec = edited(
      ["default: 4", "default: 4, doc: Most books."],
      ["[paper, cloth]", "{ paper: Soft., cloth: Hard. }"],
    );
    const types = generated(spec)
      .files.get("shelf/types.ts")
      .replace(/\s*\n\s*(\* )?/g, " ");
    expect(types).to.include("/** Most books. Integer from 1 to 6. @default 4 */ limit?: number | undefined;");
    expect(types).to.include("/** String, clipped to 40. A cut sets `blurbCut`. */ blurb: string;");
    expect(types).to.include("/** - `paper`: Soft. - `cloth`: Hard. */ binding?: Binding;");
  });
});

describe("keeping the end, or both ends", () => {
  it("keeps a command's error, and counts the gap", async () => {
    const log = `start\n${"-".repeat(2000)}\nerror: no such file`;
    const dto = await dtoOf("run", ran({ stdout: log, stderr: log, steps: [..."abcdefgh"] }));
    expect(dto.stdout).to.match(
      new RegExp(`^start\n-+\n\\[… ${dto.stdoutOmitted} characters omitted …\\]\n-+\nerror: no such file$`),
    );
    expect(dto.stderr).to.equal(`…${log.slice(-499)}`);
    expect(dto).to.deep.include({ stderrOmitted: log.length - 499, steps: [..."abfgh"], stepsOmitted: 3 });
  });

  it("accounts for every unit, in any script and at any limit", () => {
    const text = fc.string({ unit: fc.constantFrom("a", "语", "😀", "\u0001"), maxLength: 900, size: "max" });
    return fc.assert(
      fc.asyncProperty(text, text, fc.integer({ min: 1, max: 500 }), async (stdout, stderr, maxChars) => {
        const dto = await dtoOf("run", ran({ stdout, stderr }), { maxChars });
        expect(dto.stdout.length).to.be.at.most(maxChars);
        for (const [name, whole] of Object.entries({ stdout, stderr })) {
          const [head, tail = ""] = dto[name].split(/\n\[….*…\]\n|…/);
          expect(head + whole.slice(head.length, head.length + dto[`${name}Omitted`]) + tail).to.equal(whole);
          expect(dto[name].isWellFormed()).to.equal(true);
        }
      }),
      { seed: 4, numRuns: 300 },
    );
  });

  it("holds for the report too", async () => {
    const { report } = await call(operations.run, ran({}), {}, () => `Exit 1\n${"-".repeat(900)}\nerror`);
    expect(report)
      .to.match(/^Exit 1\n[^]*omitted[^]*\nerror$/)
      .and.have.length.within(290, 300);
  });
});

describe("strings under a byte budget", () => {
  it("are cut in Chinese where ASCII fits, the longest first and no more than they must", async () => {
    const inScript = (letter: string) => dtoOf("run", ran({ stdout: letter.repeat(500), stderr: letter.repeat(100) }));
    expect(await inScript("a")).to.include({ ok: true, stdoutOmitted: 0, stderrOmitted: 0 });
    const chinese = await inScript("语");
    expect(chinese).to.include({ ok: true, stderrOmitted: 0 });
    expect(Buffer.byteLength(JSON.stringify(chinese))).to.be.within(1495, 1500);
  });

  it("give way in the order of `shed`, inside a union too", async () => {
    const listed = { kind: "listed", names: [..."abc"].map((name) => name.repeat(40)), omitted: 0 };
    const printed = (units: number) => ({ kind: "printed", text: "语".repeat(units) });
    const [some] = (await dtoOf("watch", { events: [listed, printed(415)], eventsOmitted: 0 })).events;
    expect(some).to.deep.equal({ ...listed, names: listed.names.slice(1), omitted: 1 });
    const { events } = await dtoOf("watch", { events: [listed, printed(500), printed(9)], eventsOmitted: 0 });
    expect(events.map(({ omitted, clipped }) => omitted ?? clipped)).to.deep.equal([3, true, undefined]);
  });
});

describe("recursion", () => {
  it("empties and counts the lists of the last level, even in a circular value", async () => {
    const root = folderOf();
    root.entries.push(root, { kind: "file", name: "a" });
    const [{ entries }] = (await dtoOf("tree", { root })).root.entries;
    expect(entries[0]).to.deep.equal({ ...folderOf(), entriesOmitted: 2 });
  });

  it("counts the levels of shapes that hold each other together", () => {
    const name = { kind: "file", name: "x" };
    const negated = (term) => ({ kind: "negation", of: term });
    const term = negated({ kind: "sum", left: name, right: negated(name) });
    expect(operations.tree.checkInput({ term })).to.equal(undefined);
    expect(operations.tree.checkInput({ term: negated(term) })).to.include({ path: "term.of.of.right", limit: 3 });
  });

  it("refuses what lies too deep and may not be cut, however deep", async () => {
    const filter = Array.from({ length: 100_000 }).reduce((not) => ({ not }), null);
    expect((await dtoOf("tree", { root: folderOf() }, { filter })).error.message).to.include(
      "filter.not.not.not must have at most 3 levels",
    );
    expect((await dtoOf("tree", { root: folderOf(), filter })).error.message).to.include("at most 3 levels");
  });
});

describe("free JSON", () => {
  const circular = { self: [] };
  circular.self.push(circular);
  const bodies = [
    [{ a: [1, null, "语"], b: undefined }, undefined],
    ["语".repeat(67), "at most 200 bytes"],
    [Array(1e6).fill(0), "at most 200 bytes"],
    [circular, "at most 3 levels"],
    [{ at: new Date(0) }, "a JSON value"],
    [[Number.NaN], "a JSON value"],
  ];
  it("passes as it is, or is refused by name", async () => {
    for (const [body, refusal] of bodies) {
      const dto = await dtoOf("request", { headers, body });
      if (refusal) expect(dto.error.message).to.include("body must").and.include(refusal);
      else expect(dto.body).to.deep.equal(body);
    }
  });
});

describe("a string beside other values", () => {
  it("is clipped and counted", async () => {
    const dto = await dtoOf("selectRows", { cells: ["x".repeat(31), 7, null, "y"], clipped: 0 });
    expect(dto).to.deep.include({ operation: "select-rows", cells: [`${"x".repeat(29)}…`, 7, null, "y"], clipped: 1 });
  });
});

describe("dates", () => {
  it("are those of the calendar", () => {
    const isValid = (since: string) => !operations.watch.checkInput({ since });
    const day = fc.tuple(fc.constantFrom(1900, 2000, 2023, 2024), fc.nat(13), fc.nat(32));
    const agrees = ([year, month, date]) => {
      const text = `${year}-${String(month).padStart(2, "0")}-${String(date).padStart(2, "0")}T23:59:59.000Z`;
      return isValid(text) === (new Date(Date.UTC(year, month - 1, date, 23, 59, 59)).toISOString() === text);
    };
    fc.assert(fc.property(day, agrees), { seed: 1, numRuns: 4000 });
    expect(["2024-02-29T00:00:00+05:30", "2024-02-29T00:00:00", "yesterday"].map(isValid)).to.deep.equal([
      true,
      false,
      false,
    ]);
  });
});

describe("key names", () => {
  it("may be those that every object inherits", async () => {
    const fields = "constructor?: { clip: blurb, flag: blurbCut }\n    toString: count\n    valueOf?: count";
    const spec = edited(
      ["  Book:\n", `  Book:\n    ${fields}\n`],
      ["after?:", "valueOf?: { all: books, of: Book }\n      hasOwnProperty?:"],
    );
    const project = generated(spec);
    expect(await project.compile()).to.equal("");
    const { listBooks } = await project.load("shelf/operations.js");
    const book = { isbn: "1", blurb: "", quotes: [], quotesOmitted: 0, toString: 1 };
    const books = [book, { ...book, constructor: "c" }];
    const { dto } = await call(listBooks, { books, booksOmitted: 0 });
    expect(dto.books).to.deep.equal(books);

    const { ListBooksOutputSchema: schema } = await project.load("shelf/schemas.js");
    const checks = [
      (value) => Value.Check(schema, value),
      (value) => TypeCompiler.Compile(schema).Check(value),
      ...[schema, listBooks.listing.outputSchema].map((each) => new Ajv2020().compile(each)),
    ];
    const wrong = [1, null, {}, []].map((constructor) => ({ ...dto, books: [{ ...book, constructor }] }));
    for (const check of checks) expect([dto, ...wrong].filter((value) => check(value))).to.deep.equal([dto]);
  });
});

describe("the name of a tool", () => {
  it("may look like that of a shape's schema, or be in camel case", async () => {
    const project = generated(
      edited(["list_books:", "bookSchema:"], ["bad_input:", "BAD-INPUT:"], ["input: bad_input", "input: BAD-INPUT"]),
    );
    expect(await project.compile()).to.equal("");
    const { bookSchema } = await project.load("shelf/operations.js");
    expect((await call(bookSchema, {}, { limit: 0 })).dto.error.code).to.equal("BAD-INPUT");
  });
});

describe("arguments", () => {
  it("are unset by null, and by what is empty where the spec does not allow it, at any depth", () => {
    const filter = { name: "", not: { not: null, name: null }, any: [{ not: null, any: [] }] };
    expect(operations.tree.dropUnset({ filter })).to.deep.equal({
      filter: { not: { not: null }, any: [{ not: null }] },
    });
    expect(
      operations.request.dropUnset({ headers: { ...headers, "@id": "", $ref: [] }, "dry-run": null, body: "" }),
    ).to.deep.equal({
      headers: { ...headers, "@id": "", $ref: [] },
      body: "",
    });
  });

  it("may be hidden from models, and stay valid", () => {
    expect(operations.run.listing.inputSchema).to.deep.equal({ type: "object", properties: {} });
    expect(operations.run.checkInput({ maxChars: 501 })).to.include({ rule: "ceiling" });
  });
});
