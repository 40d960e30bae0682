import { join } from "node:path";
import { expect } from "chai";
import { ceilings } from "#generated/discovery/ceilings.js";
import { folderWith, workspaceWith } from "../../../support/workspace.js";
import { discover } from "./support.js";

const hits = (...names: string[]) => Object.fromEntries(names.map((name) => [name, "kite\n"]));

describe("the Unity filter", () => {
  const project = (at: string) => ({
    [`${at}/ProjectSettings/ProjectVersion.txt`]: "",
    ...hits(`${at}/Assets/Library/a.cs`, `${at}/Library/Cache/b.cs`, `${at}/Temp/c.cs`),
  });

  for (const [at, roots] of [
    ["."],
    ["game", ["game"]],
    ["game"],
    ["deep/er/my [game]"],
    ["a/b/game", ["a", "other"]],
  ]) {
    it(`leaves out the generated folders of a project at ${at}, searching ${roots ?? "everything"}`, async () => {
      const found = await discover(workspaceWith({ ...project(at), ...hits("other/Library/d.cs") }), ["kite"], {
        roots,
      });
      const others = roots?.includes("other") === false ? [] : ["other/Library/d.cs"];
      expect(found.paths).to.have.members([join(at, "Assets/Library/a.cs"), ...others]);
      expect(found.roots[0]).to.deep.include({
        filterDecision: "applied",
        decisionCodes: ["unity_broad_generated_directories_applied"],
      });
      expect(found.report).to.include("Name one as a root");
    });
  }

  it("searches a root inside a generated folder", async () => {
    const found = await discover(workspaceWith(project("game")), ["kite"], { roots: ["game", "game/Library/Cache"] });
    expect(found.paths).to.eql(["game/Assets/Library/a.cs", "game/Library/Cache/b.cs"]);
    expect(found.roots[1]).to.deep.include({
      filterBypassed: true,
      decisionCodes: ["unity_exact_generated_root_bypassed"],
    });
    expect(found.filters.explicitRootOverride).to.equal(true);
  });

  it("is off with native-only, which keeps the ignore files", async () => {
    const workspace = workspaceWith({ ...project("."), ".gitignore": "Temp/\n" });
    const found = await discover(workspace, ["kite"], { filterMode: "native-only" });
    expect(found.paths).to.eql(["Assets/Library/a.cs", "Library/Cache/b.cs"]);
  });
});

describe("filter providers", () => {
  const identity = { providerId: "test", packageName: "tests", packageVersion: "1.0.0", contractVersion: 1 };
  const provider = (evaluate, extra = {}) => ({ ...identity, evaluate, ...extra });
  const applying =
    (filter) =>
    ({ roots }) => ({
      outcome: "applied",
      roots: [{ root: roots[0], filterDecision: "applied", ...filter }],
    });
  const workspace = workspaceWith({
    ...hits("a/gen/x.ts", "a/src/gen/x.ts", "a/src/x.map", "b/gen/x.ts", "b/x.map"),
    "ignore.conf": "/a/gen\n",
    "a/ignore.conf": "/src/gen\n",
    "a/huge.conf": "#".repeat(ceilings.ignoreFile + 1),
  });
  const search = (filterProviders, args = {}) =>
    discover(workspace, ["kite"], { roots: ["a", "b"], ...args }, { filterProviders });

  it("notes that there is none", async () => {
    const { provenance } = await search([]);
    expect(provenance.providers).to.eql([]);
    expect(provenance.fallbacks[0]).to.include({ code: "missing_registration", action: "not_needed" });
  });

  it("applies globs from their own root, and to it alone", async () => {
    const found = await search([
      provider(applying({ excludeGlobs: ["!gen/**", "!*.map"], disclosures: ["No maps."] })),
    ]);
    expect(found.paths).to.eql(["a/src/gen/x.ts", "b/gen/x.ts", "b/x.map"]);
    expect(found.cells.map(({ filterDecision }) => filterDecision)).to.eql(["applied", "skipped"]);
    expect(found.provenance.providers).to.eql([{ ...identity, decision: "applied", outcome: "applied" }]);
    expect(found.report).to.include("No maps.");
  });

  it("reads ignore files from their boundary", async () => {
    const own = await search([provider(applying({ ignoreFiles: ["ignore.conf"] }))], { globs: ["!b/gen", "!*.map"] });
    expect([own.paths, own.cells[0].appliedIgnoreFileCount]).to.eql([["a/gen/x.ts"], 1]);
    const above = await search([provider(applying({ ignoreFiles: ["ignore.conf"], filterBoundary: workspace }))]);
    expect(above.paths).to.have.members(["a/src/gen/x.ts", "a/src/x.map", "b/gen/x.ts", "b/x.map"]);
  });

  it("applies two that differ on a root's boundary", async () => {
    const { paths } = await search([
      provider(applying({ ignoreFiles: ["ignore.conf"], filterBoundary: workspace }), { providerId: "z" }),
      provider(applying({ ignoreFiles: ["ignore.conf"] })),
    ]);
    expect(paths).to.have.members(["a/src/x.map", "b/gen/x.ts", "b/x.map"]);
  });

  const failures = [
    ["throws", () => Promise.reject(new Error("private"))],
    ["returns nothing", () => undefined],
    ["widens the search", applying({ excludeGlobs: ["**"] })],
    ["gives an invalid glob", applying({ excludeGlobs: ["![a"] })],
    ["names another root", applying({ root: folderWith() })],
    ["names an ignore file outside its boundary", applying({ ignoreFiles: ["../ignore.conf"] })],
    ["names an ignore file that is too large", applying({ ignoreFiles: ["huge.conf"] })],
    ["is unavailable", () => ({ outcome: "unavailable", code: "no_server", retryable: true }), "no_server"],
    ["never answers", () => new Promise(() => {}), "filter_timeout"],
  ];
  for (const [what, evaluate, code = "filter_malformed_or_threw"] of failures) {
    it(`searches unfiltered, and says so, when one ${what}`, async () => {
      const found = await search([provider(evaluate)], { timeoutSecondsPerSearch: code === "filter_timeout" ? 1 : 30 });
      expect([found.outcomes, found.filters.filteringDegraded]).to.eql([["matched 3", "matched 2"], true]);
      expect(found.provenance.providers[0]).to.include({ decision: "degraded", code });
      expect(found.report).to.include(`Filtering degraded (${code})`).and.not.include("private");
    });
  }

  it("leaves out a duplicate or incompatible registration", async () => {
    const good = provider(applying({ excludeGlobs: ["!*.ts"] }));
    for (const [other, outcome] of [
      [good, "duplicate"],
      [{ ...good, contractVersion: 2 }, "incompatible"],
      [null, "incompatible"],
    ]) {
      const found = await search([good, other]);
      expect([found.outcomes[0], found.filters.registrationDegradation.outcome]).to.eql(["matched 1", outcome]);
    }
  });

  it("asks none with native-only", async () => {
    const found = await search([provider(() => expect.fail())], { filterMode: "native-only" });
    expect(found.provenance.providers[0]).to.include({ outcome: "skipped", code: "native_only" });
    expect(found.filters.filteringDegraded).to.equal(false);
  });
});
