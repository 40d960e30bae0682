import { expect } from "chai";
import { workspaceWith } from "../../../support/workspace.js";
import { rankOnce } from "../ranking/local/support.js";
import { discover, listMatches, literal, regex, withScript } from "./support.js";

describe("each hint of a search, when followed", () => {
  const workspace = workspaceWith({
    ".gitignore": "out/\n",
    ".env": "TOKEN=wren\n",
    ".ci/run": "heron\n",
    "app/[slug]/page.tsx": "kite(\n",
    "out/built.js": "vole\n",
    "src/deep/a.ts": "kite\nkite\nkite\nkites\n",
    "src/sky.py": "class Sky:\n    def fly(height):\n        pass\nSky.fly('high')\n",
    "latin.txt": Buffer.from("Größe\n", "latin1"),
  });
  const withRoot = (root: string) => [["kite"], { roots: [root] }];
  const withGlobs = (...globs: string[]) => [["kite"], { globs }];

  /** What the report says, the call that gets it, and the call that follows it. */
  const hints = [
    ['Try mode: "regex"', [["kite|vole"]], [[regex("kite|vole")]]],
    ["Try `kites` alone", [["Sky::kites"]], [["kites"]]],
    ['Try `kite|vole` with mode: "regex"', [["kite\\|vole"]], [[regex("kite|vole")]]],
    ['Try `ki.*s` with mode: "regex"', [["ki*s"]], [[regex("ki.*s")]]],
    ["try `kite` without the quotes", [["“kite”"]], [["kite"]]],
    ["try `fly('high')` with straight quotes", [["fly(‘high’)"]], [["fly('high')"]]],
    ["Try fewer words", [["where kites fly"]], [["kites"]]],
    ["Try `kite` without the slashes", [[regex("/kite/i")]], [[regex("kite")]]],
    ["Try `kite|vole`", [[regex("kite\\|vole")]], [[regex("kite|vole")]]],
    ['Try mode: "literal"', [[regex("fly('high')")]], [["fly('high')"]]],
    ["Did you mean src/deep?", withRoot("my-project/src/deep"), withRoot("src/deep")],
    ["Did you mean src/deep?", withRoot("src/deeps"), withRoot("src/deep")],
    ["Did you mean src/deep/a.ts?", withRoot("src/deep/a.ts:2-4"), withRoot("src/deep/a.ts")],
    ["It starts from the workspace: src/**", withGlobs(`${workspace}/src/**`), withGlobs("src/**")],
    [`inside the workspace, ${workspace}.`, withRoot("/src"), withRoot(`${workspace}/src`)],
    ["For none, write roots: []", withRoot(""), [["kite"], { roots: [] }]],
    ["For none, write globs: []", withGlobs(""), withGlobs()],
    ['Write roots: ["…"]', [["kite"], { roots: "src" }], withRoot("src")],
    ['Write queries: [{"pattern": "…"}]', [[], { queries: "kite" }], [["kite"]]],
    ['Write queries: [{"pattern": "…"}]', [[], { queries: ["kite"] }], [["kite"]]],
    ['Write queries: [{"pattern": "…"}]', [[], { queries: undefined, pattern: "kite" }], [["kite"]]],
    ["Put a glob in globs", [["kite"], { roots: ["*.ts"] }], withGlobs("*.ts")],
    ["brings back no ignored file", [["vole"], { globs: ["out/*.js"] }], [["vole"], { roots: ["out"] }]],
    ["Try caseSensitive: false", [["KITE"]], [[literal("KITE", { caseSensitive: false })]]],
    ["Try without globs", [["heron"], { globs: ["*.ts"] }], [["heron"]]],
    ["Try includeHidden: true", [["heron"], { includeHidden: false }], [["heron"], { includeHidden: true }]],
    ["only if named in roots", [["vole"]], [["vole"], { roots: ["out"] }]],
    ["to see its lines, give it in roots", [["wren"]], [["wren"], { roots: [".env"] }]],
    ["No such root: deep. Roots start from", [["kite"], { roots: ["deep"] }], [["kite"], { roots: ["src/deep"] }]],
    ["Use forward slashes: src/deep/*.ts", withGlobs("src\\deep\\*.ts"), withGlobs("src/deep/*.ts")],
    ["Give each glob by itself: *.ts *.js", withGlobs("*.ts,*.js"), withGlobs("*.ts", "*.js")],
    ["write app/\\[slug\\]/*.tsx", withGlobs("app/[slug]/*.tsx"), withGlobs("app/\\[slug\\]/*.tsx")],
    ["write *.ts", withGlobs(".ts"), withGlobs("*.ts")],
    ["write **/deep/**", withGlobs("deep/"), withGlobs("**/deep/**")],
    ["It starts from the workspace", withGlobs("deep/*.ts"), withGlobs("src/deep/*.ts")],
    ["The glob !* leaves no file", withGlobs("!*"), withGlobs()],
    ["Only ASCII text is found there", [["Größe"]], [["Gr"]]],
    ["holds a line break", [[regex("kite\\nkite")]], [[regex("kite")]]],
    ["has look-around", [[regex("kite(?=s)")]], [[regex("kites")]]],
    ["has a backreference", [[regex("(.)i\\1")]], [[regex("(.)i(.)")]]],
    ["is too large", [[regex("\\w{1,9999}{99}")]], [[regex("\\w{1,9}")]]],
    ["Put a backslash before it", [[regex("kite(")]], [[regex("kite\\(")]]],
    ['is not valid. Mend it, or use mode: "literal"', [[regex("kite\\y|[z-a]")]], [["kite"]]],
  ];
  const showsLines = ({ candidates = [] }) => candidates.some(({ excerpts }) => excerpts.length > 0);

  for (const [hint, failing, following] of hints) {
    it(`helps: ${hint.replace(workspace, "WORKSPACE")}`, async () => {
      const before = await discover(workspace, ...failing);
      expect(before.report).to.include(hint);
      expect([showsLines(before), showsLines(await discover(workspace, ...following))]).to.eql([false, true]);
    });
  }

  it("helps: list_matches gives every line", async () => {
    expect((await discover(workspace, ["kite"])).report).to.include("5 lines in 2 files. The best lines; list_matches");
    expect((await listMatches(workspace, ["kite"])).dto.matches).to.have.length(5);
  });

  it("helps: a ranking finds a file by its name", async () => {
    expect((await discover(workspace, ["page.tsx"])).report).to.include(
      "Try ask_system1_files to find a file by its name",
    );
    const { rows } = await rankOnce(workspace, "page.tsx", {});
    expect(rows[0].path).to.equal("app/[slug]/page.tsx");
  });

  it("does not quote a heading twice", async () => {
    const { report } = await discover(workspaceWith({ "a.md": "# Kites\n\nKites fly.\n" }), ["kites"]);
    expect(report).to.include("  1 heading 1-3: # Kites\n  3 in Kites 1-3: Kites fly.");
  });

  it("names the one root that a miss is about", async () => {
    expect((await discover(workspace, ["heron"], { roots: ["src"] })).report).to.match(/^No matches in src\./);
  });

  it("names the patterns that add no line to a list", async () => {
    expect((await listMatches(workspace, ["kite", "src/depe"])).dto.notices).to.eql(["No line holds `src/depe`."]);
  });

  it("corrects a pattern that found nothing while another matched", async () => {
    const hint = 'For `heron|vole`, try mode: "regex".';
    expect((await discover(workspace, ["kite", "heron|vole"])).notices).to.eql([hint]);
    expect((await listMatches(workspace, ["kite", "heron|vole"])).dto.notices).to.include(hint);
  });

  it("helps: the member alone, if its qualified name finds only uses", async () => {
    expect((await discover(workspace, ["Sky.fly"])).notices).to.eql(["For the definition, try `fly` alone."]);
    expect((await discover(workspace, ["fly"])).candidates[0].excerpts[0].kind).to.equal("definition");
  });

  it("helps: without wholeWords", async () => {
    expect((await listMatches(workspace, ["kit"], { wholeWords: true })).report).to.include("Try without wholeWords");
    expect((await listMatches(workspace, ["kit"])).dto.totals.lines).to.equal(5);
  });

  it("helps: leave out a file with a ! glob", async () => {
    const found = await discover(workspace, ["Größe"], { globs: ["!latin.txt"] });
    expect([found.outcomes, found.unsearched]).to.eql([["no_matches 0"], []]);
  });

  it("helps: raise the timeout", async () => {
    const slow = withScript('sleep 1.2; exec "$RG" "$@"');
    const cut = await discover(workspace, ["kite"], { timeoutSecondsPerSearch: 1 }, slow);
    expect(cut.report).to.include("raise timeoutSecondsPerSearch");
    expect((await discover(workspace, ["kite"], { timeoutSecondsPerSearch: 60 }, slow)).paths).to.have.length(2);
  });
});
