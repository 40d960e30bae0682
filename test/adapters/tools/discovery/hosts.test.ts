import { join } from "node:path";
import { expect } from "chai";
import { soffit } from "../../../support/cli.js";
import { describeWithPi, EXTENSION, runPi } from "../../../support/pi.js";
import { folderWith, workspaceWith } from "../../../support/workspace.js";
import { discover, literal, regex, TOOL } from "./support.js";

const cwd = workspaceWith({
  "src/a.ts": "  ownership();\nlease\nlease\n",
  "src/b.map": "ownership \u001b[2J\n",
  "docs/.c.md": "Lease\n",
});

describe("soffit find", () => {
  it("prints the report", async () => {
    const { exitCode, stdout } = await soffit(["find", "ownership", "absent"], { cwd });
    expect([exitCode, stdout]).to.eql([0, (await discover(cwd, ["ownership", "absent"])).report]);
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

  it("takes a later word that names a file or folder for a place to search", async () => {
    const queriesAndRoots = async (...words: string[]) => {
      const { queries, roots } = JSON.parse((await soffit(["find", "--json", ...words], { cwd })).stdout).observation;
      return [queries.map(({ pattern }) => pattern), roots.map(({ displayPath }) => displayPath)];
    };
    expect(await queriesAndRoots("docs", "lease", "src/a.ts")).to.eql([["docs", "lease"], ["src/a.ts"]]);
    expect(await queriesAndRoots("-p", "src", "docs")).to.eql([["src"], ["docs"]]);
  });

  it("lists every line with grep's flags", async () => {
    const printed = async (...flags: string[]) => (await soffit(["find", ...flags], { cwd })).stdout.split("\n");
    expect(await soffit(["find", "-l", "absent"], { cwd }))
      .to.include({ stdout: "" })
      .and.property("stderr")
      .match(/^No matches\./);
    expect(await printed("-l", "-i", "LEASE")).to.eql(["docs/.c.md", "src/a.ts"]);
    expect(await printed("-c", "lease", "src")).to.eql(["2 lines in 1 file.", "src/a.ts (2)"]);
    expect(await printed("-w", "-F", "owner")).to.include("No matches.");
    expect(await printed("-C", "1", "-E", "own.*\\(")).to.eql([
      "1 line in 1 file.",
      "src/a.ts",
      "1:   ownership();",
      "2- lease",
    ]);
  });

  it("refuses flags that would be dropped or could mean two things", async () => {
    const numbered = workspaceWith({ "3/a.txt": "" });
    for (const flags of ["-C 3", "-w -n 2", "-C 2 --max-excerpts 1", "-A 2"]) {
      const { exitCode, stderr } = await soffit(["find", "x", ...flags.split(" ")], { cwd: numbered });
      expect([exitCode, stderr.includes(flags.slice(0, 2))], flags).to.eql([2, true]);
    }
  });

  it("names flags in its hints and errors", async () => {
    expect((await soffit(["find", "Lease|Own"], { cwd })).stdout).to.include("Try --regex, or --ignore-case.");
    expect((await soffit(["find", "x", "-n", "99"], { cwd })).stderr).to.include("--max-candidates");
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
