import { join } from "node:path";
import { expect } from "chai";
import { soffit } from "../../../support/cli.js";
import { describeWithPi, EXTENSION, runPi } from "../../../support/pi.js";
import { folderWith, workspaceWith } from "../../../support/workspace.js";
import { discover, literal, numbered, regex, TOOL } from "./support.js";

const cwd = workspaceWith({
  "src/a.ts": "  ownership();\nlease\nlease\n",
  "src/b.map": "ownership \u001b[2J\n",
  "docs/.c.md": "Lease\n",
});

describe("discovery's report", () => {
  it("gives the caveats first, and then the files", async () => {
    const { report } = await discover(cwd, ["ownership", regex("le.se"), regex("(")], { roots: ["src", "gone"] });
    expect(report.split("\n")).to.eql([
      "2 files of an unknown number, partial.",
      `Workspace: ${cwd}; roots: src`,
      "Skipped: ignored, hidden, linked and binary files",
      "q1 `ownership` (literal): 2 lines in 2 files",
      "q2 `le.se` (regex): 2 lines in 1 file",
      "q3 `(` (regex): unknown",
      "invalid_regex: q3 in src. Fix the regex (ripgrep has no look-around or backreferences), or use mode literal.",
      "root_unavailable: gone. Check the path; roots are relative to the workspace.",
      "Read next: src/a.ts:1",
      "",
      "src/a.ts [q1 q2] (1 more)",
      "  1: ownership();",
      "  2: lease",
      "src/b.map [q1]",
      "  1: ownership ",
    ]);
  });

  it("lists every cell when detailed", async () => {
    const { report } = await discover(cwd, ["lease"], { roots: ["src", "docs"], outputMode: "detailed" });
    expect(report).to.include("(literal): 2 lines in 1 file\n  src: matched, 2 kept\n  docs: no_matches, 0 kept\n");
  });

  it("suggests the likely cause when nothing matched", async () => {
    const hint = async (pattern: string, args = {}) => (await discover(cwd, [pattern], args)).report.split("\n").at(-1);
    expect(await hint("ownership|lease")).to.match(/^Try mode regex,/);
    expect(await hint("lease", { roots: ["src"], globs: ["/a.ts"] })).to.match(/^Try other globs \(they start from/);
    expect(await hint("Ownership()")).to.match(/^Try a shorter pattern in lower case,/);
  });

  it("counts what matched, not what was kept", async () => {
    const workspace = workspaceWith(numbered("a", 30, "kite\n".repeat(7)));
    const { report, candidateCount } = await discover(workspace, ["kite"], { maxMatches: 5, maxCandidates: 1 });
    expect(candidateCount.total).to.equal(1);
    expect(report.split("\n")).to.include.members([
      "Best 1 of 30 files, partial.",
      "q1 `kite` (literal): 210 lines in 30 files",
      "a/0000.txt (3+ more)",
    ]);
  });

  it("claims no total and no best file for a word that it only sampled", async () => {
    const { report } = await discover(workspaceWith(numbered("a", 30, "kite\n".repeat(50))), ["kite"]);
    expect(report.split("\n")).to.include.members([
      "8 files of an unknown number, partial.",
      "q1 `kite` (literal): too common to count, so sampled in path order",
    ]);
  });
});

describe("soffit find", () => {
  it("prints the report", async () => {
    const { exitCode, stdout } = await soffit(["find", "ownership", "lease"], { cwd });
    expect([exitCode, stdout]).to.eql([0, (await discover(cwd, ["ownership", "lease"])).report]);
  });

  it("turns each flag into its argument", async () => {
    const flags = "--json -e -i --hidden --native-only -r src -r docs -g !*.map -n 3 --max-excerpts 1 --timeout 9";
    const limits = "--max-matches 7 --max-matches-per-file 4 --max-snippet-chars 90";
    const { stdout } = await soffit(["find", "LE.SE", "-C", cwd, ...flags.split(" "), ...limits.split(" ")]);
    const expected = await discover(cwd, [regex("LE.SE", { caseSensitive: false })], {
      roots: ["src", "docs"],
      globs: ["!*.map"],
      includeHidden: true,
      filterMode: "native-only",
      maxCandidates: 3,
      maxExcerptsPerCandidate: 1,
      maxMatches: 7,
      maxMatchesPerFile: 4,
      maxSnippetChars: 90,
    });
    expect(expected.paths).to.eql(["src/a.ts", "docs/.c.md"]);
    expect(JSON.parse(stdout)).to.eql(expected.dto);
  });

  it("exits with 0 on no match, 1 on a failure and 2 on bad usage", async () => {
    const runs = [
      ["--", "-absent"],
      ["x", "--root", ".."],
      ["x", "-n", "many"],
    ];
    const results = await Promise.all(runs.map((args) => soffit(["find", ...args], { cwd })));
    expect(results.map(({ exitCode }) => exitCode)).to.eql([0, 1, 2]);
  });
});

describeWithPi("discovery in Pi", () => {
  it("gives a codemode script the DTO, for a failure too", async () => {
    const script = (query) => `
      const r = await tools.discover_candidate_files({queries:[${JSON.stringify(query)}]});
      text(r.ok ? {paths:r.observation.candidates.map(c=>c.path),coverage:r.observation.coverage} : r.error);`;
    const turns = [literal("ownership"), regex("(")].map((query) => ({
      name: "codemode",
      arguments: { code: script(query) },
    }));
    const { calls } = await runPi({ cwd, turns, tools: ["codemode"] });
    const [found, failed] = calls.map(({ modelText }) => JSON.parse(modelText.slice(modelText.indexOf("{"))));
    expect(found).to.eql({
      paths: ["src/a.ts", "src/b.map"],
      coverage: { ranCellCount: 1, completeCellCount: 1, incompleteCellCount: 0, negativeEvidenceCellCount: 0 },
    });
    expect(failed.code).to.equal("all_failed");
  });

  it("takes filter providers from extensions that load before it and after it", async () => {
    const extension = (providerId: string, glob: string) => {
      const source = `export default (pi) => pi.events.on("@aefree/pi-file-discovery/filters/v1", ({ register }) => register({
        providerId: "${providerId}", packageName: "tests", packageVersion: "1.0.0", contractVersion: 1,
        evaluate: ({ roots }) => ({
          outcome: "applied",
          roots: roots.map((root) => ({ root, filterDecision: "applied", excludeGlobs: ["${glob}"] })),
        }),
      }));`;
      return join(folderWith({ "provider.js": source }), "provider.js");
    };
    const extensions = [extension("before", "!*.map"), EXTENSION, extension("after", "!docs")];
    const turns = [
      { name: TOOL, arguments: { queries: [literal("ownership"), literal("lease")], includeHidden: true } },
    ];
    const { calls } = await runPi({ cwd, turns, extensions });
    const { candidates, provenance } = calls[0].result.structuredContent.observation;
    expect(candidates.map(({ path }) => path)).to.eql(["src/a.ts"]);
    expect(provenance.providers.map(({ providerId }) => providerId)).to.eql(["after", "before"]);
  });
});
