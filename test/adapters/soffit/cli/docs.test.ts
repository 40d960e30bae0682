import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { execa } from "execa";
import { CLI, soffit } from "../../../support/cli.js";
import { unityPage } from "../../../support/tour.js";
import { coreFiles, newUser, packageFiles, sharedDatabases } from "../../tools/unity-docs/operations/fixtures.js";
import { CAMERA, registryProject, userWithCore } from "../../tools/unity-docs/operations/projects.js";

const docs = (user, line: string, ...more: string[]) => soffit(["docs", ...line.split(" "), ...more], user);

describe("soffit docs", () => {
  it("configures, builds with no arguments, and looks things up", async () => {
    const user = newUser(coreFiles("docs/"));
    const configured = await docs(user, "configure --source docs --version 6000.4 --db-dir db --yes --json");
    const dbPath = join(user.cwd, "db", "unity_docs.sqlite");
    expect(JSON.parse(configured.stdout)).to.include({ ok: true, version: "6000.4", dbPath });
    const built = await docs(user, "build --progress");
    expect(built.stdout).to.match(/^Built unity-6000\.4: 3 pages/);
    expect(built.stderr).to.include("Reading pages: 100% of 3");

    const [search, symbol, show] = await Promise.all([
      docs(user, "search trim the wick --limit 1 --corpus Manual --json"),
      docs(user, "symbol Lantern.Ignite --version 6000.4"),
      docs(user, "show Lanterns --sections oil,glass --max-chars 500"),
    ]);
    expect(JSON.parse(search.stdout).map(({ pageId }) => pageId)).to.eql(["Manual/Lanterns"]);
    expect(symbol.stdout).to.include("Ignite(float heat)");
    expect(show.stdout).to.match(/^# Hanging lanterns.*\n## Oil\nRefill weekly\.$/);
  });

  it("syncs a project with progress, and removes a docset", async () => {
    const user = await userWithCore(registryProject("game/", { [CAMERA]: "3.1.6" }));
    const synced = await docs(user, "sync --project game --progress");
    expect(synced.stdout).to.match(/^Built 1 docset in .*, 1 up to date\./);
    expect(synced.stderr).to.include(`[1/1] ${CAMERA} 3.1.6: built`);
    expect((await docs(user, "sync --project game")).stdout).to.equal("Up to date: 2 docsets.");
    const removed = JSON.parse((await docs(user, `remove ${CAMERA} --json`)).stdout);
    expect(removed).to.include({ ok: true, docsetId: `${CAMERA}-3.1.6`, deleted: true });
    expect(await docs(user, `remove ${CAMERA}`)).to.include({ exitCode: 1 });
  });

  it("repeats source flags, and leaves the configuration alone if told to", async () => {
    const user = newUser({ ...packageFiles("-tool/"), "a.html": "<p>A</p>", "b.html": "<p>B</p>" });
    const flags = "--source -tool --html-file a.html --html-file b.html --db out.db --no-config --json";
    expect(JSON.parse((await docs(user, `build-docset ${flags}`)).stdout)).to.include({ ok: true, pages: 3 });
    expect(existsSync(user.configPath)).to.equal(false);
  });

  it("builds each of several packages, and goes on past one that fails", async () => {
    const user = newUser({
      ...packageFiles("Packages/a/", { name: "a" }),
      ...packageFiles("Packages/b/", { name: "b" }),
    });
    const built = await docs(user, "build-docset --package-name a --package-name absent --package-name b --json");
    expect(JSON.parse(built.stdout).map((dto) => dto.docsetId ?? dto.error.code)).to.eql([
      "a",
      "package_not_found",
      "b",
    ]);
    expect(built.exitCode).to.equal(1);
    const clash = await docs(user, "build-docset --package-name a --package-name b --db one.db");
    expect(clash).to.include({ exitCode: 2 }).and.have.property("stderr").that.includes("--db ");
  });

  it("exits with 1 on a failure and 2 on bad usage, and warns beside a partial array", async () => {
    const user = newUser();
    user.setConfig({ docsets: { tool: { dbPath: (await sharedDatabases()).tool }, absent: {} } });
    const [failure, unconfigured, usage, partial] = await Promise.all([
      docs(user, "show Nothing --json"),
      docs(user, "configure --source ."),
      docs(user, "search lantern --limit many"),
      docs(user, "search lantern --docsets tool,absent --json"),
    ]);
    expect([failure, unconfigured, usage, partial].map(({ exitCode }) => exitCode)).to.eql([1, 1, 2, 0]);
    expect(JSON.parse(failure.stdout).error.code).to.equal("page_not_found");
    expect(unconfigured.stderr).to.match(/^source_invalid/);
    expect(partial.stderr).to.equal("Not searched: absent (missing)");
  });

  it("says beside an array how many rows it lacks", async () => {
    const members = ["Lantern", "Candle", "Torch"].map((type) => [
      `docs/ScriptReference/${type}.Ignite.html`,
      unityPage(`${type}.Ignite`, "<p>Lights it.</p>"),
    ]);
    const user = newUser({ "docs/Manual/": "", ...Object.fromEntries(members) });
    await user.client.call("unity_docs_build_database", { sourcePath: "docs", version: "6000.4" });
    const { stdout, stderr } = await docs(user, "symbol Ignite --limit 1 --json");
    expect([JSON.parse(stdout).length, stderr]).to.eql([1, "Rows left out: 2"]);
  });

  it("cancels a build on Ctrl-C", async function () {
    if (process.platform === "win32") this.skip();
    const text = "<p>A lantern lights a room.</p>".repeat(100);
    const pages = Array.from({ length: 1500 }, (_, n) => [`Manual/p${n}.html`, unityPage(`Page ${n}`, text)]);
    const { cwd, env, configPath } = newUser(coreFiles("", Object.fromEntries(pages)));
    const build = execa(process.execPath, [CLI, "docs", "build", "--source", ".", "--progress"], {
      cwd,
      env,
      reject: false,
    });
    await once(build.stderr, "data");
    build.kill("SIGINT");
    expect(await build)
      .to.include({ exitCode: 1 })
      .and.have.property("stderr")
      .that.includes("cancelled");
    expect(existsSync(configPath)).to.equal(false);
  });
});
