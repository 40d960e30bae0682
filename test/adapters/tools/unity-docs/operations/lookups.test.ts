import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { docsReadiness } from "#adapters/tools/unity-docs/readiness.js";
import { soffit } from "../../../../support/cli.js";
import { writeFiles } from "../../../../support/workspace.js";
import { unityPage } from "../../../../support/tour.js";
import { coreFiles, newUser, sharedDatabases, statuses } from "./fixtures.js";

/** Has the core docs and the docset `tool`, and outside the default profile `twin`, `absent`, `cut` and `odd`. */
async function reader(validationQueries?: object[]) {
  const { core, tool } = await sharedDatabases();
  const whole = readFileSync(tool);
  const user = newUser({ "cut.sqlite": whole.subarray(0, whole.length / 2) });
  const entry = (dbPath: string, more = {}) => ({ kind: "package", dbPath, ...more });
  user.setConfig({
    databases: { "6000.4.2f1": { dbPath: core, sourcePath: user.cwd } },
    activeVersion: "6000.4.2f1",
    docsets: {
      tool: entry(tool, { validationQueries, sourceUrl: "https://docs.example.test/llms.txt" }),
      twin: entry(tool),
      absent: entry(join(user.cwd, "absent.sqlite")),
      cut: entry(join(user.cwd, "cut.sqlite")),
      odd: entry(tool, { kind: "notes" }),
    },
    profiles: { default: ["tool"] },
  });
  return user;
}

describe("search and symbol", () => {
  it("merge docsets into rows that show takes back", async () => {
    const { ok } = await reader();
    const found = await ok("search", { query: "lantern", limit: 4 });
    expect(found).to.include({ completeness: "complete", observedRows: 4, queryLimited: true });
    expect(found.report).to.include("tool:Package/index");
    for (const { pageId, docsetId } of found.rows) {
      expect((await ok("show", { page: pageId, docset: docsetId })).page).to.include({ pageId, docsetId });
    }
    expect((await ok("symbol", { name: "lantern.ignite" })).report).to.include("public void Ignite(float heat)");
  });

  it("leave room for a small docset's best row among a large one's many fair ones", async () => {
    const fair = Array.from({ length: 12 }, (_, n) => [`large/${n}.md`, `# Note ${n}\nA rope, a rope, number ${n}.`]);
    const { ok } = newUser({ ...Object.fromEntries(fair), "small/knots.md": "# Knots\nTie a rope well." });
    await Promise.all(["large", "small"].map((sourcePath) => ok("build_docset", { sourcePath })));
    const ids = (await ok("search", { query: "rope" })).rows.map(({ docsetId }) => docsetId);
    expect(ids.indexOf("small")).to.be.within(1, 7);
  });

  it("succeed with no rows when nothing matches, and mark near names", async () => {
    const { ok } = await reader();
    expect(await ok("search", { query: "zeppelin" })).to.deep.include({ rows: [], completeness: "complete" });
    const near = await ok("symbol", { name: "Lantern.Ignit" });
    expect(near.rows[0]).to.include({ pageId: "ScriptReference/Lantern.Ignite", exact: false });
    expect(near.report).to.include("not exact");
  });

  it("answer in part when a database is missing or cut in half, and fail when all are", async () => {
    const { ok, fails } = await reader();
    const partial = await ok("search", { query: "lantern", docsets: ["absent", "cut", "tool"] });
    expect(statuses(partial)).to.eql(["absent missing", "cut failed", "tool queried"]);
    expect(partial).to.include({ completeness: "partial", observedRows: 1 });
    expect(partial.report).to.match(/Could not search cut: .*Rebuild/);
    const none = await fails("source_unavailable", "symbol", { name: "Lantern", docsets: ["absent", "cut"] });
    expect(statuses(none)).to.eql(["absent missing", "cut failed"]);
    expect((await newUser().fails("source_unavailable", "search", { query: "x" })).report).to.include("docs build");
  });

  it("exclude a source only on the evidence of its kind", async () => {
    const { ok, fails } = await reader();
    const manual = { query: "lantern", corpus: "Manual" };
    const { tool } = await sharedDatabases();
    expect(statuses(await ok("search", manual))).to.eql(["unity-6000.4.2f1 queried", "tool excluded"]);
    for (const selectors of [{ docsets: ["tool", "absent"] }, { db: tool }]) {
      expect(await ok("search", { ...manual, ...selectors })).to.deep.include({ completeness: "excluded", rows: [] });
    }
    expect(statuses(await ok("search", { ...manual, docset: "odd" }))).to.eql(["odd queried"]);
    await fails("source_unavailable", "search", { ...manual, db: "absent.sqlite" });
  });

  it("find a page that another process has just built", async () => {
    const user = newUser(coreFiles("docs/"));
    copyFileSync((await sharedDatabases()).core, join(user.cwd, "docs.sqlite"));
    const query = { query: "candle", db: "docs.sqlite" };
    expect((await user.ok("search", query)).rows).to.eql([]);
    writeFiles(user.cwd, { "docs/Manual/Candles.html": unityPage("Candles", "<p>A candle is smaller.</p>") });
    await soffit(["docs", "build", "--source", "docs", "--db", "docs.sqlite", "--force"], user);
    expect((await user.ok("search", query)).rows[0].pageId).to.equal("Manual/Candles");
  });

  it("give 200 calls at once the answer of one", async () => {
    const { ok } = await reader();
    const answers = await Promise.all(Array.from({ length: 200 }, () => ok("search", { query: "lantern" })));
    expect(answers[0].rows).to.have.length.above(1);
    for (const answer of answers) expect(answer).to.eql(answers[0]);
  });
});

