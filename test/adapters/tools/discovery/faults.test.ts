import { setMaxListeners } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect } from "chai";
import fc from "fast-check";
import { createClient } from "#adapters/soffit/index.js";
import { workspaceIndex } from "#adapters/workspace/index/index.js";
import { folderWith, workspaceWith, writeFiles } from "../../../support/workspace.js";
import { discover, env, literal, numbered, regex, TOOL, withScript } from "./support.js";
import { runs } from "../../../support/soak.js";

describe("discovery under faults", () => {
  const workspace = workspaceWith(numbered("src", 12, "kite\n"));

  it("claims nothing complete when ripgrep is killed at any byte of its output", async () => {
    const property = fc.asyncProperty(
      fc.nat(250),
      fc.constantFrom("kill -9 $$", "exit 0", "exit 1"),
      async (bytes, end) => {
        const dying = withScript(`"$RG" "$@" | grep -av 'files searched' | head -c ${bytes}; ${end}`);
        const found = await discover(workspace, ["kite", "absent"], {}, dying);
        expect(found.cells.map(({ cause }) => cause)).to.eql(["interrupted", "interrupted"]);
        expect(found.error?.code).to.equal(found.paths.length > 0 ? undefined : "all_failed");
      },
    );
    await fc.assert(property, { seed: 3, numRuns: runs(20, 500) });
  });

  it("claims no absence for a regex whose own run dies", async () => {
    const dying = withScript('case "$*" in *--json*) kill -9 $$;; esac; exec "$RG" "$@"');
    expect((await discover(workspace, ["kite", regex("k\\p{L}te")], {}, dying)).outcomes).to.eql([
      "matched 12",
      "error 0",
    ]);
  });

  it("starts no second ripgrep for a common regex", async () => {
    const dying = withScript('case "$*" in *--json*) kill -9 $$;; esac; exec "$RG" "$@"');
    expect((await discover(workspace, [regex("k.te\\b")], {}, dying)).outcomes).to.eql(["matched 12"]);
  });

  it("publishes neither what a failing ripgrep says nor where it is", async () => {
    const noisy = withScript('echo "private words" >&2; echo "more private words"; exit 2');
    const found = await discover(workspace, ["kite"], {}, noisy);
    expect([found.error.code, found.cells[0].exitCode]).to.eql(["all_failed", 2]);
    expect(JSON.stringify(found)).to.not.include("private").and.not.include(noisy.env.PI_FILE_DISCOVERY_RG_PATH);
  });

  it("keeps the matrix when ripgrep cannot be started", async () => {
    const broken = withScript("");
    writeFileSync(broken.env.PI_FILE_DISCOVERY_RG_PATH, "#!/no/such/interpreter\n");
    for (const roots of [["."], ["src"]]) {
      const found = await discover(workspace, ["kite"], { roots }, broken);
      expect([found.error.code, found.outcomes, found.coverage.ranCellCount]).to.eql([
        "execution_failed",
        ["error 0"],
        1,
      ]);
    }
  });

  describe("when ripgrep hangs after its matches", () => {
    function hanging() {
      const pidFile = join(folderWith(), "pid");
      const options = withScript(`"$RG" "$@"; echo $$ > ${pidFile}; exec sleep 60`);
      const expectGone = () => expect(() => process.kill(Number(readFileSync(pidFile, "utf8")), 0)).to.throw("ESRCH");
      return { options, expectGone, isHanging: () => existsSync(pidFile) && readFileSync(pidFile).length > 0 };
    }

    it("ends it at the timeout, and keeps them", async () => {
      const { options, expectGone } = hanging();
      const found = await discover(workspace, ["kite", "absent"], { timeoutSecondsPerSearch: 1 }, options);
      expect([found.dto.ok, found.outcomes]).to.eql([true, ["timeout 12", "timeout 0"]]);
      expectGone();
    });

    it("ends it on cancellation, and keeps the matrix", async () => {
      const { options, expectGone, isHanging } = hanging();
      const controller = new AbortController();
      const call = discover(workspace, ["kite"], {}, { ...options, signal: controller.signal });
      while (!isHanging()) await sleep(5);
      controller.abort();
      const found = await call;
      expect([found.error.code, found.cells[0].status]).to.eql(["cancelled", "cancelled"]);
      expectGone();
    });
  });

  it("always finds a file that stays put while others change", async () => {
    const changing = workspaceWith({ "stable.txt": "kite\n" });
    const changes = fc.sample(fc.tuple(fc.nat(5), fc.nat(3000)), { seed: 5, numRuns: 1000 });
    const clients = [false, {}].map((index) => createClient({ workspaceRoot: changing, env, index }));
    await clients[1].session.use(workspaceIndex).prepare(new AbortController().signal);
    let step = 0;
    const churn = setInterval(() => {
      const [folder, size] = changes[step++ % changes.length];
      if (size % 3 === 0) rmSync(join(changing, `d${folder}`), { recursive: true, force: true });
      else writeFiles(changing, numbered(`d${folder}`, 3, "wren\n".repeat(size)));
    }, 1);
    try {
      for (let call = 0; call < runs(20, 500); call++) {
        const { observation } = await clients[call % 2].call(TOOL, { queries: [regex("k.te"), literal("wren")] });
        const isFound = observation.candidates.some(({ path }) => path === "stable.txt");
        expect([isFound, observation.cells[0].matchCount]).to.eql([true, 1]);
      }
    } finally {
      await Promise.all(clients.map((client) => client.close()));
      clearInterval(churn);
    }
  });

  it("leaks no process, descriptor or memory over calls at once and in a row", async function () {
    this.timeout(900_000);
    setFlagsFromString("--expose-gc");
    const collectGarbage = runInNewContext("gc");
    const usage = async () => {
      await sleep(50);
      collectGarbage();
      const processes = process.getActiveResourcesInfo().filter((kind) => kind === "ProcessWrap").length;
      return { processes, descriptors: readdirSync("/dev/fd").length, heap: process.memoryUsage().heapUsed };
    };
    const client = createClient({ workspaceRoot: workspace, env });
    const { signal } = new AbortController();
    setMaxListeners(200, signal);
    const call = () => client.call(TOOL, { queries: [literal("kite"), regex(String.raw`k\pLte`)] }, { signal });

    const expected = await call();
    expect(expected.observation.completeness).to.equal("complete");
    await client.session.use(workspaceIndex).prepare(signal);
    const idle = await usage();
    for (const dto of await Promise.all(Array.from({ length: 200 }, call))) expect(dto).to.eql(expected);
    const warm = await usage();
    for (let count = 0; count < runs(100, 10_000); count++) expect(await call()).to.eql(expected);
    const last = await usage();
    if (process.env.SOFFIT_SOAK) console.log({ idle, warm, last });

    expect(last.processes).to.be.at.most(idle.processes);
    expect(last.descriptors).to.be.at.most(idle.descriptors);
    expect(last.heap - warm.heap).to.be.below(4 * 2 ** 20);
    await client.close();
  });
});
