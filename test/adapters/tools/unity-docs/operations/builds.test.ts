import { existsSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { folderWith, writeFiles } from "../../../../support/workspace.js";
import { coreFiles, newUser, packageFiles, projectFiles, stages } from "./fixtures.js";

const ALL_STAGES =
  "source+ source- ingestion+ database+ ingestion- database- publication+ publication- configuration+ configuration-";

describe("building Unity's docs", () => {
  it("gives a receipt with every stage, and records the version of the path as the active one", async () => {
    const user = newUser(coreFiles("@Éditeur/2022.3.4f1/-en docs/"));
    const sourcePath = "@Éditeur/2022.3.4f1/-en docs";
    const built = await user.ok("build_database", { sourcePath, dbDir: "~/my docs", limit: 2 });
    const dbPath = join(user.home, "my docs", "unity_docs.sqlite");
    expect(built).to.include({ version: "2022.3.4f1", dbPath, pages: 2, requestedLimit: 2, sourceMode: "local_unity" });
    expect(stages(built)).to.equal(ALL_STAGES);
    expect(user.config()).to.eql({
      schemaVersion: 1,
      databases: { "2022.3.4f1": { sourcePath: join(user.cwd, sourcePath), dbPath } },
      activeVersion: "2022.3.4f1",
    });
    const again = await user.fails("database_exists", "build_database");
    expect(again.error.message).to.include(dbPath).and.include("force");
  });

  it("finds the installed editor that matches the project, or says where it looked", async () => {
    const LOCALAPPDATA = folderWith();
    const user = newUser(projectFiles("2022.3.9f1"), { env: { LOCALAPPDATA } });
    const install = (version) =>
      writeFiles(user.home, coreFiles(`Unity/Hub/Editor/${version}/Editor/Data/Documentation/en/`));
    install("6000.4.0f1");
    const { error } = await user.fails("docs_not_installed", "build_database");
    expect(error.message).to.include(join(user.home, "Unity")).and.include("6000.4.0f1").and.include("Unity Hub");
    install("2022.3.4f1");
    expect((await user.ok("info", { discover: true })).installedVersions).to.eql(["6000.4.0f1", "2022.3.4f1"]);
    const { dbPath } = await user.ok("build_database");
    expect(dbPath).to.equal(join(LOCALAPPDATA, "pi", "unity-docs", "2022.3.4f1", "unity_docs.sqlite"));
  });

  it("refuses a source over its ceiling as too large, by name", async () => {
    const user = newUser({ "notes/vast.md": "", "vast.html": "", "vast.xml": "" });
    const sources = {
      "notes/vast.md": { sourcePath: "notes" },
      "vast.html": { htmlFiles: ["vast.html"] },
      "vast.xml": { xmlDocs: ["vast.xml"] },
    };
    for (const [file, args] of Object.entries(sources)) {
      truncateSync(join(user.cwd, file), 2 ** 26);
      expect((await user.fails("source_too_large", "build_docset", args)).report).to.include(join(user.cwd, file));
    }
  });

  it("gives each mistake its own code, before anything is written", async () => {
    const user = newUser({ ...coreFiles("docs/"), ...packageFiles("tool/"), "notes.txt": "mine", "bare/": "" });
    const mistakes = [
      ["source_invalid", "build_database", { sourcePath: "bare" }, "Manual"],
      ["source_not_found", "build_database", { sourcePath: "nowhere" }, "nowhere"],
      ["invalid_arguments", "build_database", { sourcePath: "docs", db: "notes.txt", force: true }, ".sqlite"],
      ["invalid_identity", "build_database", { sourcePath: "docs", version: "1".repeat(300) }, "256"],
      ["invalid_arguments", "build_docset", {}, "sourcePath"],
      ["invalid_identity", "build_docset", { sourcePath: "tool", docsetId: ".." }, "letter"],
      ["source_empty", "build_docset", { sourcePath: "bare" }, ".md"],
      ["source_not_found", "build_docset", { xmlDocs: ["Api.xml"] }, "Api.xml"],
      ["invalid_project", "build_docset", { packageName: "com.example.tool" }, "projectPath"],
    ] as const;
    for (const [code, tool, args, hint] of mistakes) {
      const failure = await user.fails(code, tool, args);
      expect(failure.error.message).to.include(hint);
      expect(stages(failure)).to.equal("source+");
    }
    for (const args of [{ limit: 0 }, { llmsUrl: "https://a.test", gitbookLlmsUrl: "https://a.test" }]) {
      const { effects } = await user.fails("invalid_arguments", "build_docset", args);
      expect(effects).to.eql({ dispatched: false, possibleChanges: false, stages: [], replaySafe: false });
    }
    expect(existsSync(join(user.home, ".pi"))).to.equal(false);
  });
});

describe("building a docset", () => {
  it("combines sources, of which the limit spares XML, and records where they came from", async () => {
    const xml = `<doc><members><member name="T:Shop.Cart"/><member name="M:Shop.Till.Open"/></members></doc>`;
    const user = newUser({
      ...packageFiles("tool/"),
      "a.html": "<p>First</p>",
      "b.html": "<p>Second</p>",
      "Api.XML": xml,
    });
    const sources = { sourcePath: "tool/Documentation~", htmlFiles: ["a.html", "b.html"], xmlDocs: ["Api.XML"] };
    const built = await user.ok("build_docset", { ...sources, docsetId: "My Tool!", dbDir: "tool.sqlite", limit: 2 });
    expect(built).to.include({ docsetId: "my-tool", packageVersion: "1.2.0", sourceMode: "explicit+staged", pages: 4 });
    expect(stages(built)).to.equal(`${ALL_STAGES} source_configuration+ source_configuration-`);
    expect(user.config()).to.deep.include({ profiles: { default: ["my-tool"] }, activeProfile: "default" });
    expect(user.config().docsets["my-tool"]).to.include({
      title: "Example Tool",
      dbPath: join(user.cwd, "tool.sqlite"),
      sourcePath: join(user.cwd, "tool", "Documentation~"),
    });
    expect((await user.ok("symbol", { name: "Till.Open()" })).rows[0].pageId).to.equal("Package/api/shop.till");
  });

  for (const folder of ["com.example.tool", "com.example.tool@1.2.0", "com.example.tool@38fecf55e4"]) {
    it(`finds a package cached as ${folder}, and takes its version from package.json`, async () => {
      const user = newUser({
        ...packageFiles(`Game/Library/PackageCache/${folder}/`, { version: "1.2.1" }),
        ...packageFiles("Game/Library/PackageCache/com.example.toolbox@9.0.0/", { name: "com.example.toolbox" }),
      });
      const built = await user.ok("build_docset", { projectPath: "Game", packageName: "com.example.tool" });
      expect(built).to.include({ docsetId: "com.example.tool", packageVersion: "1.2.1", sourceMode: "package-cache" });
    });
  }
});
