import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { folderWith, workspaceWith } from "../../../support/workspace.js";
import { discover, literal, numbered, regex, withVersion } from "./support.js";

describe("discovery in one pass", () => {
  it("credits every query that a line holds, and counts the line once", async () => {
    const workspace = workspaceWith({ "a.ts": "loadConfigFile()\n", "b.ts": "ConfigFile\nConfigFile\n" });
    const found = await discover(workspace, ["loadConfig", "ConfigFile"]);
    expect(found.outcomes).to.eql(["matched 1", "matched 3"]);
    expect(found.candidates[0]).to.deep.include({ path: "a.ts", queryIds: ["q1", "q2"], matchCount: 1, lineCount: 1 });
  });

  it("reads regexes as ripgrep does, and does not stall on them", async () => {
    const workspace = workspaceWith({ "a.txt": `é\n٣\n${"a".repeat(60)}!\n` });
    const queries = ["^\\w$", "^\\d$", "^[[:alpha:]]+!", "^(a+)+$"].map((pattern) => regex(pattern));
    expect((await discover(workspace, queries)).outcomes).to.eql([
      "matched 2",
      "matched 1",
      "matched 1",
      "no_matches 0",
    ]);
  });

  it("charges an invalid regex to its own cells, even one that another would mend", async () => {
    const workspace = workspaceWith({ "a.txt": "foo bar\n" });
    for (const bad of [
      ["foo(", ")bar"],
      ["[a", "z-a](?P<"],
      ["(?=foo)", "[z-a]"],
      ["\\n", "(a)\\1"],
    ]) {
      const found = await discover(workspace, [...bad.map((pattern) => regex(pattern)), "foo"]);
      expect(found.outcomes, bad.join(" ")).to.eql(["invalid_regex 0", "invalid_regex 0", "matched 1"]);
    }
  });

  it("runs two regexes that share a group name", async () => {
    const found = await discover(workspaceWith({ "a.txt": "foo\n" }), [regex("(?P<n>foo)"), regex("(?P<n>bar)")]);
    expect(found.outcomes).to.eql(["matched 1", "no_matches 0"]);
  });

  it("judges smart case for each query", async () => {
    const workspace = workspaceWith({ "a.txt": "FOO\nbar\nÉTÉ\n" });
    const found = await discover(workspace, [
      "foo",
      "Bar",
      "été",
      literal("foo", { caseSensitive: true }),
      literal("Bar", { caseSensitive: false }),
      regex("(?P<Name>f)\\Soo?"),
      regex("^\\p{Ll}{3}"),
      regex("\\x42ar"),
    ]);
    expect(found.cells.map(({ matchCount }) => matchCount)).to.eql([1, 0, 1, 0, 1, 1, 1, 0]);
  });

  it("counts a line once across nested roots, and searches an inner root that the outer ignores", async () => {
    const workspace = workspaceWith({ ".gitignore": "out/\n", "src/a.ts": "kite\n", "out/b.ts": "kite\n" });
    const found = await discover(workspace, ["kite"], { roots: [".", "src", "out"] });
    expect(found.outcomes).to.eql(["matched 1", "matched 1", "matched 1"]);
    expect(found.candidates.map(({ path, matchCount, roots }) => [path, matchCount, roots.length])).to.eql([
      ["out/b.ts", 1, 1],
      ["src/a.ts", 1, 2],
    ]);
  });

  it("applies a parent's anchored ignore rules to the right root", async () => {
    const files = ["p/a/lib/x", "p/a/gen/x", "p/b/lib/x", "p/b/gen/x"].map((name) => [name, "kite\n"]);
    const workspace = workspaceWith({ ".gitignore": "/p/a/lib\np/b/gen\nfaulty{\n", ...Object.fromEntries(files) });
    for (const options of [{}, withVersion("14.1.1")]) {
      const found = await discover(workspace, ["kite"], { roots: ["p/a", "p/b"] }, options);
      expect([found.paths, found.completeness]).to.eql([["p/a/gen/x", "p/b/lib/x"], "complete"]);
    }
  });

  for (const [version, runs] of [
    ["15.2.0", 1],
    ["15.0.0", 10],
  ]) {
    it(`starts ${runs} of ripgrep ${version} for 8 literals in 10 roots`, async () => {
      const roots = [..."abcdefghij"].map((name) => `p/${name}`);
      const files = [...roots, "p/other", "."].map((root) => [`${root}/x.txt`, "word1\n"]);
      const log = join(folderWith(), "log");
      const queries = [..."12345678"].map((digit) => `word${digit}`);
      const found = await discover(
        workspaceWith(Object.fromEntries(files)),
        queries,
        { roots },
        withVersion(version, `echo >> ${log}`),
      );
      expect(found.coverage).to.include({ completeCellCount: 80, negativeEvidenceCellCount: 70 });
      expect([found.candidateCount.total, readFileSync(log).length]).to.eql([10, runs]);
    });
  }

  it("does not let a file's common lines hide its rare one", async () => {
    const found = await discover(workspaceWith({ "a.txt": `${"common\n".repeat(50)}rare\n` }), ["common", "rare"]);
    expect(found.outcomes).to.eql(["partial_limit 5", "matched 1"]);
    expect(found.candidates[0].excerpts.map(({ line }) => line)).to.eql([1, 51]);
  });

  describe("with a common word", () => {
    const flood = "common\n".repeat(20);
    let workspace: string;
    before(() => {
      workspace = workspaceWith({
        ...numbered("a", 100, flood),
        ...numbered("b", 100, flood),
        ...numbered("c", 25, "rare\n"),
        "b/zz.txt": "common\nrare\n",
        "d/one.txt": "common\n",
      });
    });

    for (const common of [literal("common"), regex("com+on")]) {
      it(`keeps a rare query whole, and puts the file with both first (${common.mode})`, async () => {
        const found = await discover(workspace, [common, regex("rar?e"), "absent"]);
        expect(found.outcomes).to.eql(["partial_limit 54", "matched 26", "no_matches 0"]);
        expect(found.candidates[0]).to.deep.include({ path: "b/zz.txt", queryIds: ["q1", "q2"] });
      });
    }

    it("still completes the roots where it is scarce or absent", async () => {
      const found = await discover(workspace, ["common"], { roots: ["a", "c", "d"] });
      expect(found.outcomes).to.eql(["partial_limit 79", "no_matches 0", "matched 1"]);
    });

    it("gives the same answer every time", async () => {
      for (const queries of [["common"], [regex("c.mmon"), regex("m+on"), "rare"]]) {
        const [first, ...others] = await Promise.all([1, 2, 3, 4, 5].map(() => discover(workspace, queries)));
        for (const other of others) expect([other.dto, other.report]).to.eql([first.dto, first.report]);
        expect(first.paths).to.include.members(Object.keys(numbered("a", 7, "")));
      }
    });
  });

  it("counts in full a word whose lines are many or long", async () => {
    const long = `wren${"x".repeat(5_000_000)}\n`;
    for (const [content, lineCount] of [
      [long, 2],
      ["wren\n".repeat(5000), 5001],
    ]) {
      const { census } = await discover(workspaceWith({ "a.txt": content, "b.txt": "wren\n" }), ["wren"]);
      expect(census.queries).to.eql([{ queryId: "q1", fileCount: 2, lineCount, extent: "all" }]);
    }
  });

  describe("with two common words", () => {
    let workspace: string;
    before(() => {
      const lines = 50;
      workspace = workspaceWith({
        ...numbered("a", 30, "wren\n".repeat(lines)),
        ...numbered("b", 30, "kite\n".repeat(lines)),
        "z/both\n1.txt": "wren\r\nkite\r\n",
        "z/both.bin": "wren kite\n\0",
        "z/both.md": "wren kite\n",
      });
    });

    for (const kite of [literal("kite"), regex("k.te$")]) {
      it(`finds the one file that holds both, and counts them all (${kite.mode})`, async () => {
        const found = await discover(workspace, ["wren", kite], { globs: ["!*.md"] });
        expect(found.candidates[0]).to.deep.include({ path: "z/both\n1.txt", queryIds: ["q1", "q2"] });
        const counted = { fileCount: 31, lineCount: 1501, extent: "all" };
        expect(found.census).to.eql({
          fileCount: 61,
          lineCount: 3002,
          queries: ["q1", "q2"].map((queryId) => ({ queryId, ...counted })),
        });
      });
    }
  });
});

