import { readdirSync } from "node:fs";
import { setImmediate as turn } from "node:timers/promises";
import { expect } from "chai";
import fc from "fast-check";
import { allRows } from "soffit";
import { contracts } from "soffit/contracts/v1";
import { advise } from "#adapters/tools/ranking/hook/rank-for-hook.js";
import {
  after,
  answers,
  type Behaviour,
  closeAll,
  fails,
  hangs,
  numberedFiles,
  remoteWorkspace,
} from "../../../../support/system1.js";
import { until } from "../../../../support/stand-ins.js";
import { folderWith } from "../../../../support/workspace.js";
import { runs } from "../../../../support/soak.js";

const files = Object.fromEntries(Object.keys(numberedFiles(24)).map((path, index) => [path, `relevance=${index / 8}`]));
const paths = Object.keys(files);

const BEHAVIOURS: Behaviour[] = [
  ...Array(6).fill(answers),
  after(3),
  after(15),
  hangs,
  fails(500),
  fails(429, { "retry-after-ms": 10 }),
  fails(529, { "retry-after-ms": 1 }),
  (_, response) => response.end("<html>"),
  (_, response) => response.destroy(),
];

const job = fc.record({
  task: fc.constantFrom("one", "two", "three"),
  paths: fc.subarray(paths, { minLength: 2 }),
  asker: fc.constantFrom("parent", "parent listing", "child"),
  cancelAfterMs: fc.option(fc.integer({ min: 0, max: 120 }), { freq: 2 }),
});

const storm = fc.record({
  jobs: fc.array(job, { minLength: 8, maxLength: 24, size: "max" }),
  script: fc.array(fc.nat(BEHAVIOURS.length - 1), { minLength: 20, maxLength: 40 }),
  limits: fc.record({
    concurrency: fc.integer({ min: 1, max: 8 }),
    maxQueuedJobs: fc.integer({ min: 4, max: 32 }),
    maxCallsPerSession: fc.integer({ min: 1, max: 80 }),
    maxCacheEntries: fc.integer({ min: 1, max: 80 }),
    jobTimeoutMs: fc.integer({ min: 20, max: 250 }),
  }),
});

/** What would keep the process alive. */
const liveHandles = (): string[] =>
  process
    .getActiveResourcesInfo()
    .filter((kind) => /Timeout|Process|Pipe|TCP/.test(kind))
    .sort();

describe("many rankings under random cancellations, deadlines and failures", () => {
  it("never overspend, lose or invent a row, or leave anything behind", async function () {
    this.timeout(0);
    const property = fc.asyncProperty(storm, async ({ jobs, script, limits }) => {
      await turn();
      const before = liveHandles();
      const { open, env, service } = await remoteWorkspace(files, { limits });
      service.behaviour = (...exchange) => BEHAVIOURS[script[service.requests.length % script.length]](...exchange);
      const TMPDIR = folderWith();
      const { client } = open({ env: { ...env, TMPDIR } });

      async function run({ task, paths: named, asker, cancelAfterMs }) {
        const controller = new AbortController();
        const { signal } = controller;
        const lease = asker === "child" ? await client.leaseChild({ task }) : undefined;
        const timer = cancelAfterMs === null ? undefined : setTimeout(() => controller.abort(), cancelAfterMs);
        const scope = asker === "parent listing" ? { directories: ["src"] } : { paths: named };
        const result = lease
          ? await advise(
              { trigger: "find", paths: named, complete: true, signal },
              open({ env: lease.env }).client.session,
            )
          : await client.call("ask_system1_files", { task, ...scope }, { signal });
        clearTimeout(timer);

        if (!lease) expect(contracts.ask_system1_files.check(result)).to.equal(true);
        if (!signal.aborted) expect(result.status).not.to.equal("cancelled");
        // A listing or a child's connection can outlast a short deadline, and then there are no rows to give.
        const rowless = asker === "parent" ? ["cancelled"] : ["cancelled", "unavailable"];
        if (!result.rows) return void expect(result.status).to.be.oneOf(rowless);
        const rows = allRows(result);
        if (result.remaining === "unknown") expect(asker).to.equal("parent listing");
        else expect(rows.map((row) => row.path)).to.have.members(scope.paths ?? paths);
        for (const { path, relevance, reason } of rows) {
          expect(relevance).to.equal(reason ? undefined : paths.indexOf(path) / 8);
          if (reason === "cancelled") expect(result.status).to.equal("cancelled");
        }
        expect(result.counts.unscored).to.equal(rows.filter((row) => row.reason).length);
      }

      try {
        await Promise.all(jobs.map(run));
        await client.close();
        await until(() => service.open === 0);
      } finally {
        await closeAll();
      }
      expect(service.requests.length).to.be.at.most(limits.maxCallsPerSession);
      expect(readdirSync(TMPDIR)).to.eql([]);
      // Sockets take a few turns of the event loop to close; a timer or a process left behind takes far more.
      for (let turns = 0; turns < 200 && liveHandles().length > before.length; turns++) await turn();
      expect(before).to.include.members(liveHandles()).and.have.length.at.least(liveHandles().length);
    });
    await fc.assert(property, { seed: 12, numRuns: runs(12, 200), endOnFailure: true });
  });
});
