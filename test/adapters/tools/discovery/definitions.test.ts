import { expect } from "chai";
import { ceilings } from "#generated/discovery/ceilings.js";
import { workspaceWith } from "../../../support/workspace.js";
import { discover, numbered, regex } from "./support.js";

const firstLines = ({ candidates }) =>
  candidates.map(({ excerpts: [{ path, line, kind }] }) => `${path}:${line} ${kind}`);

describe("the order of a search", () => {
  const workspace = workspaceWith({
    "CHANGELOG.md": `# Changes\n${"- mended castOff\n".repeat(30)}`,
    "src/a-comment.ts": "// castOff comes later\n",
    "src/b-import.ts": 'import { castOff } from "./z";\n',
    "src/c-part.ts": "castOffAll();\n",
    "src/d-use.ts": 'import { castOff } from "./z";\nexport function sail() {\n  castOff();\n}\n',
    "src/z.ts":
      "/** See castOff. */\n@logged\nclass Boat {\n  castOff(\n    line: Rope,\n  ) {\n    return line;\n  }\n}\n",
    "test/boat.test.ts": "castOff();\ncastOff();\n",
  });

  it("is the definition, uses in source, tests, docs, imports, comments, and then parts of words", async () => {
    const found = await discover(workspace, ["castOff"]);
    expect(firstLines(found)).to.eql([
      "src/z.ts:4 definition",
      "src/d-use.ts:3 use",
      "test/boat.test.ts:1 use",
      "CHANGELOG.md:2 text",
      "src/b-import.ts:1 import",
      "src/a-comment.ts:1 comment",
      "src/c-part.ts:1 use",
    ]);
    const scores = found.candidates.map(({ score }) => score);
    expect(scores).to.eql(scores.toSorted((a, b) => b - a));
  });

  it("names each line's definition, so that the next step is a range", async () => {
    const { report, candidates } = await discover(workspace, ["castOff"], { maxCandidates: 2 });
    expect(candidates[0].excerpts[0].definition).to.eql({
      name: "castOff",
      owner: "Boat",
      kind: "method",
      start: 4,
      end: 8,
    });
    expect(report.split("\n")).to.eql([
      "39 lines in 7 files. The best 2 files; list_matches gives every line.",
      "Read next: src/z.ts:4-8",
      "src/z.ts",
      "  4 definition 4-8 in Boat: castOff(",
      "  1 comment: /** See castOff. */",
      "src/d-use.ts",
      "  3 use in sail 2-4: castOff();",
      '  1 import: import { castOff } from "./z";',
    ]);
  });

  it("finds the definition by a regex, in another case, and beside other queries", async () => {
    for (const queries of [[regex("cast[A-Z]ff\\b")], ["castoff"], ["castOff("], ["castOff", "absent"]]) {
      expect(firstLines(await discover(workspace, queries))[0]).to.equal("src/z.ts:4 definition");
    }
  });

  it("keeps the definition under every cap, among many files and lines", async () => {
    const uses = Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`a/${n}.py`, "moor()\n".repeat(10)]));
    const crowded = workspaceWith({
      ...uses,
      "z.py": `${"def f():\n    moor = 1\n".repeat(600)}def moor():\n    pass\n`,
    });
    const caps = { maxMatches: 1, maxMatchesPerFile: 1, maxCandidates: 1, maxExcerptsPerCandidate: 1 };
    for (const args of [{}, caps]) {
      expect(firstLines(await discover(crowded, ["moor"], args))[0]).to.equal("z.py:1201 definition");
    }
  });

  it("puts the source before its built, minified and vendored copies, its type stubs and examples", async () => {
    const rivals = ["dist/a.js", "lib/a.js", "build/a.js", "a.min.js", "vendor/a.js", "examples/a.ts", "a.d.ts"];
    const copied = workspaceWith({
      ...Object.fromEntries(rivals.map((path) => [path, "class Hull {}\nnew Hull();\n"])),
      "app.3f2a.js": `${"x();".repeat(400)}class Hull {}\nnew Hull();\n`,
      "src/main/com/example/z.ts": "export class Hull {}\n",
    });
    expect((await discover(copied, ["Hull"])).paths[0]).to.equal("src/main/com/example/z.ts");
  });

  it("puts uses in source before those in examples and copies", async () => {
    const used = workspaceWith({
      "dist/a.js": "f(oar);\nf(oar);\n",
      "examples/a.js": "f(oar);\n",
      "z.js": "f(oar);\n",
    });
    expect((await discover(used, ["oar"])).paths).to.eql(["z.js", "examples/a.js", "dist/a.js"]);
  });

  it("puts what looks like a definition first in a language without outlines", async () => {
    const other = workspaceWith({
      "a.dart": "row();\nreturn row();\nx = row();\n",
      "z.dart": "row();\nFuture<void> row() async {\n}\n",
    });
    expect(firstLines(await discover(other, ["row"]))[0]).to.equal("z.dart:2 text");
  });

  it("puts a definition before its prototype, its constructor and a test's stand-in", async () => {
    const found = await discover(
      workspaceWith({
        "a.h": "int hoist(int sail);\n",
        "a/test/fake.c": "int hoist(int sail) {\n  return 0;\n}\n",
        "z.c": "int hoist(int sail) {\n  return sail;\n}\n",
        "a.cpp": "Mast::Mast() {\n}\n",
        "mast.hpp": "class Mast {\n  Mast();\n};\n",
      }),
      ["hoist"],
    );
    expect(found.paths).to.eql(["z.c", "a.h", "a/test/fake.c"]);
    expect((await discover(found.workspaceRoot, ["Mast"])).paths).to.eql(["mast.hpp", "a.cpp"]);
  });

  it("keeps each query's definition, though other files hold more queries", async () => {
    const both = Object.fromEntries(Array.from({ length: 9 }, (_, n) => [`use${n}.go`, "var x = Reef(Furl())\n"]));
    const files = { ...both, "reef.go": "func Reef() {\n}\n", "furl.go": "func Furl() {\n}\n" };
    expect((await discover(workspaceWith(files), ["Reef", "Furl"], { maxCandidates: 3 })).paths).to.eql([
      "use0.go",
      "furl.go",
      "reef.go",
    ]);
  });

  it("goes by true counts among equal files", async () => {
    const lines = (count: number) => "kite\n".repeat(count);
    const found = await discover(workspaceWith({ "a.txt": lines(6), "b.txt": lines(6), "c.txt": lines(200) }), [
      "kite",
    ]);
    expect(found.report.match(/^\S+ \(.*/gm)).to.eql(["c.txt (200 lines)", "a.txt (6 lines)", "b.txt (6 lines)"]);
  });
});