describe("discovery's budget and ranking", () => {
  it("wastes none of the budget on empty cells", async () => {
    const roots = [..."abcdefghij"];
    const files = { ...Object.fromEntries(roots.map((root) => [`${root}/`, ""])), ...numbered("a", 20, "w1\nw2\n") };
    const found = await discover(
      workspaceWith(files),
      [..."12345678"].map((digit) => `w${digit}`),
      { roots },
    );
    expect([found.outcomes[0], found.outcomes[10], found.completeness]).to.eql([
      "matched 20",
      "matched 20",
      "complete",
    ]);
    expect(found.candidateCount).to.eql({ total: 20, returned: 8, omitted: 12 });
  });

  it("never calls a cell empty because the budget left it nothing", async () => {
    const found = await discover(workspaceWith({ "a.txt": "one\ntwo\n" }), ["one", "two"], { maxMatches: 1 });
    expect([found.outcomes, found.projection.searchLimited]).to.eql([["matched 1", "partial_limit 0"], true]);
  });

  it("keeps each query's best file among the candidates", async () => {
    const workspace = workspaceWith({ ...numbered("a", 5, "one\ntwo\n"), "z.txt": "three\n" });
    const found = await discover(workspace, ["one", "two", "three"], { maxCandidates: 3 });
    expect(found.paths).to.eql(["a/0000.txt", "a/0001.txt", "z.txt"]);
  });

  it("spends a short budget on the files with the most matching lines", async () => {
    const workspace = workspaceWith({ ...numbered("a", 30, "wren\n".repeat(6)), "z.txt": "wren\n".repeat(20) });
    expect((await discover(workspace, ["wren"], { maxCandidates: 2 })).paths).to.eql(["z.txt", "a/0000.txt"]);
  });

  it("lowers limits to their ceilings, and says so", async () => {
    const requested = { maxMatches: 1000, maxMatchesPerFile: 1000, maxSnippetChars: 4000 };
    const found = await discover(
      workspaceWith(numbered("a", 8, `wren${"!".repeat(400)}\n`.repeat(30))),
      ["wren"],
      requested,
    );
    const effective = { maxMatches: 100, maxMatchesPerFile: 20, maxSnippetChars: 300 };
    expect(found.filters).to.deep.include({ requested, effective });
    expect([found.outcomes, found.candidates[0].excerpts[0].text.length]).to.eql([["partial_limit 100"], 300]);
  });

  it("sheds and counts excerpts when a full answer in Chinese is over the byte budget", async () => {
    const workspace = workspaceWith(numbered("文档", 20, `搜索${"结果".repeat(200)}\n`.repeat(5)));
    const args = { maxCandidates: 20, maxExcerptsPerCandidate: 5, maxMatches: 100, maxSnippetChars: 300 };
    const found = await discover(workspace, ["搜索"], args);
    expect(found.candidates.map(({ excerpts, excerptsOmitted }) => excerpts.length + excerptsOmitted)).to.eql(
      Array(20).fill(5),
    );
    expect(found.candidates.at(-1).excerptsOmitted).to.be.above(0);
    expect(found.presentation).to.eql({ reportTruncated: true, hostTruncated: false });
  });
});
