import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { execa } from "execa";
import { after, answers, closeAll, fails, hangs, numberedFiles, remoteWorkspace } from "../../../../support/system1.js";
import { until } from "../../../../support/stand-ins.js";
import { folderWith, PROJECT_ROOT, writeFiles } from "../../../../support/workspace.js";

describe("the scheduler", () => {
  afterEach(closeAll);

  it("fills its slots, and no more, over all jobs", async () => {
    const { rank, service } = await remoteWorkspace(numberedFiles(12), { limits: { concurrency: 3 } });
    const held = [];
    service.behaviour = (...exchange) => {
      if (held.push(exchange) === 3) for (const [request, response] of held.splice(0)) after(5)(request, response);
    };
    await Promise.all([rank({ task: "one" }), rank({ task: "two" })]);
    expect([service.requests.length, service.mostOpen]).to.eql([24, 3]);
  });

  it("asks again only when the file, the task or the questions differ", async () => {
    const { rank, root } = await remoteWorkspace(numberedFiles(3));
    const paid = async (args?: object) => (await rank(args)).counts.evaluated;
    expect([await paid(), await paid()]).to.eql([3, 0]);
    writeFiles(root, { "src/f01.ts": "edited" });
    const questions = [{ id: "q", type: "predicate", instructions: "Is it?" }];
    expect([await paid(), await paid({ task: "other" }), await paid({ questions })]).to.eql([1, 3, 3]);
  });

  it("keeps no more answers than it may", async () => {
    const { rank } = await remoteWorkspace(numberedFiles(3), { limits: { maxCacheEntries: 1 } });
    await rank();
    expect((await rank()).counts).to.include({ cached: 1, evaluated: 2 });
  });

  it("shares a request between jobs, and one job's cancellation spares the other", async () => {
    const held = [];
    const { client, rank, service } = await remoteWorkspace(numberedFiles(4), {
      behaviour: (...exchange) => held.push(exchange),
    });
    const { scheduler } = await import("#adapters/tools/ranking/remote/scheduler.js");
    const controller = new AbortController();
    const [first, second] = [rank({}, { signal: controller.signal }), rank()];
    await until(() => held.length === 4 && client.session.use(scheduler).jobs === 2);
    controller.abort();
    expect(await first).to.deep.include({ ok: false, status: "cancelled", unscoredBy: { cancelled: 4 } });
    for (const exchange of held) answers(...exchange);
    expect((await second).status).to.equal("complete");
    expect(service.requests).to.have.length(4);
  });

  it("keeps the rows of a job that finds the queue full", async () => {
    const { rank, service } = await remoteWorkspace(numberedFiles(2), {
      behaviour: hangs,
      limits: { maxQueuedJobs: 1 },
    });
    void Promise.all([rank({ task: "one" }), rank({ task: "two" })]).catch(() => {});
    await until(() => service.requests.length === 4);
    expect(await rank()).to.deep.include({ status: "unavailable", unscoredBy: { queue_full: 2 } });
  });

  it("holds every job back for as long as a 429 asks, and then finishes them", async () => {
    const { rank, service } = await remoteWorkspace(numberedFiles(40));
    let resumeAt = Infinity;
    const held = [];
    service.behaviour = (...exchange) => {
      if (performance.now() >= resumeAt) return answers(...exchange);
      if (held.push(exchange) < 8) return;
      resumeAt = performance.now() + 1000;
      for (const waiting of held.splice(0)) fails(429, { "retry-after": "1" })(...waiting);
    };
    const results = await Promise.all([rank({ task: "one" }), rank({ task: "two" })]);
    expect(results.map(({ status }) => status)).to.eql(["complete", "complete"]);
    expect(service.requests.filter(({ at }) => at < resumeAt)).to.have.length(8);
    expect(service.requests).to.have.length(88);
  });

  it("does not wait for a pause that outlasts the deadline", async () => {
    const { rank, service } = await remoteWorkspace(numberedFiles(40), {
      behaviour: fails(429, { "retry-after": "600" }),
    });
    for (const result of [...(await Promise.all([rank({ task: "one" }), rank({ task: "two" })])), await rank()]) {
      expect(result).to.deep.include({ status: "unavailable", unscoredBy: { rate_limit: 40 } });
    }
    expect(service.requests.length).to.be.at.most(8);
  });

  it("closes open requests on cancellation, and sends no more", async () => {
    const { rank, service } = await remoteWorkspace(numberedFiles(20), { behaviour: hangs });
    const controller = new AbortController();
    const ranking = rank({}, { signal: controller.signal });
    await until(() => service.requests.length === 8);
    controller.abort();
    expect(await ranking).to.deep.include({ status: "cancelled", total: 20, unscoredBy: { cancelled: 20 } });
    await until(() => service.open === 0);
    expect(service.requests).to.have.length(8);
  });

  it("calls a deadline a deadline, and keeps what was scored and denied by then", async () => {
    const { rank, service } = await remoteWorkspace(
      { ...numberedFiles(3), "src/.env": "" },
      { limits: { jobTimeoutMs: 900 } },
    );
    while ((await rank({ paths: ["src/f00.ts"] })).status !== "complete");
    service.behaviour = hangs;
    const [some, none] = await Promise.all([rank(), rank({ task: "other" })]);
    expect(some).to.deep.include({ ok: true, status: "partial", unscoredBy: { deadline: 2, secret_file: 1 } });
    expect(none).to.deep.include({ ok: true, status: "unavailable", unscoredBy: { deadline: 3, secret_file: 1 } });
  });
});

