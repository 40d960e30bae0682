import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { expect } from "chai";
import { execa } from "execa";
import fc from "fast-check";
import { CLI } from "../../../../support/cli.js";
import { unityPage } from "../../../../support/tour.js";
import { coreFiles, newUser, packageFiles, sharedDatabases, stages, statuses } from "./fixtures.js";
import { runs } from "../../../../support/soak.js";

const KILLS = runs(4, 100);
const BUILD = [CLI, "docs", "build", "--source", "docs", "--version", "6000.4", "--db-dir", "db", "--force"];
const [OLD_PAGES, NEW_PAGES] = ["3", "303"];
const onPosix = process.platform === "win32" ? it.skip : it;

/** Has a database of three pages, and the sources of a larger one. */
async function rebuilder() {
  const pages = Array.from({ length: 300 }, (_, n) => [`Manual/p${n}.html`, unityPage(`Page ${n}`, `<p>word${n}</p>`)]);
  const old = readFileSync((await sharedDatabases()).core);
  const user = newUser({
    ...coreFiles("docs/", Object.fromEntries(pages)),
    ...packageFiles(),
    "db/unity_docs.sqlite": old,
  });
  const dbPath = join(user.cwd, "db", "unity_docs.sqlite");
  user.setConfig({ note: "mine", databases: { "6000.4": { dbPath } } });
  return {
    ...user,
    restore: () => writeFileSync(dbPath, old),
    run: (program: string, args: string[]) =>
      execa(program, args, { cwd: user.cwd, env: user.env, extendEnv: false, reject: false }),
    /** Checks that the database answers and the configuration is whole. */
    async pageCount() {
      expect((await user.ok("symbol", { name: "Lantern.Ignite" })).rows).to.have.length(1);
      expect(user.config().note).to.equal("mine");
      return (await user.ok("info")).metadata.pageCount;
    },
  };
}

describe("faults in a docs build", () => {
  it("a cancelled rebuild leaves the old database, and says how far it got", async () => {
    const user = await rebuilder();
    const controller = new AbortController();
    const { dto, report } = await user.client.answer(
      "unity_docs_build_database",
      { sourcePath: "docs", version: "6000.4", force: true },
      { signal: controller.signal, onProgress: () => controller.abort() },
    );
    expect(dto.error.code).to.equal("cancelled");
    expect(dto.effects).to.include({ dispatched: true, possibleChanges: true });
    expect(stages(dto)).to.equal("source+ source- ingestion+ database+");
    expect(report).to.include("unchanged");
    expect(await user.pageCount()).to.equal(OLD_PAGES);
  });

  it(`a build killed at ${KILLS} random moments leaves the old database or the new one`, async function () {
    this.timeout(KILLS * 20_000);
    const user = await rebuilder();
    const { durationMs } = await user.run(process.execPath, BUILD);
    for (const percent of fc.sample(fc.noBias(fc.integer({ min: 20, max: 110 })), { seed: 13, numRuns: KILLS })) {
      user.restore();
      const build = user.run(process.execPath, BUILD);
      await Promise.race([build, delay((durationMs * percent) / 100)]);
      build.kill("SIGKILL");
      await build;
      expect(await user.pageCount()).to.be.oneOf([OLD_PAGES, NEW_PAGES]);
    }
    expect((await user.run(process.execPath, BUILD)).exitCode).to.equal(0);
    expect(readdirSync(join(user.cwd, "db"))).to.eql(["unity_docs.sqlite"]);
  });

  onPosix("a disk that fills during the database's write loses nothing", async () => {
    const user = await rebuilder();
    const { stderr } = await user.run("sh", ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, ...BUILD]);
    expect(stderr).to.match(/^write_failed/);
    expect(await user.pageCount()).to.equal(OLD_PAGES);
    expect(readdirSync(join(user.cwd, "db"))).to.eql(["unity_docs.sqlite"]);
  });

  onPosix("a disk that fills during the configuration's write loses nothing", async () => {
    const user = await rebuilder();
    user.setConfig({ ...user.config(), padding: "x".repeat(3_000_000) });
    const before = readFileSync(user.configPath, "utf8");
    const { failed } = await user.run("sh", ["-c", 'ulimit -f 2000; exec "$@"', "sh", process.execPath, ...BUILD]);
    expect([failed, await user.pageCount()]).to.eql([true, NEW_PAGES]);
    expect(readFileSync(user.configPath, "utf8") === before).to.equal(true);
  });

  it("a build that cannot record itself says that its database is in place", async () => {
    const user = newUser(packageFiles());
    writeFileSync(join(user.home, ".pi"), "");
    const failure = await user.fails("write_failed", "build_docset", { sourcePath: ".", dbDir: "db" });
    expect(stages(failure)).to.match(/publication- configuration\+$/);
    expect(failure.report).to.include("in place, but not configured");
  });

  it("a database cut at any length is a failed source, never zero rows", async () => {
    const whole = readFileSync((await sharedDatabases()).core);
    const user = newUser();
    const property = fc.asyncProperty(fc.nat(whole.length - 1), async (length) => {
      writeFileSync(join(user.cwd, "cut.sqlite"), whole.subarray(0, length));
      const failure = await user.fails("source_unavailable", "search", { query: "lantern", db: "cut.sqlite" });
      expect(statuses(failure)).to.eql(["direct failed"]);
      expect(failure.error.message).to.include("Rebuild");
    });
    await fc.assert(property, { seed: 13, numRuns: 100 });
  });
});
