import { once } from "node:events";
import { expect } from "chai";
import { ceilings } from "#generated/unity-docs/ceilings.js";
import { unityDocsSearch } from "#generated/unity-docs/operations.js";
import { callTool } from "#runtime/call/call.js";
import { Session } from "#runtime/system/session.js";
import { defineTool, ToolFailure } from "#runtime/call/tool.js";

const coverage = [{ docsetId: "core", status: "queried" }];
const found = (rows = []) => ({
  rows,
  coverage,
  completeness: "complete",
  observedRows: rows.length,
  queryLimited: true,
  omissions: { rows: 0, fields: 0 },
});

/** Sends one call down the real path, with a stand-in for the back end. */
function call(handler, { input = { query: "Door" }, session = new Session(".", {}), operation = {}, ...options } = {}) {
  const tool = defineTool(
    { ...unityDocsSearch, ...operation },
    { run: async () => found(), report: () => "Found.", ...handler },
  );
  return callTool(tool, input, session, options);
}

const untilAborted = async (_args, { signal, recordEvidence }) => {
  recordEvidence({ coverage });
  await once(signal, "abort");
  throw signal.reason;
};

describe("the call path", () => {
  it("fills in defaults, also for an argument that is undefined, and wraps the facts", async () => {
    const seen = [];
    const { dto, report } = await call(
      { run: async (args) => seen.push(args) && found() },
      { input: { query: "Door", limit: undefined } },
    );
    expect(seen).to.deep.equal([{ query: "Door", limit: 8 }]);
    expect(dto).to.deep.equal({ schemaVersion: 1, operation: "search", ok: true, ...found() });
    expect(report).to.equal("Found.");
  });

  for (const [input, message] of [
    [null, "the arguments must be an object"],
    [{}, "query is missing; it must be a string"],
    [{ query: " " }, "query must be text that is not blank"],
    [{ query: "a", limit: ceilings.rows + 1 }, `limit must be at most ${ceilings.rows}`],
    [{ query: "a", limt: 1 }, "limt is not a known field; use "],
  ]) {
    it(`refuses ${JSON.stringify(input)} before the back end runs`, async () => {
      const { dto } = await call({ run: () => expect.fail("it ran") }, { input });
      expect(dto.error.code).to.equal("invalid_arguments");
      expect(dto.error.message).to.include(message);
    });
  }

  it("bounds an error's message, and carries the evidence", async () => {
    const run = async (_args, { recordEvidence }) => {
      recordEvidence({ coverage });
      throw new ToolFailure("source_unavailable", "x".repeat(1e5));
    };
    const { dto } = await call({ run });
    expect(dto).to.deep.include({ ok: false, coverage });
    expect(dto.error.message).to.have.length(ceilings.description);
  });

  it("takes no arguments as an empty object", async () => {
    const { dto } = await callTool({ operation: unityDocsSearch }, undefined, new Session(".", {}));
    expect(dto.error.message).to.include("query is missing");
  });

  it("takes an instance of a class as a handler", async () => {
    class Handler {
      #text = "Mine.";
      run() {
        return found([{ pageId: this.#text, docsetId: "core" }]);
      }
      report({ rows }) {
        return rows[0].pageId + this.#text;
      }
    }
    const tool = defineTool(unityDocsSearch, new Handler());
    expect((await callTool(tool, { query: "Door" }, new Session(".", {}))).report).to.equal("Mine.Mine.");
  });

  it("is not reached by a tool that lacks its operation or a method", () => {
    const handler = { run: found, report: () => "" };
    expect(() => defineTool(unityDocsSearch.listing, handler)).to.throw("generated operations.ts");
    expect(() => defineTool(unityDocsSearch, { run: found })).to.throw("run and report");
  });

  it("names an unexpected error without quoting it", async () => {
    const { dto, report } = await call({
      run: () => Promise.reject(Object.assign(new Error("/home/me/key"), { code: "EIO" })),
    });
    expect(dto.error.code).to.equal("operation_failed");
    expect(report).to.include("EIO").and.not.include("/home/me");
  });

  it("fails rather than cut an identity, or publish evidence that breaks the contract", async () => {
    const docsetId = "x".repeat(ceilings.name + 1);
    const badEvidence = async (_args, { recordEvidence }) => {
      recordEvidence({ coverage: [{ docsetId, status: "failed" }] });
      throw new ToolFailure("source_unavailable", "No source.");
    };
    for (const run of [async () => found([{ pageId: "a", docsetId }]), badEvidence]) {
      const { dto } = await call({ run });
      expect(dto).to.have.all.keys("schemaVersion", "operation", "ok", "error");
      expect(dto.error.code).to.equal("contract_overflow_or_shape");
    }
  });

  for (const [result, cause] of [
    [undefined, "rows is missing; it must be a list"],
    [{ ...found(), rows: new Set() }, "rows must be a list"],
    [found([null]), "rows[0] must be an object"],
    [{ ...found(), omissions: undefined }, "omissions is missing; it must be an object"],
    [{ ...found(), completeness: "most" }, "completeness must be one of"],
  ]) {
    it(`blames the tool, not the request, when ${cause}`, async () => {
      const { dto } = await call({ run: () => result });
      expect(dto.error.code).to.equal("contract_overflow_or_shape");
      expect(dto.error.message).to.include(cause).and.include("The fault is in the tool");
    });
  }

  it("keeps the deadline of a handler that ignores its signal", async () => {
    const { dto } = await call({ run: () => new Promise(() => {}) }, { operation: { deadlineMs: 5 } });
    expect(dto.error.code).to.equal("timeout");
  });

  it("cuts a long report between characters, says so, and lets no escape code through", async () => {
    const { report } = await call({
      report: () => `\x1b]0;title\x07\x1b[31ma\x9b\rb\u202e${"😀".repeat(ceilings.report)}`,
    });
    expect(Buffer.byteLength(report)).to.be.within(ceilings.report - 4, ceilings.report);
    expect(report).to.match(/^a[^\p{Cc}\p{Cs}\u202e]*\n\[The report was cut/u);
  });

  it("replaces a response that is over its ceiling", async () => {
    const { dto } = await call({ report: () => "x".repeat(2000) }, { operation: { responseBytes: 1000 } });
    expect(dto.error.message).to.include("over 1000 bytes");
  });

  it("tells a cancellation from a deadline", async () => {
    const controller = new AbortController();
    const cancelled = call({ run: untilAborted }, { signal: controller.signal });
    controller.abort();
    const answers = [await cancelled, await call({ run: untilAborted }, { operation: { deadlineMs: 5 } })];
    expect(answers.map(({ dto }) => [dto.error.code, dto.coverage])).to.deep.equal([
      ["cancelled", coverage],
      ["timeout", coverage],
    ]);
  });

  it("does no work for a caller who has already cancelled", async () => {
    const { dto } = await call({ run: () => expect.fail("it ran") }, { signal: AbortSignal.abort() });
    expect(dto.error.code).to.equal("cancelled");
  });

  it("ends calls before resources when the session closes, and takes no more", async () => {
    const session = new Session(".", {});
    const order = [];
    session.use(() => ({ close: () => order.push("resource") }));
    const run = (args, context) => untilAborted(args, context).finally(() => order.push("call"));
    const underWay = call({ run }, { session });
    await session.close();
    expect(order).to.deep.equal(["call", "resource"]);
    expect((await underWay).dto.error.code).to.equal("cancelled");
    expect((await call({}, { session })).dto.error.message).to.include("closed");
  });

  it("survives a progress listener that throws", async () => {
    const run = async (_args, { progress }) => progress({ message: "Half way" }) ?? found();
    expect((await call({ run }, { onProgress: () => expect.fail() })).dto.ok).to.equal(true);
  });
});
