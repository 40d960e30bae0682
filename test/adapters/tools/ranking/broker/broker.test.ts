import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { connect, createServer } from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "chai";
import fc from "fast-check";
import { advise } from "#adapters/tools/ranking/hook/rank-for-hook.js";
import { identityOf } from "#adapters/tools/ranking/setup/assignment.js";
import { startingContext } from "#adapters/tools/ranking/broker/context.js";
import { diagnostics } from "#adapters/tools/ranking/diagnostics.js";
import { ceilings } from "#generated/ranking/ceilings.js";
import { checkReplyFrame } from "#generated/ranking/validators.js";
import {
  closeAll,
  hangs,
  KEY,
  numberedFiles,
  type RemoteOptions,
  remoteWorkspace,
} from "../../../../support/system1.js";
import { until } from "../../../../support/stand-ins.js";
import { folderWith, writeFiles } from "../../../../support/workspace.js";
import { runs } from "../../../../support/soak.js";

const files = { ...numberedFiles(3), "src/deep/a.ts": "tax", "src/deep/b.ts": "round" };
const paths = Object.keys(files);

/** A parent with a task, and a way to make clients that stand for its children. */
async function family(options?: RemoteOptions) {
  const parent = await remoteWorkspace(files, options);
  parent.client.setTask("round the tax");
  const childWith = (env) => {
    const { client, rank } = parent.open({ env });
    const find = (signal = new AbortController().signal) =>
      advise({ trigger: "find", paths, complete: true, signal }, client.session);
    return { client, rank, find };
  };
  const spawn = async (terms = {}, from = parent.client) => {
    const lease = await from.leaseChild(terms);
    return { ...lease, ...childWith(lease.env) };
  };
  return { ...parent, childWith, spawn };
}

async function exchange(env, bytes: string | Uint8Array) {
  const socket = connect(env.AF_D9_ENDPOINT);
  socket.write(bytes);
  const reply = JSON.parse(await text(socket));
  expect(checkReplyFrame(reply)).to.equal(undefined);
  return reply;
}

const frameOf = (env, changes = {}) => ({
  version: 1,
  identity: identityOf(env),
  pid: process.pid,
  request: { type: "context" },
  ...changes,
});

