import { join } from "node:path";
import { expect } from "chai";
import { recordCore } from "#adapters/tools/unity-docs/config/update.js";
import { editorFolders } from "#adapters/tools/unity-docs/project/editors.js";
import { matchVersion, versionInPath } from "#adapters/tools/unity-docs/project/versions.js";
import { asSaved, newUser, projectFiles, sharedDatabases, statuses } from "./fixtures.js";

async function configuredUser(files = {}, changes = {}) {
  const { core, tool } = await sharedDatabases();
  const user = newUser(files);
  user.setConfig({
    databases: { "6000.4.2f1": { dbPath: core }, "2022.3": { dbPath: core } },
    activeVersion: "6000.4.2f1",
    docsets: {
      low: { kind: "package", dbPath: tool, priority: 1 },
      high: { kind: "package", dbPath: tool, priority: 70 },
      off: { kind: "package", dbPath: tool, enabled: false },
    },
    profiles: { lean: ["low"], none: [], stale: ["gone"], mixed: ["off", "low"] },
    ...changes,
  });
  const searched = async (args = {}) =>
    (await user.ok("search", { query: "lantern", ...args })).coverage.map(({ docsetId }) => docsetId);
  return { ...user, searched };
}

describe("selecting docsets", () => {
  it("follows the precedence: database, version, docsets, profile, all enabled", async () => {
    const { searched } = await configuredUser();
    const { tool } = await sharedDatabases();
    const named = { docset: "HIGH", docsets: ["low", "high"], profile: "undefined" };
    expect(await searched({ db: tool, version: "2022.3", ...named })).to.eql(["com.example.tool"]);
    expect(await searched({ dbDir: join(tool, "..") })).to.eql(["com.example.tool"]);
    expect(await searched({ version: "2022.3", ...named })).to.eql(["unity-2022.3"]);
    expect(await searched(named)).to.eql(["high", "low"]);
    expect(await searched({ profile: "lean" })).to.eql(["unity-6000.4.2f1", "low"]);
    for (const args of [
      {},
      { projectPath: "." },
      { profile: "none" },
      { db: "", docset: "", profile: "", docsets: [] },
    ]) {
      expect(await searched(args)).to.eql(["unity-6000.4.2f1", "high", "low"]);
    }
  });

  it("gives each wrong selection its own code, and the choices", async () => {
    const { fails } = await configuredUser();
    const many = Array.from({ length: 129 }, (_, index) => `docset-${index}`);
    const mistakes = [
      ["unknown_profile", { profile: "nope" }, "lean"],
      ["unknown_profile", { profile: "constructor" }, "lean"],
      ["unknown_docset", { docset: "nope" }, "high"],
      ["unknown_docset", { profile: "stale" }, '"stale"'],
      ["docset_disabled", { docset: "off" }, "enabled"],
      ["docset_disabled", { profile: "mixed" }, "enabled"],
      ["unknown_version", { version: "5.4" }, "2022.3"],
      ["invalid_identity", { docset: "!!" }, "letter"],
      ["invalid_project", { projectPath: "Gmae" }, "does not exist"],
      ["selection_limit", { docsets: many }, "128"],
    ] as const;
    for (const [code, args, hint] of mistakes) {
      expect((await fails(code, "search", { query: "lantern", ...args })).error.message).to.include(hint);
    }
  });

  it("passes over a disabled docset in the active profile, and fails if that profile is undefined", async () => {
    expect(await (await configuredUser({}, { activeProfile: "mixed" })).searched()).to.eql(["unity-6000.4.2f1", "low"]);
    await (await configuredUser({}, { activeProfile: "gone" })).fails("unknown_profile", "search", { query: "x" });
  });

  it("takes the version of the project around the working directory or projectPath", async () => {
    const user = await configuredUser({ ...projectFiles("2022.3.9f1"), ...projectFiles("6000.4.7f1", "-Ça va/") });
    expect(await user.searched({ profile: "lean" })).to.eql(["unity-2022.3", "low"]);
    for (const projectPath of ["-Ça va/Assets/Player.cs", "@-Ça va"]) {
      const { rows, report } = await user.ok("symbol", { name: "Lantern", projectPath });
      expect(rows[0]).to.include({
        version: "6000.4.2f1",
        requestedVersion: "6000.4.7f1",
        versionMatch: "nearest-patch",
      });
      expect(report).to.include("6000.4.7f1");
    }
  });

  it("never answers a project from another minor line, and info says so", async () => {
    const user = await configuredUser(projectFiles("6000.5.0f1"));
    await user.fails("project_version_unavailable", "search", { query: "lantern" });
    expect(await user.searched({ docset: "low" })).to.eql(["low"]);
    const info = await user.ok("info");
    expect(info).to.include({ dbExists: false, projectVersion: "6000.5.0f1" });
    expect(info.report).to.include("not built");
  });

  it("reads ProjectVersion.txt as people save it, and names one without a version", async () => {
    const text = "m_EditorVersionWithRevision: 1.0.0f1 (abc)\nm_EditorVersion: 2022.3.1f1c1 \n";
    for (const [form, bytes] of Object.entries(asSaved(text))) {
      const user = await configuredUser({ "ProjectSettings/ProjectVersion.txt": bytes });
      expect((await user.ok("info")).projectVersion, form).to.equal("2022.3.1f1c1");
    }
    const user = await configuredUser({ "ProjectSettings/ProjectVersion.txt": "m_EditorVersion:\n6000.4" });
    await user.fails("invalid_project", "search", { query: "lantern" });
  });

  it("reads a configuration that names its one database at top level, and keeps it beside a second", async () => {
    const { core: dbPath, tool } = await sharedDatabases();
    const user = newUser();
    const searched = async (args = {}) => statuses(await user.ok("search", { query: "lantern", ...args }));
    user.setConfig({ dbPath, sourcePath: null, docsets: { tool: { dbPath: tool } }, profiles: { default: ["tool"] } });
    expect(await searched()).to.eql(["unity-unknown queried", "tool queried"]);
    user.setConfig({ dbPath, activeVersion: "6000.4" });
    await recordCore(user.client.session, "2022.3", "docs", "other.sqlite");
    expect(await searched({ version: "6000.4" })).to.eql(["unity-6000.4 queried"]);
  });
});

