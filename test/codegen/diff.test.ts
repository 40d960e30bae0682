import { expect } from "chai";
import { diffContracts } from "../../codegen/diff/contracts.js";
import { edited, modelOf, SAMPLE } from "./sample.js";

const diffOf = (...edits: [string, string][]) => diffContracts(modelOf(SAMPLE), modelOf(edited(...edits)));

describe("the difference between two specs", () => {
  const changes: [what: string, from: string, to: string, breaks: string[]][] = [
    ["a raised output ceiling", "blurb: { max: 40", "blurb: { max: 41", ["readers"]],
    ["a lowered output ceiling", "blurb: { max: 40", "blurb: { max: 39", []],
    ["a lowered input ceiling", "isbn: { max: 13", "isbn: { max: 10", ["callers"]],
    ["a raised input ceiling", "after?: { exact: isbn }", "after?: { exact: blurb }", []],
    ["a raised minimum", "min: 1", "min: 2", ["callers"]],
    ["a raised budget", "max: 900", "max: 901", ["readers"]],
    ["a new optional argument", "    input:\n", "    input:\n      signed?: boolean\n", []],
    ["a new required argument", "    input:\n", "    input:\n      signed: boolean\n", ["callers"]],
    ["an argument made required", "after?:", "after:", ["callers"]],
    ["a removed argument", "      after?: { exact: isbn }\n", "", ["callers"]],
    ["a new optional field in a closed DTO", "  Book:\n", "  Book:\n    signed?: boolean\n", ["readers"]],
    ["a removed field", "    binding?: Binding\n", "", ["readers"]],
    ["a field made optional", "    isbn: { exact", "    isbn?: { exact", ["readers"]],
    ["a field made required", "binding?:", "binding:", []],
    ["a field made nullable", "binding?: Binding", "binding?: { type: Binding, nullable: true }", ["readers"]],
    ["another kind of field", "binding?: Binding", "binding?: count", ["readers"]],
    ["a new enum value", "[paper, cloth]", "[paper, cloth, board]", ["readers"]],
    ["a removed enum value", "[paper, cloth]", "[paper]", []],
    ["a new error code", "    failed:", "    empty: No books.\n    failed:", ["readers"]],
    ["a new default", "default: 4", "default: 3", []],
    ["a renamed tool", "list_books:", "find_books:", ["callers"]],
  ];
  for (const [what, from, to, breaks] of changes) {
    it(`says that ${what} breaks ${breaks.join() || "nobody"}`, () => {
      const [diff] = diffOf([from, to]);
      expect([...new Set(diff.changes.flatMap((change) => change.breaks ?? []))]).to.deep.equal(breaks);
      expect(diff.needsBump).to.equal(breaks.length > 0);
    });
  }

  it("lets a new version break", () => {
    expect(diffOf(["max: 13", "max: 10"], ["\nversion: 1", "\nversion: 2"])[0].needsBump).to.equal(false);
  });

  it("is empty for new wording or a renamed shape", () => {
    expect(diffOf(["Lists books.", "Lists tomes."], ["  Book:", "  Tome:"], ["of: Book", "of: Tome"])).to.deep.equal(
      [],
    );
  });
});