describe("a child's lease", () => {
  afterEach(closeAll);

  it("gives an environment without the key or an inherited assignment", async () => {
    const { open, env } = await family();
    const { client } = open({ env: { ...env, AF_D9_CAPABILITY: "stale", af_d9_other: "stale", KEPT: "yes" } });
    const [one, two] = [await client.leaseChild({ task: "a" }), await client.leaseChild({ task: "a" })];
    expect(one.env).to.include({ KEPT: "yes", AF_D9_REGISTERED: "1" });
    expect(JSON.stringify(one.env)).not.to.include(KEY).and.not.include("stale");
    expect(one.env.AF_D9_CAPABILITY).not.to.equal(two.env.AF_D9_CAPABILITY);
    expect(statSync(dirname(one.env.AF_D9_ENDPOINT)).mode & 0o777).to.equal(0o700);
    await client.close();
    expect(existsSync(one.env.AF_D9_ENDPOINT)).to.equal(false);
  });

  it("has no assignment, and still no key, when ranking is not automatic", async () => {
    const { open } = await family();
    const { env, declined } = await open({ workspaceRoot: folderWith() }).client.leaseChild({ task: "a" });
    expect(declined).to.include({ status: "skipped", reason: "consumer_off" });
    expect(env).not.to.have.any.keys("TYPESAFE_API_KEY", "AF_D9_REGISTERED");
  });

  it("shares the parent's cache and budget, but not its tool", async () => {
    const { rank, spawn, service } = await family({ limits: { maxCallsPerSession: 6 } });
    await rank({ paths: paths.slice(0, 2) });
    const child = await spawn();
    expect((await child.find()).counts).to.include({ cached: 2, evaluated: 3 });
    expect((await (await spawn({ task: "another" })).find()).unscoredBy).to.eql({ call_budget: 4 });
    expect(await child.rank()).to.include({ status: "skipped", reason: "parent_only" });
    expect(service.requests).to.have.length(6);
  });

  it("starts the child from its scope, else the task's latest files, else the include roots", async () => {
    const { rank, spawn } = await family();
    const context = async (terms?: object) => startingContext((await spawn(terms)).client.session);
    expect(await context()).to.include("5 files ranked");
    await rank({ paths: paths.slice(0, 3) });
    expect(await context()).to.include("3 files ranked");
    expect(await context({ scope: { directories: ["src/deep"] } })).to.include("2 files ranked");
  });

  it("keeps its words through a follow-up, and ends with the task", async () => {
    const { client, spawn, service } = await family();
    const child = await spawn();
    client.setTask("round the tax, in euros", { followUp: true });
    expect((await child.find()).status).to.equal("complete");
    expect(service.requests[0].body.state.task).to.equal("round the tax");
    client.setTask("something else");
    expect(await child.find()).to.include({ status: "unavailable", reason: "lease_revoked" });
  });

  it("gives a delegate a lease of its own, which sees no more and lasts no longer", async () => {
    const { spawn } = await family();
    const child = await spawn({ readRoots: ["src/deep"] });
    const [delegate, dismissed] = [await spawn({ task: "tax" }, child.client), await spawn({}, child.client)];
    expect(delegate.env.AF_D9_CAPABILITY).not.to.equal(child.env.AF_D9_CAPABILITY);
    expect(await delegate.find()).to.include({ status: "complete", total: 2, hidden: 3 });
    expect(await child.client.leaseChild({ readRoots: ["src"] }).catch((error) => error.code)).to.equal(
      "invalid_input",
    );

    await dismissed.revoke();
    expect([(await dismissed.find()).reason, (await child.find()).reason]).to.eql(["lease_revoked", undefined]);
    await child.revoke();
    expect((await delegate.find()).reason).to.equal("lease_revoked");
    expect(await child.client.leaseChild().catch((error) => error.code)).to.equal("lease_revoked");
  });

  it("cancels the work under way when it is revoked, or the child hangs up", async () => {
    const { spawn, service } = await family({ behaviour: hangs });
    const controller = new AbortController();
    const [revoked, leaving] = [await spawn(), await spawn()];
    for (const [child, end] of [
      [revoked, revoked.revoke],
      [leaving, () => controller.abort()],
    ]) {
      const ranking = child.find(controller.signal);
      await until(() => service.open === 5);
      await end();
      expect((await ranking).status).to.equal("cancelled");
      await until(() => service.open === 0);
    }
  });

  it("expires as a deadline that the broker confirms, and then starts no inference", async () => {
    const { spawn, service } = await family({ behaviour: hangs });
    const child = await spawn({ lifetimeMs: 700 });
    expect(await child.find()).to.deep.include({ status: "unavailable", unscoredBy: { deadline: 5 } });
    await sleep(5);
    expect((await child.find()).reason).to.equal("lease_expired");
    expect(service.requests.length).to.be.at.most(5);
  });

  it("does not guess at a deadline when the parent is silent or gone", async () => {
    const { client, childWith, spawn } = await family();
    const child = await spawn();
    const AF_D9_ENDPOINT = join(folderWith(), "silent");
    const silent = createServer((socket) => socket.resume()).listen(AF_D9_ENDPOINT);
    await once(silent, "listening");
    const unanswered = await childWith({ ...child.env, AF_D9_ENDPOINT, AF_D9_TIMEOUT_MS: "1" }).find();
    silent.close();
    await client.close();
    for (const result of [unanswered, await child.find()]) {
      expect(result).to.include({ status: "unavailable", reason: "channel_unavailable" });
    }
  });

  it("ends a hook's ranking when the session closes, in a child as in its parent", async () => {
    const { client, spawn, service } = await family({ behaviour: hangs });
    const { signal } = new AbortController();
    for (const closing of [(await spawn()).client, client]) {
      const ranking = advise({ trigger: "ls", paths, complete: true, signal }, closing.session);
      await until(() => service.open === 5);
      await closing.close();
      expect((await ranking).status).to.equal("cancelled");
      await until(() => service.open === 0);
    }
  });

  it("takes a brief of any length, and lets the child start when no socket can be made", async () => {
    const { open, env, spawn } = await family();
    expect((await (await spawn({ task: "tax ".repeat(ceilings.task) })).find()).status).to.equal("complete");
    const deep = "d".repeat(ceilings.socketPath);
    const { client } = open({ env: { ...env, TMPDIR: join(folderWith({ [`${deep}/`]: "" }), deep) } });
    expect((await client.leaseChild({ task: "tax" })).declined.message).to.include("TMPDIR");
  });

  it("follows the parent's snapshot, not the file", async () => {
    const { root, spawn } = await family();
    writeFiles(root, { ".ai/system1.json": "broken since" });
    expect((await (await spawn()).find()).status).to.equal("complete");
  });
});

