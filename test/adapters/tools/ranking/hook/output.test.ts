import { expect } from "chai";
import fc from "fast-check";
import { filesInOutput } from "#adapters/tools/ranking/hook/parse-listing.js";
import { ceilings } from "#generated/local-ranking/ceilings.js";

const among =
  (...paths: string[]) =>
  (path: string) =>
    paths.includes(path);

describe("reading the output of find, ls and grep", () => {
  const disk = among("a.ts", "b.ts", "sub/", "2024-01- x.md", "odd:1: name");

  for (const [title, tool, blocks, files] of [
    ["leaves out folders", "ls", ["a.ts\nsub/\nb.ts"], ["a.ts", "b.ts"]],
    ["leaves out Pi's notice", "find", ["a.ts\nb.ts\n\n[2 results limit reached]"], ["a.ts", "b.ts"]],
    ["keeps a file that has vanished", "find", ["a.ts\ngone.ts\nb.ts"], ["a.ts", "gone.ts", "b.ts"]],
    ["passes over what others added", "find", ["Audited.", "Results:\n\na.ts\nb.ts", "Bye."], ["a.ts", "b.ts"]],
    ["knows an empty result", "grep", ["No matches found"], []],
    ["is not misled by a line's text", "grep", ["a.ts-1- b.ts:2: x\na.ts:2: y:3: z"], ["a.ts"]],
    [
      "is not misled by a file's name",
      "grep",
      ["2024-01- x.md:3: y\nodd:1: name:2: z"],
      ["2024-01- x.md", "odd:1: name"],
    ],
    ["refuses prose", "find", ["Found two files:\nboth are TypeScript"], undefined],
    ["refuses another format", "grep", ["a.ts\n  1: x\nb.ts\n  2: y"], undefined],
    ["refuses an overlong line", "find", [`a.ts\n${"x".repeat(ceilings.hookLine + 1)}\nb.ts`], undefined],
    ["refuses an overlong output", "find", ["a.ts\n".repeat(ceilings.hookOutput / 5 + 1)], undefined],
  ] as const) {
    it(title, () => expect(filesInOutput(tool, blocks, disk)).to.deep.equal(files));
  }

  it("refuses a line that could be about either of two files", () => {
    expect(filesInOutput("grep", ["a:1: b:2: c"], among("a", "a:1: b"))).to.equal(undefined);
  });

  const pieces = fc.constantFrom("a", "é", " ", ":", "-", "1", ":2: ", "-3- ", "[", "/", "\r");
  const piece = (maxLength: number) => fc.string({ unit: pieces, maxLength });

  it("gives back the files of any grep output", () => {
    const name = piece(4).map((middle) => `f${middle}.ts`);
    const lines = fc.array(fc.tuple(name, fc.constantFrom(":7: ", "-7- "), piece(30)), { minLength: 1 });
    const agrees = (matches: [string, string, string][]) => {
      const files = [...new Set(matches.map(([file]) => file))];
      const output = matches.map((match) => match.join("")).join("\n");
      expect(filesInOutput("grep", [output], among(...files))).to.deep.equal(files);
    };
    fc.assert(fc.property(lines, agrees), { seed: 3, numRuns: 2000 });
  });

  it("names only what starts a line of the output, whatever that is", () => {
    const blocks = fc.array(fc.string({ unit: fc.oneof(pieces, fc.constantFrom("\n", "\n\n", "\0", "\ud800")) }));
    const holds = (tool, output: string[]) => {
      const lines = output.flatMap((block) => block.split("\n"));
      for (const file of filesInOutput(tool, output, (path) => path.length % 2 === 0) ?? []) {
        expect(file !== "" && lines.some((line) => line.startsWith(file)), file).to.equal(true);
      }
    };
    fc.assert(fc.property(fc.constantFrom("find", "ls", "grep"), blocks, holds), { seed: 4, numRuns: 2000 });
  });
});