describe("Unity versions", () => {
  it("prefers the exact one, then the line, then the closest lower patch, then the closest higher", () => {
    const available = ["6000.4.5f1", "6000.4.x", "6000.4", "6000.4.5b2", "6000.4.2f1", "6000.4.9f1", "6000.4.10f1"];
    const matches = available.map((_, dropped) => matchVersion("6000.4.5f1", [...available.slice(dropped), "6000.40"]));
    expect(matches.map(({ version }) => version)).to.eql(available);
    expect(matches.slice(0, 4).map(({ match }) => match)).to.eql([
      "exact",
      "minor-line",
      "minor-line",
      "nearest-patch",
    ]);
    expect(matchVersion("6000.4.5f1", ["6000.40", "6000.3.5f1", "unknown"])).to.equal(undefined);
  });

  it("are found in paths of either system", () => {
    expect(versionInPath("C:\\Unity 2.0\\Hub\\Editor\\2022.3.4f1\\Editor\\Data")).to.equal("2022.3.4f1");
    expect(versionInPath("/mnt/1.0/5.4/Documentation/en")).to.equal("5.4");
    expect(versionInPath("/docs/en")).to.equal(undefined);
  });

  it("are installed where Unity Hub puts them on each system", () => {
    const session = { env: { ProgramFiles: "D:\\Programme" }, home: "/Users/zoë" };
    expect(editorFolders(session, "win32")).to.eql(["D:\\Programme\\Unity\\Hub\\Editor"]);
    expect(editorFolders(session, "darwin")).to.eql([
      "/Applications/Unity/Hub/Editor",
      "/Users/zoë/Applications/Unity/Hub/Editor",
    ]);
    expect(editorFolders(session, "linux")[0]).to.equal("/Users/zoë/Unity/Hub/Editor");
  });
});