describe("show", () => {
  const headings = ({ sections }) => sections.map(({ headingPath }) => headingPath);

  it("filters by heading, and says when the filter matched nothing", async () => {
    const { ok } = await reader();
    const filtered = await ok("show", { page: "hanging LANTERNS", sections: ["OIL"] });
    expect(filtered).to.include({ headingSelection: "filtered", selectedSections: 1, truncated: false });
    expect(filtered.sections).to.eql([{ headingPath: "Oil", text: "Refill weekly.", tokenEstimate: 4 }]);
    const fallback = await ok("show", { page: "Lanterns.html", sections: ["glass"] });
    expect(fallback.headingSelection).to.equal("fallback_all");
    expect(headings(fallback)).to.eql(["Overview", "Wicks", "Oil"]);
    expect(fallback.report).to.include("No heading matches");
  });

  it("cuts at maxChars, and names the sections that are left", async () => {
    const cut = await (await reader()).ok("show", { page: "Manual/Lanterns", maxChars: 500 });
    expect(cut).to.deep.include({ truncated: true, selectedSections: 3, omissions: { rows: 1, fields: 0 } });
    expect(cut.sections.map(({ text }) => text).join("")).to.match(/^[^]{480,499}…$/);
    expect(cut.report).to.match(/Later sections: Oil\]$/m);
  });

  it("declares every overload before the cut", async () => {
    const overload = (type: string) =>
      `<div class="signature-CS">public void Fill(${type} oil);</div><h3>Description</h3>${"Pour. ".repeat(100)}`;
    const page = unityPage("Lantern.Fill", overload("int") + overload("float"));
    const { ok } = newUser(coreFiles("", { "ScriptReference/Lantern.Fill.html": page }));
    await ok("build_database", { sourcePath: "." });
    for (const maxChars of [500, 6000]) {
      const { report } = await ok("show", { page: "Lantern.Fill", maxChars });
      expect(report.match(/Fill\(\w+/g)).to.eql(["Fill(int", "Fill(float"]);
    }
  });

  it("counts the sections that are over the ceiling", async () => {
    const steps = Array.from({ length: 200 }, (_, step) => `## Step ${step}\nDo it.`);
    const { ok } = newUser({ "long.md": steps.join("\n") });
    await ok("build_docset", { sourcePath: "." });
    const shown = await ok("show", { page: "long" });
    expect(shown).to.deep.include({ truncated: true, selectedSections: 200, omissions: { rows: 72, fields: 0 } });
    expect(shown.report).to.match(/Step 167; 32 more\]$/m);
  });

  it("refuses a page that no docset has, or several have, unless it is qualified", async () => {
    const { ok, fails } = await reader();
    const missing = await fails("page_not_found", "show", { page: "Manual/NoSuchPage", docsets: ["tool", "cut"] });
    expect(missing.error.message).to.include("Could not search cut");
    const docsets = ["tool", "twin"];
    expect((await fails("ambiguous_page", "show", { page: "index", docsets })).report).to.include("twin:Package/index");
    expect((await ok("show", { page: "twin:Package/index", docsets })).page.docsetId).to.equal("twin");
    expect((await ok("show", { page: "twin:index" })).page.docsetId).to.equal("twin");
  });
});

describe("info", () => {
  it("gives each docset's state and no path", async () => {
    const user = await reader();
    const info = await user.ok("info", { discover: true });
    const byId = Object.fromEntries(info.docsets.map((docset) => [docset.docsetId, docset]));
    expect(info.metadata).to.include({ pageCount: "3", version: "6000.4.2f1", docsetKind: "unity" });
    expect(byId["unity-6000.4.2f1"]).to.include({ selected: true, sourceExists: true, sourceRemote: false });
    expect(byId.tool).to.include({ usable: true, sourceRemote: true, sourceExists: null });
    expect(byId.absent).to.include({ dbExists: false, selected: false });
    expect(byId.cut).to.include({ dbExists: true, usable: false });
    expect(JSON.stringify(info)).not.to.match(/[\\/]soffit-|https:/);
  });

  it("agrees with the readiness that the doctor reports", async () => {
    const [ready, fresh] = [await reader(), newUser()];
    expect(await docsReadiness(ready.client.session)).to.eql({ ready: true, detail: "unity-6000.4.2f1, tool" });
    expect(await fresh.ok("info")).to.deep.include({ dbExists: false, docsets: [] });
    expect(await docsReadiness(fresh.client.session)).to.include({ ready: false });
  });
});

describe("validate", () => {
  it("derives checks from a docset's own titles and symbols", async () => {
    const { docsets, failed } = await (await reader()).ok("validate");
    expect(failed).to.equal(0);
    expect(docsets[0].checks.map(({ kind }) => kind)).to.include.members(["search", "symbol"]);
  });

  it("reports failed checks and damage as findings, and fails only if it can inspect nothing", async () => {
    const { ok, fails } = await reader([
      { kind: "search", query: "polishes", expect: ["TOOL POLISHES"] },
      { kind: "search", query: "polishes", expect: ["sandpaper"] },
      { kind: "symbol", query: "Nothing" },
    ]);
    const findings = await ok("validate", { docsets: ["tool", "cut"] });
    expect(findings).to.include({ passed: 1, failed: 3, total: 4 });
    expect(findings.docsets[1]).to.include({ intact: false, passed: false });
    expect(findings.report).to.include("lack sandpaper");
    await fails("source_unavailable", "validate", { docset: "absent" });
  });
});
