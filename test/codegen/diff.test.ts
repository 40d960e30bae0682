import { expect } from "chai";
import { diffContracts, formatDiffs } from "../../codegen/diff/contracts.js";
import { edited, modelOf, SAMPLE, SPECS } from "./sample.js";

const diffOf = (...edits: [string, string][]) => diffContracts(modelOf(SAMPLE), modelOf(edited(...edits)));

function expectLine(spec: string, from: string, to: string, line: string): void {
  const [diff] = diffContracts(modelOf(spec), modelOf(spec.replace(from, () => to)));
  const [, ...lines] = formatDiffs([{ ...diff, needsBump: false }]).split("\n");
  expect(lines.map((text) => text.trim().replace(/ +/g, " "))).to.deep.equal([line]);
  expect(diff.needsBump).to.equal(line.startsWith("breaks"));
}

describe("the difference between two specs", () => {
  const edits = [
    ["blurb: { max: 40", "blurb: { max: 41", "compatible ceilings.blurb: max 40 → 41"],
    ["blurb: { max: 40", "blurb: { max: 39", "breaks readers ceilings.blurb: max 40 → 39"],
    ["quotes: { max: 3", "quotes: { max: 2", "compatible ceilings.quotes: max 3 → 2"],
    ["books: { max: 6", "books: { max: 3", "breaks callers ceilings.books: max 6 → 3"],
    ["isbn: { max: 13", "isbn: { max: 10", "breaks both ceilings.isbn: max 13 → 10"],
    ["max: 900", "max: 899", "breaks readers ceilings.dto: max 900 → 899"],
    ["after?: { exact: isbn }", "after?: { exact: blurb }", "compatible list_books.input.after: ceiling 13 → 40"],
    ["min: 1", "min: 2", "breaks callers list_books.input.limit: minimum 1 → 2"],
    ["    input:\n", "    input:\n      signed?: boolean\n", "compatible list_books.input.signed: added"],
    ["    input:\n", "    input:\n      signed: boolean\n", "breaks callers list_books.input.signed: added"],
    ["after?:", "after:", "breaks callers list_books.input.after: no longer optional"],
    ["      after?: { exact: isbn }\n", "", "breaks callers list_books.input.after: removed"],
    ["  Book:\n", "  Book:\n    signed: boolean\n", "compatible Book.signed: added"],
    ["  Book:\n", "  Book:\n    printed?: date\n", "compatible Book.printed: added"],
    ["    binding?: Binding\n", "", "breaks readers Book.binding: removed"],
    ["binding?:", "cover?:", "breaks readers Book.binding: renamed to cover"],
    ["    isbn: { exact", "    isbn?: { exact", "breaks readers Book.isbn: now optional"],
    ["binding?:", "binding:", "compatible Book.binding: no longer optional"],
    ["binding?: Binding", "binding?: { type: Binding, nullable: true }", "breaks readers Book.binding: now nullable"],
    ["binding?: Binding", "binding?: count", "breaks readers Book.binding: kind enum → number"],
    ["[paper, cloth]", "[paper, cloth, board]", 'compatible Binding: value "board" added'],
    ["[paper, cloth]", "[paper]", 'breaks readers Binding: value "cloth" removed'],
    ["    failed:", "    empty: No books.\n    failed:", 'compatible ErrorCode: value "empty" added'],
    ["default: 4", "default: 3", "compatible list_books.input.limit: default 4 → 3"],
    ["{ first: quotes", "{ last: quotes", "breaks readers Book.quotes: policy first → last"],
  ];
  for (const [from, to, line] of edits) it(`is the one line "${line}"`, () => expectLine(SAMPLE, from, to, line));

  const editsOfPolicies = [
    ["depth: { max: 3", "depth: { max: 2", "breaks both ceilings.depth: max 3 → 2"],
    ["  File:\n", "  File:\n    size?: count\n", "compatible File.size: added"],
    ["[Printed, Listed, Exited]", "[Printed, File, Listed, Exited]", 'compatible Event: alternative "file" added'],
    ["keep: last", "keep: ends", "breaks readers run.result.stderr: policy clip, last → clip, ends"],
  ];
  for (const [from, to, line] of editsOfPolicies)
    it(`is the one line "${line}"`, () => expectLine(SPECS.policies, from, to, line));

  it("names the factor, and not its product", () => {
    expectLine(edited(["max: 3,", "max: books * books,"]), "max: 6", "max: 7", "compatible ceilings.books: max 6 → 7");
  });

  it("judges a base shape by the tools that extend it, and a file's shape by its writers", () => {
    const shapes = "shapes:\n  Base:\n    total: count\n  Settings:\n    size: count\n";
    const spec = edited(["shapes:\n", shapes], ["    result:\n", "    result:\n      $extends: Base\n"]);
    expectLine(spec, "  Base:\n", "  Base:\n    more: count\n", "compatible Base.more: added");
    expectLine(spec, "  Settings:\n", "  Settings:\n    more: count\n", "compatible Settings.more: added");
    expectLine(spec, "size: count", "size: boolean", "breaks callers Settings.size: kind number → boolean");
  });

  it("fails on a renamed tool, and not on a new one", () => {
    expect(diffOf(["list_books:", "find_books:"])[0].needsBump).to.equal(true);
    expect(diffContracts([], modelOf(SAMPLE))[0].needsBump).to.equal(false);
  });

  it("is one line for a whole contract that comes or goes", () => {
    expect(formatDiffs(diffContracts([], modelOf(SAMPLE)))).to.match(/^.*\n +compatible +shelf: added$/);
    expect(formatDiffs(diffContracts(modelOf(SAMPLE), []))).to.match(/^.*\n +breaks callers +shelf: removed\n +error/);
  });

  it("lets a new version break", () => {
    expect(diffOf(["max: 13", "max: 10"], ["\nversion: 1", "\nversion: 2"])[0].needsBump).to.equal(false);
  });

  it("is empty for new wording or a renamed shape", () => {
    expect(diffOf(["Lists books.", "Lists tomes."], ["  Book:", "  Tome:"], ["of: Book", "of: Tome"])).to.deep.equal(
      [],
    );
  });
});
