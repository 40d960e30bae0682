import { chmodSync, readdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { expect } from "chai";
import { coreFiles, newUser, packageFiles, sharedDatabases, statuses } from "./fixtures.js";

describe("a build", () => {
  it("hides no docset that was searched before it", async () => {
    const { core, tool } = await sharedDatabases();
    const docsets = { one: { dbPath: tool }, off: { dbPath: tool, enabled: false } };
    const databases = { "2022.3.1f1": { dbPath: core }, "6000.4.2f1": { dbPath: core } };
    for (const config of [
      { docsets },
      { docsets, profiles: { default: [], other: ["one"] } },
      { docsets, databases },
      { docsets, databases, activeVersion: "6000.4.2f1" },
    ]) {
      const user = newUser(packageFiles());
      user.setConfig(config);
      const searched = async () => statuses(await user.ok("search", { query: "lantern" }));
      const before = await searched();
      await user.ok("build_docset", { sourcePath: ".", docsetId: "two" });
      expect(await searched(), JSON.stringify(config)).to.have.members([...before, "two queried"]);
    }
  });

  it("fails without force if another build of its id ends first", async () => {
    const user = newUser({ "a/a.md": "Alpha", "b/b.md": "Bravo" });
    const build = (sourcePath) => user.client.call("unity_docs_build_docset", { sourcePath, docsetId: "same" });
    const dtos = await Promise.all([build("a"), build("b")]);
    expect(dtos.map((dto) => dto.error?.code)).to.have.members([undefined, "database_exists"]);
    const winner = dtos.findIndex(({ ok }) => ok);
    expect((await user.ok("search", { query: "alpha bravo" })).rows[0].pageId).to.equal(`Package/${"ab"[winner]}`);
    expect(readdirSync(dirname(dtos[winner].dbPath))).to.eql(["unity_docs.sqlite"]);
  });

  it("keeps the modes of the files that it replaces", async function () {
    if (process.platform === "win32") this.skip();
    const user = newUser(packageFiles());
    const { dbPath } = await user.ok("build_docset", { sourcePath: "." });
    chmodSync(user.configPath, 0o600);
    chmodSync(dbPath, 0o666);
    await user.ok("build_docset", { sourcePath: ".", force: true });
    expect([user.configPath, dbPath].map((path) => statSync(path).mode & 0o777)).to.eql([0o600, 0o666]);
  });

  it("that a limit cut short makes later look-ups partial", async () => {
    const user = newUser({ ...coreFiles("docs/"), "notes/a.md": "Alpha", "notes/b.md": "Bravo" });
    const builds = { build_database: { sourcePath: "docs" }, build_docset: { sourcePath: "notes" } };
    for (const [tool, args] of Object.entries(builds)) {
      const { docsetId: docset } = await user.ok(tool, { ...args, limit: 1 });
      for (const miss of [
        await user.ok("search", { query: "bravo", docset }),
        await user.ok("symbol", { name: "Lantern.Ignite", docset }),
      ]) {
        expect(miss.completeness).to.equal("partial");
        expect(miss.report).to.include("limit of 1");
      }
      expect((await user.fails("page_not_found", "show", { page: "b", docset })).report).to.include("limit of 1");
      await user.ok(tool, { ...args, limit: 3, force: true });
      expect((await user.ok("search", { query: "absent", docset })).completeness).to.equal("complete");
    }
  });
});

describe("a disabled Unity version", () => {
  it("is refused by version as it is by id, unless an enabled one fits as well", async () => {
    const { core: dbPath } = await sharedDatabases();
    const user = newUser();
    const disabled = { "unity-6000.4.2f1": { kind: "unity", dbPath, enabled: false } };
    user.setConfig({ docsets: disabled });
    for (const version of ["6000.4.2f1", "6000.4"])
      await user.fails("docset_disabled", "search", { query: "a", version });
    user.setConfig({ docsets: disabled, databases: { "6000.4.9f1": { dbPath } } });
    await user.fails("docset_disabled", "search", { query: "a", version: "6000.4.2f1" });
    expect(statuses(await user.ok("search", { query: "a", version: "6000.4.3f1" }))).to.eql([
      "unity-6000.4.9f1 queried",
    ]);
  });
});