describe("the call budget", () => {
  afterEach(closeAll);

  it("is spent by failures too, while cached answers stay free", async () => {
    const { rank, service } = await remoteWorkspace(numberedFiles(3), { limits: { maxCallsPerSession: 7 } });
    await rank();
    service.behaviour = fails(500);
    await rank({ task: "fails" });
    service.behaviour = answers;
    expect(await rank({ task: "last" })).to.deep.include({ status: "partial", unscoredBy: { call_budget: 2 } });
    expect((await rank()).counts.cached).to.equal(3);
    expect(service.requests).to.have.length(7);
  });

  it("forgets other sessions that have long been idle, and never the one that resumes", async () => {
    const { open, env } = await remoteWorkspace(numberedFiles(1), { limits: { maxCallsPerSession: 1 } });
    const folder = join(env.HOME, ".local/state/soffit/calls-v1");
    const fateIn = async (sessionId: string) => (await open({ sessionId }).rank()).all[0].cause ?? "scored";
    await fateIn("resumed");
    await fateIn("abandoned");
    for (const ledger of readdirSync(folder)) utimesSync(join(folder, ledger), 0, 0);
    expect(await fateIn("resumed")).to.equal("call_budget");
    expect(readdirSync(folder)).to.have.length(1);
  });

  it("survives a crash with calls in the air", async () => {
    const files = numberedFiles(4);
    const { open, root, env, service } = await remoteWorkspace(files, {
      behaviour: hangs,
      limits: { maxCallsPerSession: 5 },
    });
    const program = `
      const { createClient } = await import("soffit");
      const client = createClient({ workspaceRoot: process.argv[1], sessionId: "resumed" });
      await client.call("ask_system1_files", { task: "tax", directories: ["src"] });`;
    const options = { cwd: PROJECT_ROOT, env, extendEnv: false, reject: false };
    const crashing = execa(process.execPath, ["--input-type=module", "-e", program, root], options);
    await until(() => service.requests.length === 4);
    crashing.kill("SIGKILL");
    await crashing;

    service.behaviour = answers;
    expect((await open({ sessionId: "resumed" }).rank()).counts.evaluated).to.equal(1);
    expect((await open({ sessionId: "another" }).rank()).counts.evaluated).to.equal(4);
  });

  it("allows no call that it cannot record", async () => {
    const { open, env, service } = await remoteWorkspace(numberedFiles(2));
    const XDG_STATE_HOME = join(folderWith({ file: "" }), "file");
    const { unscoredBy } = await open({ env: { ...env, XDG_STATE_HOME }, sessionId: "s" }).rank();
    expect(unscoredBy).to.eql({ ledger: 2 });
    expect(service.requests).to.eql([]);
  });
});
