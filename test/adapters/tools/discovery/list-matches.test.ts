import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { workspaceWith } from "../../../support/workspace.js";
import { listMatches, numbered, regex } from "./support.js";

const places = (matches) => matches.map(({ path, line }) => `${path}:${line}`);

/** Follows the cursor to the end. `between` gets each page. */
async function allPages(workspace: string, queries, args = {}, between = (_page) => {}) {
  const pages = [];
  for (let cursor: string | null | undefined; cursor !== null; cursor = pages.at(-1).next) {
    const { dto, report } = await listMatches(workspace, queries, { ...args, cursor });
    expect(dto.ok, report).to.equal(true);
    pages.push(dto);
    between(dto);
  }
  return pages;
}

describe("list_matches", () => {
  it("gives every line once and in order, over pages that the budget has cut", async () => {
    const files = numbered("文档", 30, `搜索 ${"结果".repeat(150)}\nhay\n`.repeat(12));
    const pages = await allPages(workspaceWith(files), ["搜索", regex("结果$")]);
    const expected = Object.keys(files).flatMap((path) => Array.from({ length: 12 }, (_, n) => `${path}:${2 * n + 1}`));
    expect(pages.length).to.be.above(2);
    expect(places(pages.flatMap(({ matches }) => matches))).to.eql(expected);
    for (const { totals } of pages) expect(totals).to.eql({ lines: 360, files: 30 });
  });

  it("lets a rename edit each page before it asks for the next", async () => {
    const workspace = workspaceWith(numbered("src", 5, "kite\n".repeat(3)));
    const pages = await allPages(workspace, ["kite"], { limit: 4 }, ({ matches }) => {
      for (const { path, line } of matches) {
        const lines = readFileSync(join(workspace, path), "utf8").split("\n");
        writeFileSync(join(workspace, path), lines.with(line - 1, "wren").join("\n"));
      }
    });
    expect(new Set(places(pages.flatMap(({ matches }) => matches))).size).to.equal(15);
    expect((await listMatches(workspace, ["kite"])).dto.totals.lines).to.equal(0);
  });

  it("refuses the cursor of another search", async () => {
    const workspace = workspaceWith({ "a.txt": "kite wren\n".repeat(3) });
    const { next: cursor } = (await listMatches(workspace, ["kite"], { limit: 1 })).dto;
    expect((await listMatches(workspace, ["wren"], { cursor })).dto.error.code).to.equal("invalid_cursor");
  });

  const workspace = workspaceWith({
    "a.py": "def f():\r\n    kite()\r\n    kite()\r\nend\r\nhay\r\nkites = é_kite\r\n",
    "b.txt": "kite\n",
    "secrets.yaml": "above: 1\nkite: hunter2\n",
  });

  it("groups by file, shares context between neighbours, and shows nothing of a secret", async () => {
    const { report, dto } = await listMatches(workspace, ["kite"], { context: 1, wholeWords: true });
    expect(report.split("\n")).to.eql([
      "4 lines in 3 files.",
      "a.py",
      "1- def f():",
      "2:     kite()",
      "3:     kite()",
      "4- end",
      "b.txt",
      "1: kite",
      "secrets.yaml (1 line, named as a secret; to see its lines, give it in roots)",
    ]);
    expect(JSON.stringify(dto)).to.not.match(/hunter2|above/);
  });

  it("reads whole words alike in literals and regexes", async () => {
    for (const query of ["kite", regex("kit|kite")]) {
      const { dto } = await listMatches(workspace, [query], { wholeWords: true, roots: ["a.py"] });
      expect(places(dto.matches)).to.eql(["a.py:2", "a.py:3"]);
    }
  });

  it("gives each file once with its count, if asked for files only", async () => {
    const { report, dto } = await listMatches(workspace, ["kite", "hay"], { filesOnly: true });
    expect(report.split("\n")).to.eql(["6 lines in 3 files.", "a.py (4)", "b.txt (1)", "secrets.yaml (1)"]);
    expect(dto).to.include({ next: null, completeness: "complete" });
  });

  it("calls no total complete when part of the scope was not searched", async () => {
    const { report, dto } = await listMatches(workspace, ["kite"], { roots: ["b.txt", "gone"] });
    expect([dto.completeness, report.split("\n", 1)]).to.eql(["partial", ["At least 1 line in 1 file (partial)."]]);
    expect((await listMatches(workspace, [regex("(")])).dto.error.code).to.equal("all_failed");
  });
});
