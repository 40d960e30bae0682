import { expect } from "chai";
import { contracts } from "soffit/contracts/v1";
import { ceilings } from "#generated/ranking/ceilings.js";
import {
  answers,
  type Behaviour,
  closeAll,
  fails,
  outcomesByPath,
  hangs,
  KEY,
  numberedFiles,
  remoteWorkspace,
  replyTo,
  startSystem1,
} from "../../../../support/system1.js";

/** Replies as usual, after `edit` has had its way with the answers. */
const edited =
  (edit): Behaviour =>
  (request, response) => {
    const reply = replyTo(request);
    edit(reply.answers);
    response.end(JSON.stringify(reply));
  };

describe("the remote evaluator", () => {
  afterEach(closeAll);

  it("orders by the service's relevance, then by path, and keeps its uncertainty", async () => {
    const { rank } = await remoteWorkspace({
      "src/tax.ts": "round the tax relevance=0",
      "src/c.ts": "relevance=2.4",
      "src/b.ts": "tax relevance=2.4 ",
      "src/a.ts": "relevance=2.4  ",
      "lib/tax.ts": "round the tax",
    });
    const { rows, status, evaluator, report } = await rank();
    expect({ status, evaluator }).to.eql({ status: "partial", evaluator: "system1" });
    expect(rows.map((row) => row.path)).to.eql(["src/a.ts", "src/b.ts", "src/c.ts", "src/tax.ts", "lib/tax.ts"]);
    expect(rows[0]).to.deep.include({
      relevance: 2.4,
      role: "implementation",
      uncertainty: { provenance: "provider", confidence: 0.6, distribution: { 0: 0.25, 1: 0.25, 2: 0.25, 3: 0.25 } },
    });
    expect(report).to.include("among the best by word match: lib/tax.ts (outside_include)");
  });

  it("brings the answers to custom questions into the rows and the report", async () => {
    const { client, service } = await remoteWorkspace(numberedFiles(1));
    const questions = [
      { id: "money", type: "predicate", instructions: "Handles money?", criteria: { true: "It does" } },
      { id: "__proto__", type: "choice", instructions: "Layer?", options: { ui: "Screens", other: null } },
      { id: "risk", type: "ordinal", instructions: "Risk?", levels: ["low", "high"] },
    ];
    const { dto, report } = await client.answer("ask_system1_files", { task: "tax", directories: ["src"], questions });
    expect(contracts.ask_system1_files.check(dto)).to.equal(true);
    expect(Object.values(service.requests[0].body.questions).map(({ type }) => type)).to.eql([
      "score",
      "choice",
      "noul",
      "choice",
      "score",
    ]);
    expect(Object.values(dto.rows[0].answers)).to.eql([
      { type: "predicate", probabilityTrue: 0.75 },
      {
        type: "choice",
        value: "ui",
        uncertainty: { provenance: "provider", confidence: 0.9, distribution: { ui: 0.5, other: 0.5 } },
      },
      {
        type: "ordinal",
        value: 1,
        uncertainty: { provenance: "provider", confidence: 0.6, distribution: { 0: 0.5, 1: 0.5 } },
      },
    ]);
    expect(report).to.include("1.0 src/f00.ts (money=0.75, __proto__=ui, risk=1.00)");
  });

  it("spends the evaluation cap on the best files, wherever they sort", async () => {
    const files = { ...numberedFiles(5), "src/z/invoice.ts": "invoice", "src/y.ts": "invoice", "src/.env": "invoice" };
    const { rank, service } = await remoteWorkspace(files, { limits: { maxEvaluationsPerJob: 2, concurrency: 1 } });
    const result = await rank({ task: "invoice" });
    expect(service.paths()).to.have.members(["src/z/invoice.ts", "src/y.ts"]);
    expect(result).to.deep.include({
      status: "partial",
      discoveryComplete: true,
      evaluationComplete: false,
      counts: { discovered: 8, evaluated: 2, cached: 0, unscored: 6, failed: 1 },
    });
  });

  for (const [limits, fate] of [
    [{ maxFileBytes: 500 }, "oversized"],
    [{ maxRequestBytes: 1500 }, "request_too_large"],
    [{ maxSourceBytesPerJob: 500 }, "not_evaluated: source_cap"],
  ]) {
    it(`keeps a file over ${Object.keys(limits)} at home`, async () => {
      const { rank, service } = await remoteWorkspace(
        { "src/big.ts": "tax ".repeat(400), "src/small.ts": "a" },
        { limits },
      );
      expect(outcomesByPath((await rank()).rows)).to.eql({ "src/small.ts": "scored", "src/big.ts": fate });
      expect(service.paths()).to.eql(["src/small.ts"]);
    });
  }

  const faults: Record<string, [Behaviour, string]> = {
    "a web page": [(_, response) => response.end("<html>Sign in</html>"), "invalid_response: not_json"],
    "an empty reply": [(_, response) => response.writeHead(204).end(), "invalid_response: not_json"],
    "a huge reply": [
      (request, response) => response.end(JSON.stringify(replyTo(request)) + " ".repeat(ceilings.replyBytes)),
      "invalid_response: not_json",
    ],
    "a missing answer": [edited((all) => delete all.d9_role), "invalid_response: bad_answer"],
    "an extra answer": [edited((all) => (all.more = all.d9_role)), "invalid_response: bad_answer"],
    "a score out of range": [edited((all) => (all.d9_relevance.score = 3.1)), "invalid_response: bad_answer"],
    "an unknown label": [edited((all) => (all.d9_role.choice = KEY)), "invalid_response: bad_answer"],
    "no distribution": [edited((all) => (all.d9_relevance.probabilities = {})), "invalid_response: bad_answer"],
    "a dropped connection": [(_, response) => response.destroy(), "network"],
    "a hang": [hangs, "timeout"],
    "a 403": [fails(403), "auth"],
    "a 422": [fails(422), "invalid_request"],
    "a 429": [fails(429, { "retry-after-ms": 1 }), "rate_limit"],
    "a 500": [fails(500), "unavailable: server_error"],
    "a 529": [fails(529, { "retry-after-ms": 1 }), "overloaded"],
  };
  for (const [title, [behaviour, fate]] of Object.entries(faults)) {
    it(`names ${title}, keeps the local order and caches nothing`, async () => {
      const { rank, service } = await remoteWorkspace(
        { "src/a.ts": "other", "src/z.ts": "round the tax" },
        { behaviour },
      );
      const failed = await rank();
      expect(failed.status).to.equal("unavailable");
      expect(Object.entries(outcomesByPath(failed.rows))).to.eql([
        ["src/z.ts", fate],
        ["src/a.ts", fate],
      ]);
      expect(failed.rows[0]).not.to.have.property("relevance");
      expect(JSON.stringify(failed)).not.to.include(KEY);

      service.behaviour = answers;
      expect((await rank()).counts).to.include({ evaluated: 2, cached: 0 });
    });
  }

  it("makes no more calls once the key is refused", async () => {
    const { rank, service } = await remoteWorkspace(numberedFiles(5), {
      behaviour: fails(401),
      limits: { concurrency: 1 },
    });
    for (const task of ["one", "two"]) {
      const { unscoredBy, report } = await rank({ task });
      expect(unscoredBy).to.eql({ auth: 5 });
      expect(report).to.include("check TYPESAFE_API_KEY").and.not.include(KEY);
    }
    expect(service.requests).to.have.length(1);
  });

  it("stops sending a ranking's files to a service that does not reply", async () => {
    const { rank, service } = await remoteWorkspace(numberedFiles(60), {
      behaviour: (_, response) => response.destroy(),
    });
    const { rows, unscoredBy } = await rank();
    expect(rows.filter((row) => row.reason === "network")).to.have.length(60);
    expect(unscoredBy.not_sent)
      .to.equal(60 - service.requests.length)
      .and.be.above(30);
  });

  const refusals = [
    [402, 1, "add credit"],
    [404, 1, "check TYPESAFE_BASE_URL and `model`"],
    [410, 1, "check TYPESAFE_BASE_URL and `model`"],
    [501, 1, "check TYPESAFE_BASE_URL and `model`"],
    [403, ceilings.failuresInARow, "check TYPESAFE_API_KEY"],
    [422, ceilings.failuresInARow, "check `model`"],
  ];
  for (const [status, sent, remedy] of refusals) {
    it(`stops after ${sent} of status ${status}, with a remedy, and tries again in the next ranking`, async () => {
      const { rank, service } = await remoteWorkspace(numberedFiles(20), {
        behaviour: fails(status),
        limits: { concurrency: 1 },
      });
      const { unscoredBy, report } = await rank();
      expect(service.requests).to.have.length(sent);
      expect(unscoredBy.not_sent).to.equal(20 - sent);
      expect(report).to.include(remedy);

      service.behaviour = answers;
      expect(await rank()).to.include({ status: "complete" });
    });
  }

  it("goes on when only some files are refused", async () => {
    const behaviour = (request, response) => (/[13579]\./.test(request.path) ? fails(403) : answers)(request, response);
    const { rank } = await remoteWorkspace(numberedFiles(30), { behaviour, limits: { concurrency: 1 } });
    expect((await rank()).unscoredBy).to.eql({ auth: 15 });
  });

  it("reports its progress", async () => {
    const done = [];
    await (await remoteWorkspace(numberedFiles(40))).rank({}, { onProgress: (progress) => done.push(progress.done) });
    expect(done).to.eql([16, 32]);
  });

  it("follows no redirect", async () => {
    const elsewhere = await startSystem1();
    const behaviour = fails(307, { location: `${elsewhere.url}/v1/systemone` });
    const { rank } = await remoteWorkspace(numberedFiles(1), { behaviour });
    const { unscoredBy } = await rank().finally(elsewhere.stop);
    expect(unscoredBy).to.eql({ network: 1 });
    expect(elsewhere.requests).to.eql([]);
  });
});