describe("the broker", () => {
  afterEach(closeAll);

  it("refuses a wrong identity, and another process that copied a right one", async () => {
    const { spawn } = await family();
    const { env } = await spawn();
    const send = (changes?: object) => exchange(env, `${JSON.stringify(frameOf(env, changes))}\n`);
    for (const field of Object.keys(identityOf(env))) {
      expect((await send({ identity: { ...identityOf(env), [field]: "x" } })).refusal.reason, field).to.equal(
        "lease_revoked",
      );
    }
    expect((await send()).ranking.total).to.equal(5);
    expect((await send({ pid: process.pid + 1 })).refusal.reason).to.equal("lease_revoked");
  });

  it("refuses an oversized or deeply nested message, while an idle client delays nobody", async () => {
    const { spawn } = await family();
    const child = await spawn();
    const idle = connect(child.env.AF_D9_ENDPOINT).resume();
    expect((await exchange(child.env, "x".repeat(3 * ceilings.frame))).refusal.reason).to.equal("oversized_frame");
    expect((await exchange(child.env, `${"[".repeat(400_000)}${"]".repeat(400_000)}\n`)).refusal.reason).to.equal(
      "malformed_frame",
    );
    expect((await child.find()).status).to.equal("complete");
    idle.destroy();
  });

  it("answers any line within its contract, and harms no other client", async () => {
    const { spawn } = await family();
    const [fuzzed, bystander] = [await spawn(), await spawn()];
    const json = fc.jsonValue({ maxDepth: 2 });
    const names = fc.array(fc.oneof(fc.constantFrom(...paths, "", ".", "..", "\0"), fc.string({ unit: "binary" })));
    const request = fc.oneof(
      json,
      fc.record({ type: fc.constant("rank"), trigger: fc.constant("ls"), paths: names, complete: fc.boolean() }),
      fc.record({ type: fc.constant("lease"), terms: fc.oneof(json, fc.record({ readRoots: names })) }),
      fc.constant({ type: "revoke", attemptId: bystander.env.AF_D9_ATTEMPT_ID }),
    );
    const changes = fc.oneof(
      fc.record({ request }),
      fc.dictionary(fc.constantFrom("version", "identity", "pid", "more"), json),
    );
    const line = fc.oneof(
      fc.uint8Array(),
      changes.map((change) => Buffer.from(JSON.stringify(frameOf(fuzzed.env, change)))),
    );
    const property = fc.asyncProperty(line, async (bytes) => {
      const { refusal } = await exchange(fuzzed.env, Buffer.concat([bytes, Buffer.from("\n")]));
      expect(refusal?.reason).not.to.equal("failed");
    });
    await fc.assert(property, { seed: 9, numRuns: runs(400, 20_000) });
    expect((await bystander.find()).status).to.equal("complete");
  });
});

describe("diagnostics", () => {
  afterEach(closeAll);

  it("hold counts and costs, and no path, task or token", async () => {
    const { client, rank, spawn } = await family();
    const capture = client.session.use(diagnostics);
    await rank({ task: "before it is on" });
    capture.start();
    await rank();
    await (await spawn({ owner: "researcher" })).find();
    await rank({ paths: [], directories: ["nowhere"] });
    expect(capture.lines.map((line) => line.replace(/\d+ ms$/, "N ms").replace(/\w{6}\/\w{6}/, "ID"))).to.eql([
      "parent tool: complete; 5 files; 5 scored, 0 cached, 0 unscored (0 failed); system1, 5 calls, 500 tokens; N ms",
      "child ID find: complete; 5 files; 0 scored, 5 cached, 0 unscored (0 failed); system1, no calls; N ms",
      "parent tool: invalid_directory; N ms",
    ]);
  });

  it("take nothing from a ranking that began before they were cleared", async () => {
    const { client, rank, service } = await family({ behaviour: hangs });
    const capture = client.session.use(diagnostics);
    capture.start();
    const ranking = rank();
    await until(() => service.open > 0);
    capture.clear();
    capture.start();
    client.setTask("something else");
    expect((await ranking).status).to.equal("cancelled");
    expect(capture.lines).to.eql([]);
  });
});
