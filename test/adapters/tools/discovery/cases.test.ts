import { chmodSync, copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { execa } from "execa";
import { ceilings } from "#generated/workspace/ceilings.js";
import { folderWith, PROJECT_ROOT, workspaceWith } from "../../../support/workspace.js";
import { discover, env, literal, RG, regex } from "./support.js";

describe("discovery, where other ripgrep wrappers have failed", () => {
  it("keeps a line that is not UTF-8, alone or beside other queries", async () => {
    const workspace = workspaceWith({ "menu.txt": Buffer.from("caf\xe9 tariff\n", "latin1"), "ok.txt": "tariff\n" });
    for (const queries of [["tariff"], ["tariff", "absent"], [regex("tarif+"), "absent"]]) {
      const found = await discover(workspace, queries);
      expect([found.outcomes[0], found.completeness]).to.eql(["matched 2", "complete"]);
      expect(found.candidates[0].excerpts[0]).to.include({ path: "menu.txt", column: 6, text: "caf\ufffd tariff" });
    }
  });

  it("ignores the user's ripgrep configuration", async () => {
    const workspace = workspaceWith({ "a.ts": "lantern\n", "b.md": "lantern\n", ".rc": "--glob=!*.md\n" });
    const configured = { env: { ...env, RIPGREP_CONFIG_PATH: join(workspace, ".rc") } };
    const found = await discover(workspace, ["lantern"], {}, configured);
    expect([found.paths, found.completeness]).to.eql([["a.ts", "b.md"], "complete"]);
  });

  describe("with an unreadable folder", () => {
    let workspace: string;
    const program = join(folderWith(), "rg");
    before(() => {
      workspace = workspaceWith({ "open/a.txt": "badger\n", "shut/b.txt": "badger\nvole\n" });
      copyFileSync(RG, program);
      for (const path of [workspace, join(program, ".."), env.HOME]) chmodSync(path, 0o755);
      chmodSync(join(workspace, "shut"), 0);
    });
    after(() => chmodSync(join(workspace, "shut"), 0o755));

    async function search(roots?: string[]) {
      const input = JSON.stringify({ queries: [literal("badger"), literal("vole")], roots });
      const script = join(PROJECT_ROOT, "test/adapters/tools/discovery/unprivileged.mjs");
      const options = { env: { ...env, PI_FILE_DISCOVERY_RG_PATH: program }, extendEnv: false };
      const dto = JSON.parse((await execa(process.execPath, [script, workspace, input], options)).stdout);
      expect([dto.ok, dto.observation.completeness]).to.eql([true, "partial"]);
      expect(dto.observation.candidates.map(({ path }) => path)).to.eql(["open/a.txt"]);
      expect(dto.observation.unsearched).to.eql([{ path: "shut", cause: "unreadable" }]);
      return dto.observation.cells.map(({ status, cause, matchCount }) => `${cause ?? status} ${matchCount}`);
    }

    it("keeps the matches and claims no absence", async () => {
      expect(await search()).to.eql(["unreadable 1", "unreadable 0"]);
    });

    it("leaves a sibling root complete", async () => {
      expect(await search(["open", "shut"])).to.eql(["matched 1", "unreadable 0", "no_matches 0", "unreadable 0"]);
    });
  });

  it("shows the match in a minified file", async () => {
    const minified = `${"x".repeat(1_500_000)} quokka ${"y".repeat(500_000)}\n`;
    const workspace = workspaceWith({ "app.min.js": minified, "src.js": "quokka()\n" });
    for (const queries of [["quokka"], [regex("quok+a"), "absent"]]) {
      const found = await discover(workspace, queries);
      const [excerpt] = found.candidates[1].excerpts;
      expect([found.paths, found.completeness]).to.eql([["src.js", "app.min.js"], "complete"]);
      expect(excerpt).to.include({ line: 1, column: 1_500_002, textTruncated: true });
      expect(excerpt.text).to.match(/^…x+ quokka y+…$/);
      expect(excerpt.text).to.have.length(240);
    }
  });

  it("charges a line past the ceiling to its own cell alone", async () => {
    const huge = `quokka ${"x".repeat(ceilings.pendingLine)}\n`;
    const workspace = workspaceWith({ "a/huge.js": huge, "a/src.js": "quokka\n", "b/src.js": "quokka\n" });
    const found = await discover(workspace, ["quokka", "absent"], { roots: ["a", "b"] });
    expect(found.outcomes).to.eql(["error 1", "matched 1", "no_matches 0", "no_matches 0"]);
    expect([found.paths, found.cells[0].cause]).to.eql([["a/src.js", "b/src.js"], "long_line"]);
    expect(found.report).to.include("Not searched (a matching line is too long): a/huge.js.");
  });

  it("never cuts through an emoji, at either end", async () => {
    const faces = "😀".repeat(200);
    const found = await discover(
      workspaceWith({
        "a.txt": `otter ${"a".repeat(232)}${faces}\n`,
        "b.txt": `otter ${"a".repeat(233)}${faces}\n`,
        "c.txt": `${faces}otter${faces}\n`,
        "d.txt": `${faces} otter${faces}\n`,
      }),
      ["otter"],
    );
    expect(found.paths).to.have.length(4);
    for (const { text, textTruncated } of found.candidates.flatMap(({ excerpts }) => excerpts)) {
      expect([text.length <= 240, textTruncated, text.isWellFormed()]).to.eql([true, true, true]);
      expect(text).to.include("otter").and.not.include("\ufffd");
    }
  });

  it("matches $ in CRLF files, also beside a pattern that spells out \\r", async () => {
    const workspace = workspaceWith({ "win.cs": "int total;\r\nint other;\r\n", "nix.cs": "int total;\n" });
    const patterns = ["total;$", "other;$", "total;\\r$", "total;\\x0D?$", "\\s$", "[^;]$", "total;\\z"];
    const found = await discover(
      workspace,
      patterns.map((pattern) => regex(pattern)),
    );
    expect(found.outcomes).to.eql([
      "matched 2",
      "matched 1",
      "matched 1",
      "matched 2",
      "no_matches 0",
      "no_matches 0",
      "matched 2",
    ]);
    expect(found.candidates[0].excerpts.map(({ text }) => text)).to.eql(["int total;", "int other;"]);
  });

  it("lets globs narrow the search but never undo the ignore rules", async () => {
    const names = ["main.ts", "gen.ts", "out/x.ts", ".h.ts", "n.md", ".git/note"];
    const files = Object.fromEntries(names.map((name) => [name, "heron\n"]));
    const workspace = workspaceWith({ ".gitignore": "gen.ts\nout/\n", ...files });
    const paths = async (args) => (await discover(workspace, ["heron"], args)).paths.sort();
    expect(await paths({ globs: ["*.ts"] })).to.eql([".h.ts", "main.ts"]);
    expect(await paths({ globs: ["./*.ts"], includeHidden: false })).to.eql(["main.ts"]);
    expect(await paths({ globs: ["**"], includeHidden: false })).to.eql(["main.ts", "n.md"]);
    expect(await paths({ globs: ["**"] })).to.eql([".h.ts", "main.ts", "n.md"]);
  });
});
