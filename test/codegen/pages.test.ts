import { expect } from "chai";
import fc from "fast-check";
import { requestOf } from "#generated/support/pager.js";
import { callTool } from "#runtime/call/call.js";
import { Session } from "#runtime/system/session.js";
import { load } from "./specs.js";

const operations = await load("pages/operations.js");

const SEED = { seed: 5, numRuns: 150 };
const prose = (maxLength: number) =>
  fc.string({ unit: fc.constantFrom("a", "b", " ", "\n", '"', "语", "😀"), maxLength, size: "max" });
const line = (path: string, number: number, text = "x") => ({ path, line: number, text });
const linesOf = (paths: string, each: number) =>
  [...paths].flatMap((path) => Array.from({ length: each }, (_, index) => line(path, index + 1)));
const label = ({ path, line: number }) => `${path}:${number}`;

describe("pages", () => {
  const call = (name: string, result: object, args = {}, report = () => "Done.") =>
    callTool({ operation: operations[name], run: async () => result, report }, args, new Session(".", {}));

  async function follow(name: string, result: object, args = {}, report = undefined) {
    const answers = [await call(name, result, args, report)];
    while (answers.at(-1).dto.next) {
      answers.push(await call(name, result, { ...args, cursor: answers.at(-1).dto.next }, report));
    }
    expect(answers.at(-1).dto).to.include({ ok: true, next: null });
    return answers;
  }

  const lines = fc.array(fc.record({ path: fc.constantFrom("a", "b", "c"), line: fc.nat(2), text: prose(30) }), {
    maxLength: 60,
    size: "max",
  });

  for (const name of ["keyed", "plain"]) {
    it(`give each ${name} item once, whatever the budget and the report leave room for`, () =>
      fc.assert(
        fc.asyncProperty(lines, fc.nat(150), async (rows, padding) => {
          const report = (dto) => dto.rows.map((row) => `<${label(row)}>`.padEnd(padding)).join("\n");
          const answers = await follow(name, { rows }, {}, report);
          expect(answers.flatMap(({ dto }) => dto.rows)).to.deep.equal(rows.map((row) => ({ ...row })));
          expect(answers.flatMap((answer) => answer.report.match(/(?<=<).*?(?=>)/g) ?? [])).to.deep.equal(
            rows.map(label),
          );
          for (const answer of answers) expect(answer.report).to.include(answer.dto.next ?? "");
        }),
        SEED,
      ));
  }

  it("give a text whole, split between characters and counted", () =>
    fc.assert(
      fc.asyncProperty(prose(1500), async (text) => {
        const pages = (await follow("prose", { text }, {}, (dto) => dto.text)).map(({ dto }) => dto);
        expect(pages.map((page) => page.text).join("")).to.equal(text);
        for (const { text: part, offset, remaining } of pages) {
          expect([part.isWellFormed(), offset + part.length + remaining]).to.deep.equal([true, text.length]);
        }
      }),
      SEED,
    ));

  it("give sections whole, going on inside the one that was split", () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(prose(600), { maxLength: 5 }),
        fc.integer({ min: 20, max: 400 }),
        async (texts, maxChars) => {
          const rows = texts.map((text, index) => ({ heading: String(index), text }));
          const pages = (await follow("sections", { rows, truncated: false }, { maxChars })).map(({ dto }) => dto);
          const joined = [];
          for (const { heading, text } of pages.flatMap((page) => page.rows))
            joined[heading] = (joined[heading] ?? "") + text;
          expect(joined).to.deep.equal(texts);
          for (const page of pages) {
            expect(page.rows.map(({ text }) => text).join("").length).to.be.at.most(maxChars);
            expect(page.truncated).to.equal(page.next !== null);
          }
        },
      ),
      SEED,
    ));

  it("end a text at a line where they can", async () => {
    const { dto } = await call("prose", { text: `${"word ".repeat(9)}\n`.repeat(20) });
    expect(dto.text).to.equal(`${"word ".repeat(9)}\n`.repeat(8));
  });

  it("shrink before anything is shed, and shed only from an item that is too large alone", async () => {
    const noted = (path: string, count: number) => ({ ...line(path, 1), notes: Array(count).fill("n".repeat(60)) });
    const pages = await follow("plain", { rows: [noted("a", 8), noted("b", 8), noted("c", 20), noted("d", 1)] });
    expect(pages.map(({ dto }) => dto.rows.map((row) => row.notes.length))).to.deep.equal([[8], [8], [11], [1]]);
  });

  it("keep the cursor in a report that is cut", async () => {
    const { dto, report } = await call("plain", { rows: linesOf("a", 3) }, {}, () => "x".repeat(600));
    expect(dto.rows).to.have.length(1);
    expect(report).to.have.length(500).and.include(dto.next);
  });

  it("take another page size, another order of keys and empty values, but no other arguments", async () => {
    const rows = linesOf("ab", 9);
    const { next: cursor } = (await call("keyed", { rows }, { query: { a: 1, b: 2 }, limit: 2 })).dto;
    expect(cursor.length).to.be.at.most(36);
    const { dto } = await call("keyed", { rows }, { cursor, limit: 3, query: { b: 2, a: 1 } });
    const paging = { operation: "keyed", field: "rows", sizedBy: [] };
    expect(requestOf(paging, { globs: [], where: { name: "" } })).to.equal(requestOf(paging, { where: {} }));
    expect(dto).to.deep.include({ rows: rows.slice(2, 5), offset: 2, remaining: 13 });
    expect((await call("keyed", { rows }, { cursor, query: { a: 1 } })).report).to.match(
      /^bad_cursor: .*other arguments/,
    );
    expect((await call("plain", { rows }, { cursor })).report).to.match(/^bad_cursor: /);
  });

  describe("after a change", () => {
    const rows = linesOf("abcd", 4);
    const without = (...paths: string[]) => rows.filter(({ path }) => !paths.includes(path));
    const changes: [what: string, changed: object[], keyed: string, plain: string][] = [
      ["the first page was edited away", rows.slice(10), "c:3", "c:3"],
      ["items came before", [...linesOf("0", 3), ...rows], "c:3", "c:3"],
      ["later items went", rows.slice(0, 13), "c:3", "c:3"],
      ["items went on both sides", without("a", "d"), "c:3", "fails"],
      [
        "the open group moved down a line",
        rows.map((row) => (row.path === "c" ? line("c", row.line + 1) : row)),
        "c:2, repeated",
        "fails",
      ],
      ["the open group went", without("c"), "d:1", "fails"],
      ["all that could tell the place went", without("c", "d"), "fails", "fails"],
    ];
    for (const [what, changed, ...outcomes] of changes) {
      it(`go on or say why not, when ${what}`, async () => {
        const firsts = ["keyed", "plain"].map(async (name) => {
          const { next: cursor } = (await call(name, { rows })).dto;
          const { dto, report } = await call(name, { rows: changed }, { cursor });
          if (report.startsWith("bad_cursor: The data has changed")) return "fails";
          expect(report.includes("may repeat")).to.equal(dto.repeatsItems === true);
          return label(dto.rows[0]) + (dto.repeatsItems ? ", repeated" : "");
        });
        expect(await Promise.all(firsts)).to.deep.equal(outcomes);
      });
    }

    it("never skip an unchanged item", () => {
      const all = linesOf("abcdef", 5);
      const subset = fc.subarray(all, { minLength: 11 });
      return fc.assert(
        fc.asyncProperty(
          fc.constantFrom("keyed", "plain"),
          subset,
          fc.subarray(all, { maxLength: 6 }),
          async (name, before, toggled) => {
            const after = all.filter((row) => before.includes(row) !== toggled.includes(row));
            const seen = [];
            let { dto } = await call(name, { rows: before });
            for (; dto.ok; { dto } = await call(name, { rows: after }, { cursor: dto.next })) {
              seen.push(...dto.rows.map(label));
              if (dto.next) continue;
              return void expect(seen).to.include.members(before.filter((row) => after.includes(row)).map(label));
            }
            expect(dto.error.code).to.equal("bad_cursor");
          },
        ),
        { ...SEED, numRuns: 600 },
      );
    });
  });

  it("refuse every cursor that was made up or miscopied", async () => {
    const rows = linesOf("abc", 7);
    const { next } = (await call("keyed", { rows })).dto;
    const miscopied = fc
      .tuple(fc.nat(next.length), fc.nat(3), fc.string({ unit: fc.constantFrom(..."0az-_Z 语"), maxLength: 2 }))
      .map(([at, removed, added]) => next.slice(0, at) + added + next.slice(at + removed));
    const cursors = fc.oneof(miscopied, fc.string({ unit: "binary", maxLength: 80 }), fc.constant("0-".repeat(1e6)));
    await fc.assert(
      fc.asyncProperty(cursors, async (cursor) => {
        fc.pre(cursor !== next && cursor !== "");
        expect((await call("keyed", { rows }, { cursor })).report).to.match(/^bad_(cursor|input): .*cursor/);
      }),
      { ...SEED, numRuns: 1500 },
    );
  });
});
