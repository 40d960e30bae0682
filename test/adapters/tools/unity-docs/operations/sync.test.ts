import { existsSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import { removeDocset } from "#adapters/tools/unity-docs/remove.js";
import { writeFiles } from "../../../../support/workspace.js";
import { coreFiles, newUser, projectFiles, statuses } from "./fixtures.js";
import { CAMERA, codePackage, lockFile, registryProject, userWithCore } from "./projects.js";

const outcomes = ({ docsets }) => Object.fromEntries(docsets.map(({ name, status }) => [name, status]));
const xmlDocs = (type: string) =>
  `<doc><members><member name="T:${type}"><summary>Eases.</summary></member></members></doc>`;

describe("sync", () => {
  it("builds all that a project needs, goes on past a bad package, and then finds nothing to do", async () => {
    const { ok, home } = newUser({
      ...registryProject("", { [CAMERA]: "3.1.6", "com.example.bad": "1.0.0", "com.example.bare": "1.0.0" }),
      "Library/PackageCache/com.example.bad@0a1b2c3d4e5f/package.json": "{",
      "Library/PackageCache/com.example.bare@0a1b2c3d4e5f/Runtime/Bare.cs": "class Internal {}",
      ...codePackage("Packages/My Tool", "com.example.tool", "0.1.0"),
      "Assets/Plugins/Glide/Glide.XML": xmlDocs("Glide"),
      "Assets/Plugins/Torn.xml": "<doc><members>",
      "Assets/link.xml": "<linker/>",
    });
    writeFiles(home, coreFiles("Applications/Unity/Hub/Editor/6000.4.2f1/Documentation/en/"));
    writeFiles(home, coreFiles("Unity/Hub/Editor/6000.4.2f1/Editor/Data/Documentation/en/"));

    const first = await ok("sync");
    const expected = { Unity: "built", [CAMERA]: "built", "com.example.tool": "built", Assets: "built" };
    expect(outcomes(first)).to.eql({ ...expected, "com.example.bad": "failed", "com.example.bare": "empty" });
    expect(first.report).to.match(/Could not build com.example.bad 1.0.0: .*package.json is not valid JSON/);
    expect(first.report).to.match(/Torn.xml is not well-formed/);
    for (const name of ["Lantern", "Camera", "Tool", "Glide"]) {
      expect((await ok("symbol", { name })).rows[0], name).to.include({ exact: true });
    }
    const missing = statuses(await ok("symbol", { name: "Camera" })).filter((status) => status.endsWith("missing"));
    expect(missing).to.eql(["com.example.bad-1.0.0 missing"]);
    expect(await ok("sync")).to.include({ built: 0, current: 4, failed: 1 });
  });

  it("is asked for by the look-ups that an edit of a local package could change", async () => {
    const user = await userWithCore({
      ...registryProject("", { [CAMERA]: "3.1.6" }),
      ...codePackage("Packages/Tool", "com.example.tool", "0.1.0"),
    });
    await user.ok("sync");
    writeFiles(user.cwd, { "Packages/Tool/Icon.png": "", "Packages/Tool/Rig.prefab": "" });
    expect(await user.ok("symbol", { name: "Tool" })).to.include({ completeness: "complete" });

    writeFiles(user.cwd, { "Packages/Tool/Runtime/Wrench.cs": "public class Wrench {}" });
    const asks = /Edited since the last sync: com\.example\.tool-local-\w+\. Run /;
    for (const answer of [
      await user.ok("symbol", { name: "Wrench" }),
      await user.ok("symbol", { name: "Tool" }),
      await user.ok("search", { query: "wrench" }),
      await user.ok("search", { query: "error CS0246: The type or namespace name 'Wrench' could not be found" }),
    ]) {
      expect(answer.completeness).to.equal("partial");
      expect(answer.report).to.match(asks);
    }
    expect((await user.ok("show", { page: "Package/api/tool" })).report).to.match(asks);
    expect(await user.ok("symbol", { name: "Camera" })).to.include({ completeness: "complete" });

    await user.ok("sync");
    const synced = await user.ok("symbol", { name: "Wrench" });
    expect([synced.completeness, synced.rows[0].exact]).to.eql(["complete", true]);
  });

  it("rebuilds a local package when a script that its page shows is edited", async () => {
    const sample = "Packages/Tool/Documentation~/load.js";
    const user = await userWithCore({
      ...registryProject("", {}),
      ...codePackage("Packages/Tool", "com.example.tool", "0.1.0"),
      "Packages/Tool/Documentation~/web.md": "# Web\n\n[!code-js[](load.js)]\n",
      [sample]: "start();\n",
    });
    await user.ok("sync");
    writeFiles(user.cwd, { [sample]: "launch();\n" });
    await user.ok("sync");
    expect((await user.ok("show", { page: "Package/web" })).report).to.include("launch();");
  });

  it("is asked for once a local package that had no docs gets some", async () => {
    const user = await userWithCore({
      ...registryProject("", {}),
      "Packages/Tool/package.json": JSON.stringify({ name: "com.example.tool", version: "0.1.0" }),
    });
    expect(outcomes(await user.ok("sync"))).to.include({ "com.example.tool": "empty" });
    expect(await user.ok("symbol", { name: "Wrench" })).to.include({ completeness: "complete" });
    writeFiles(user.cwd, { "Packages/Tool/Wrench.cs": "public class Wrench {}" });
    const edited = await user.ok("symbol", { name: "Wrench" });
    expect(edited.completeness).to.equal("partial");
    expect(edited.report).to.include("was edited since. Run ");
  });

  it("lets a miss quote another version's type, but not a field that happens to have the name", async () => {
    const user = await userWithCore({
      ...registryProject("new/", { [CAMERA]: "3.1.6" }),
      [`new/Library/PackageCache/${CAMERA}@0a1b2c3d4e5f/Rig.cs`]: "public class Rig { public int Dolly; }",
      ...registryProject("old/", { [CAMERA]: "2.10.7" }),
    });
    for (const projectPath of ["new", "old"]) await user.ok("sync", { projectPath });
    const adviceOn = async (name: string) => (await user.ok("symbol", { name, projectPath: "old" })).advice?.join();
    expect(await adviceOn("Rig")).to.include("has Rig");
    expect(await adviceOn("Rig.Dolly")).to.include("has Rig.Dolly");
    expect(await adviceOn("Dolly")).to.equal(undefined);
  });

  it("rebuilds only what was edited or deleted, and forgets plug-ins that are gone", async () => {
    const user = await userWithCore({
      ...registryProject("", { [CAMERA]: "3.1.6" }),
      ...codePackage("Packages/Tool", "com.example.tool", "0.1.0"),
      "Assets/Glide.xml": xmlDocs("Glide"),
    });
    await user.ok("sync");
    writeFiles(user.cwd, codePackage("Packages/Tool", "com.example.tool", "0.2.0"));
    expect((await user.ok("symbol", { name: "Tool" })).report).to.include("describes 0.1.0, and the project has 0.2.0");
    expect(outcomes(await user.ok("sync"))).to.include({
      [CAMERA]: "current",
      "com.example.tool": "built",
      Assets: "current",
    });
    expect(await user.summaries("Tool")).to.eql(["Copy 0.2.0."]);

    rmSync(user.config().docsets[`${CAMERA}-3.1.6`].dbPath);
    rmSync(join(user.cwd, "Assets"), { recursive: true });
    expect(outcomes(await user.ok("sync"))).to.include({ [CAMERA]: "built", "com.example.tool": "current" });
    expect(Object.keys(user.config().docsets)).to.have.length(2);
  });

  it("builds the packages of a project whose editor has no docs, and takes a folder of them later", async () => {
    const stating = (version: string) => ({ "Manual/index.html": `<div>Version: <b>${version}</b></div>` });
    const user = newUser({
      ...registryProject("", { [CAMERA]: "3.1.6" }),
      ...coreFiles("old/", stating("2022.3")),
      ...coreFiles("new/", stating("6000.4")),
    });
    expect((await user.fails("project_version_unavailable", "search", { query: "x" })).report).to.include("docs sync");
    expect((await user.ok("sync")).report).to.include("Documentation module");
    expect(statuses(await user.ok("symbol", { name: "Camera" }))).to.eql([
      "unity-6000.4.2f1 missing",
      `${CAMERA}-3.1.6 queried`,
    ]);
    expect((await user.ok("sync", { sourcePath: "old" })).report).to.include("has the docs of Unity 2022.3");
    expect(await user.ok("sync", { sourcePath: "new" })).to.include({ built: 1, failed: 0 });
    expect((await user.ok("symbol", { name: "Lantern" })).completeness).to.equal("complete");
  });

  it("never builds another version than the locked one, and fails if it can build nothing", async () => {
    const user = newUser({
      ...registryProject("", { [CAMERA]: "2.10.7" }),
      "Packages/packages-lock.json": lockFile({ [CAMERA]: "3.1.6" }),
    });
    expect((await user.fails("sync_failed", "sync")).report).to.include("Open the project in Unity");
    await newUser().fails("invalid_project", "sync");
  });

  it("keeps what it has built when it is cancelled, and leaves no draft", async () => {
    const versions = Object.fromEntries([..."abcdef"].map((letter) => [`com.example.${letter}`, "1.0.0"]));
    const user = await userWithCore(registryProject("", versions));
    const controller = new AbortController();
    const onProgress = ({ done }) => done > 0 && controller.abort();
    const dto = await user.client.call("unity_docs_sync", {}, { signal: controller.signal, onProgress });
    expect(dto.error.code).to.equal("cancelled");
    expect(dto.built).to.have.length.within(1, 5);
    expect(readdirSync(user.home, { recursive: true }).filter((name) => /\.(tmp|lock)$/.test(name))).to.eql([]);
    expect((await user.ok("sync")).current).to.be.above(dto.built.length);
  });

  it("rebuilds in place what an earlier release built, and leaves alone what the user disabled or combined", async () => {
    const versions = { [CAMERA]: "3.1.6", "com.example.off": "2.0.0", "com.example.mixed": "1.0.0" };
    const user = await userWithCore({ ...registryProject("", versions), "Glide.xml": xmlDocs("Glide") });
    await user.ok("build_docset", { packageName: CAMERA });
    await user.ok("build_docset", { packageName: "com.example.mixed", projectPath: ".", xmlDocs: ["Glide.xml"] });
    const config = user.config();
    Object.assign(config.docsets[CAMERA], { revision: undefined, stamp: undefined, priority: 70 });
    config.docsets.off = { packageName: "com.example.off", packageVersion: "1.0.0", enabled: false };
    user.setConfig(config);
    expect((await user.ok("symbol", { name: "Camera" })).completeness).to.equal("complete");
    const expected = { [CAMERA]: "built", "com.example.off": "disabled", "com.example.mixed": "current" };
    expect(outcomes(await user.ok("sync"))).to.include(expected);
    expect(user.config().docsets).to.have.keys(CAMERA, "com.example.mixed", "off");
    expect(user.config().docsets[CAMERA].priority).to.equal(70);
  });
});

describe("a project's choice of docs", () => {
  const twoProjects = () =>
    userWithCore({
      ...registryProject("new/", { [CAMERA]: "3.1.6", "com.example.extra": "1.0.0" }),
      ...registryProject("old/", { [CAMERA]: "2.10.7" }),
      "new/Assets/Glide.xml": xmlDocs("Glide"),
    });
  const [inNew, inOld] = [{ projectPath: "new" }, { projectPath: "old" }];

  for (const how of ["sync", "build_docset"]) {
    it(`gives each project its own version, says when only another is built, and keeps both (${how})`, async () => {
      const user = await twoProjects();
      const build = (project) => user.ok(how, how === "sync" ? project : { ...project, packageName: CAMERA });
      await build(inNew);
      const unsynced = await user.ok("symbol", { name: "Camera", ...inOld });
      expect(unsynced).to.deep.include({ rows: [], completeness: "partial" });
      expect(unsynced.report).to.match(/The project has 2.10.7, and only 3.1.6 is built.*docs sync/);
      const named = await user.ok("symbol", { name: "Camera", docset: CAMERA, ...inOld });
      expect(named.report).to.include("describes 3.1.6, and the project has 2.10.7");

      await build(inOld);
      expect(await user.summaries("Camera", inOld)).to.eql(["Copy 2.10.7."]);
      expect(await user.summaries("Camera", inNew)).to.eql(["Copy 3.1.6."]);
      expect(await user.summaries("Camera", { ...inOld, docset: CAMERA })).to.eql(["Copy 2.10.7."]);
      expect(await user.summaries("Camera", { ...inOld, docset: `${CAMERA}@3.1.6` })).to.eql(["Copy 3.1.6."]);
      const shown = await user.ok("show", { page: `${CAMERA}:Package/api/camera`, ...inOld });
      expect(shown.page.version).to.equal("2.10.7");
    });
  }

  it("reads no package or plug-in that the project lacks, and every docset that belongs to none", async () => {
    const user = await twoProjects();
    writeFiles(user.cwd, { "notes/a.md": "# Notes\n\nText." });
    await Promise.all([
      user.ok("sync", inNew),
      user.ok("sync", inOld),
      user.ok("build_docset", { sourcePath: "notes" }),
    ]);
    const searched = statuses(await user.ok("search", { query: "copy", ...inOld }));
    expect(searched).to.have.members(["unity-6000.4.2f1 queried", `${CAMERA}-2.10.7 queried`, "notes queried"]);
    expect(await user.summaries("Glide", inNew)).to.eql(["Eases."]);

    user.setConfig({ ...user.config(), profiles: { lean: [`${CAMERA}-2.10.7`] }, activeProfile: "lean" });
    expect(statuses(await user.ok("search", { query: "copy", ...inNew }))).to.eql([
      "unity-6000.4.2f1 queried",
      `${CAMERA}-3.1.6 queried`,
    ]);
  });

  it("says when it builds a package that the project will not read", async () => {
    const user = await userWithCore({ ...registryProject("", {}), ...codePackage("elsewhere", CAMERA, "1.0.0") });
    expect((await user.ok("build_docset", { sourcePath: "elsewhere" })).report).to.include(
      `only with docset: "${CAMERA}"`,
    );
    expect(await user.summaries("Camera")).to.eql([]);
    expect(await user.summaries("Camera", { docset: CAMERA })).to.eql(["Copy 1.0.0."]);
  });

  it("still answers from Unity's docs with more unbuilt packages than one call covers", async () => {
    const versions = Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`com.example.p${index}`, "1.0.0"]));
    const user = await userWithCore({
      ...projectFiles("6000.4.2f1"),
      "Packages/packages-lock.json": lockFile(versions),
    });
    expect((await user.ok("symbol", { name: "Lantern" })).completeness).to.equal("partial");
  });

  it("tells apart copies that have one version", async () => {
    const fromGit = (prefix: string, hash: string) => ({
      ...projectFiles("6000.4.2f1", prefix),
      ...codePackage(`${prefix}Library/PackageCache/${CAMERA}@${hash.slice(0, 10)}`, CAMERA, "1.0.0", prefix),
      [`${prefix}Packages/packages-lock.json`]: lockFile({
        [CAMERA]: { version: "https://example.com/c.git", source: "git", hash },
      }),
    });
    const user = await userWithCore({
      ...registryProject("plain/", { [CAMERA]: "1.0.0" }),
      ...registryProject("fork/", { [CAMERA]: "1.0.0" }),
      ...codePackage("fork/Packages/Camera", CAMERA, "1.0.0", "fork/"),
      ...fromGit("a/", "a".repeat(40)),
      ...fromGit("b/", "b".repeat(40)),
    });
    const copies = { "plain/": "1.0.0", "fork/": "fork/", "a/": "a/", "b/": "b/" };
    for (const projectPath of Object.keys(copies)) await user.ok("sync", { projectPath });
    for (const [projectPath, says] of Object.entries(copies)) {
      expect(await user.summaries("Camera", { projectPath })).to.eql([`Copy ${says}.`]);
    }
  });

  it("says in one line that it needs a sync, follows its lock file, and outlives a broken one", async () => {
    const versions = Object.fromEntries([..."abcde"].map((letter) => [`com.example.${letter}`, "1.0.0"]));
    const user = await userWithCore(registryProject("", versions));
    const search = () => user.ok("search", { query: "lantern" });
    expect((await search()).report).to.match(/^Could not search com.example.a-1.0.0, .* and 2 more: .*docs sync/m);
    expect((await user.ok("info")).report).to.include("docs sync");
    expect((await user.ok("validate")).failed).to.equal(0);
    writeFiles(user.cwd, { "Packages/packages-lock.json": lockFile({}) });
    expect((await search()).completeness).to.equal("complete");
    writeFiles(user.cwd, { "Packages/packages-lock.json": "<<<<<<< HEAD" });
    const { rows, report } = await search();
    expect(rows.length).to.be.above(0);
    expect(report).to.include("packages-lock.json is not valid JSON");
  });
});

describe("removing a docset", () => {
  it("takes it out of the configuration and deletes its database, but none that another reads", async () => {
    const user = await userWithCore({
      ...registryProject("a/", { [CAMERA]: "1.0.0" }),
      ...registryProject("b/", { [CAMERA]: "2.0.0" }),
    });
    for (const projectPath of ["a", "b"]) await user.ok("sync", { projectPath });
    const remove = (name: string) => removeDocset(user.client.session, name).catch((error) => error);
    expect([(await remove(CAMERA)).code, (await remove("nope")).code]).to.eql(["invalid_arguments", "unknown_docset"]);

    const { dbPath, deleted } = await remove(`${CAMERA}@1.0.0`);
    expect([deleted, existsSync(dirname(dbPath))]).to.eql([true, false]);
    expect(user.config().profiles.default).to.eql([`${CAMERA}-2.0.0`]);
    expect(await user.summaries("Camera")).to.eql(["Copy 2.0.0."]);

    const config = user.config();
    user.setConfig({ ...config, docsets: { ...config.docsets, Twin: config.databases["6000.4.2f1"] } });
    expect(await remove("unity-6000.4.2f1")).to.include({ deleted: false });
    expect(user.config().databases).to.eql({});
  });
});