describe("a search's report", () => {
  it("promises no more when every line is shown", async () => {
    const found = await discover(workspaceWith({ "a.txt": "kite\n".repeat(5) }), ["kite"], {
      maxExcerptsPerCandidate: 5,
    });
    expect([found.outcomes, found.report.split("\n", 3)]).to.eql([
      ["partial_limit 5"],
      ["5 lines in 1 file.", "Read next: a.txt:1", "a.txt"],
    ]);
  });

  it("gives the gaps before the files", async () => {
    const workspace = workspaceWith({ "src/a.txt": "ownership\nlease\n" });
    const { report } = await discover(workspace, ["ownership", regex("(")], { roots: ["src", "gone"] });
    expect(report.split("\n")).to.eql([
      "At least 1 line in 1 file (partial), from src.",
      "q1 `ownership`: at least 1 line in 1 file (partial)",
      "q2 `(`: no matches in what could be searched (partial)",
      'The regex `(` has a bracket that is not closed or not opened. Put a backslash before it, or use mode: "literal".',
      "No such root: gone. Roots start from the workspace.",
      "Read next: src/a.txt:1",
      "src/a.txt [q1]",
      "  1: ownership",
    ]);
  });

  it("lists every cell when detailed", async () => {
    const workspace = workspaceWith({ "src/a.ts": "lease\nlease\n", "docs/": "" });
    const { report } = await discover(workspace, ["lease"], { roots: ["src", "docs"], outputMode: "detailed" });
    expect(report).to.include("(literal): 2 lines in 1 file\n  src: matched, 2 kept\n  docs: no_matches, 0 kept\n");
  });

  it("keeps within its size by default, and grows when asked for more", async () => {
    const workspace = workspaceWith(numbered("a", 20, `kite ${"tail ".repeat(60)}\n`.repeat(3)));
    const brief = await discover(workspace, ["kite"]);
    expect(brief.report.length).to.be.at.most(ceilings.defaultReport);
    expect(brief.report).to.include(`The best ${brief.report.match(/^a\//gm).length} files`);
    expect((await discover(workspace, ["kite"], { maxCandidates: 9 })).report.match(/^a\//gm)).to.have.length(9);
  });

  it("is short for a miss, whatever it suggests", async () => {
    const args = { globs: ["*.ts"], includeHidden: false };
    expect((await discover(workspaceWith({ "a.ts": "" }), ["Kite|Wren"], args)).report.length).to.be.at.most(200);
  });
});
