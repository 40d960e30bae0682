import { existsSync, lstatSync, mkdirSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import { configureDocs } from "#adapters/tools/unity-docs/configure.js";
import { recordDocset } from "#adapters/tools/unity-docs/config/update.js";
import { soffit } from "../../../../support/cli.js";
import { writeFiles } from "../../../../support/workspace.js";
import { asSaved, coreFiles, newUser, packageFiles, sharedDatabases } from "./fixtures.js";

describe("the docs configuration", () => {
  it("is reported and left untouched when it is corrupt", async () => {
    const user = newUser({ ...coreFiles("docs/"), ...packageFiles("tool/") });
    const corrupt = {
      '{"docsets": {"a": {}, "b": {},}}': "not valid JSON",
      "": "not valid JSON",
      "[]": "not an object",
      '{"profiles": {"default": "a"}}': "profiles",
      '{"docsets": {"a": {"enabled": "no"}}}': "enabled",
      '{"schemaVersion": 2}': "Update Soffit",
      [`{${" ".repeat(5_000_000)}}`]: "over 4194304 bytes",
    };
    for (const [text, cause] of Object.entries(corrupt)) {
      user.setConfig(text);
      const { error } = await user.fails("invalid_config", "build_docset", { sourcePath: "tool", dbDir: "out" });
      expect(error.message).to.include(user.configPath).and.include(cause);
      await user.fails("invalid_config", "build_database", { sourcePath: "docs", dbDir: "out" });
      await user.fails("invalid_config", "search", { query: "lantern" });
      expect(readFileSync(user.configPath, "utf8")).to.equal(text);
    }
    expect(existsSync(join(user.cwd, "out"))).to.equal(false);
    await user.ok("search", { query: "lantern", db: (await sharedDatabases()).core });
  });

  it("is read as people save it", async () => {
    const user = newUser();
    const config = { docsets: { Tool: { dbPath: (await sharedDatabases()).tool, title: "工具", packageName: null } } };
    for (const [form, bytes] of Object.entries(asSaved(JSON.stringify(config, null, 2)))) {
      user.setConfig(bytes);
      expect((await user.ok("info")).docsets[0], form).to.include({ docsetId: "tool", title: "工具", usable: true });
    }
  });

  it("keeps unknown keys and the user's own settings through a rebuild", async () => {
    const user = newUser(packageFiles());
    const own = { note: "mine", priority: 7, enabled: false, validationQueries: [{ query: "tool", why: "!" }] };
    const kept = { theme: { dark: true }, activeProfile: "work" };
    user.setConfig({ ...kept, docsets: { "com.example.tool": own }, profiles: { work: [], default: ["x"] } });
    await user.ok("build_docset", { sourcePath: "." });
    expect(user.config()).to.deep.include({ ...kept, profiles: { work: [], default: ["x", "com.example.tool"] } });
    expect(user.config().docsets["com.example.tool"]).to.deep.include({ ...own, packageVersion: "1.2.0" });
  });

  it("follows a rebuild to another folder when Unity's docs are also among the docsets", async () => {
    const user = newUser(coreFiles("docs/"));
    user.setConfig({ docsets: { "unity-6000.4": { kind: "unity", dbPath: "gone.sqlite", priority: 7 } } });
    const { dbPath } = await user.ok("build_database", { sourcePath: "docs", version: "6000.4", dbDir: "new" });
    expect(user.config().docsets["unity-6000.4"]).to.include({ dbPath, priority: 7 });
    await user.ok("search", { query: "lantern" });
  });

  it("loses no entry to writers in this process and in others", async () => {
    const user = newUser(packageFiles());
    const ids = Array.from({ length: 12 }, (_, index) => `docset-${index}`);
    await Promise.all([
      ...ids.slice(0, 3).map((id) => soffit(["docs", "build-docset", "--source", ".", "--docset-id", id], user)),
      ...ids.slice(3).map((id) => recordDocset(user.client.session, id, {})),
    ]);
    expect(user.config().docsets).to.have.all.keys(ids);
    expect(user.config().profiles.default).to.have.members(ids);
  });

  it("is written through a link, and past the lock of a process that died", async () => {
    const user = newUser({ "dotfiles.json": "{}" });
    mkdirSync(`${user.configPath}.lock`, { recursive: true });
    utimesSync(`${user.configPath}.lock`, 0, 0);
    symlinkSync(join(user.cwd, "dotfiles.json"), user.configPath);
    await recordDocset(user.client.session, "tool", {});
    expect(lstatSync(user.configPath).isSymbolicLink()).to.equal(true);
    expect(user.config().docsets).to.have.all.keys("tool");
  });

  it("is set up by questions, and not at all if the user backs out", async () => {
    const user = newUser();
    writeFiles(user.home, coreFiles("Unity/Hub/Editor/6000.4.0f1/Editor/Data/Documentation/en/"));
    const answering = (answers) => ({ choose: async (_, options) => options[0], ask: async () => answers.shift() });
    expect(await configureDocs(user.client.session, {}, answering(["6000.4"]))).to.equal(undefined);
    expect(existsSync(dirname(user.configPath))).to.equal(false);
    await configureDocs(user.client.session, {}, answering(["", "db"]));
    expect(user.config().databases["6000.4.0f1"].dbPath).to.equal(join(user.cwd, "db", "unity_docs.sqlite"));
  });
});
