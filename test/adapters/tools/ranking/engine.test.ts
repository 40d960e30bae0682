import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, win32 } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect } from "chai";
import { allRows, type Client, createClient } from "#adapters/soffit/index.js";
import { workspacePath } from "#adapters/tools/ranking/workspace-paths.js";
import { ceilings } from "#generated/ranking/ceilings.js";
import { checkPage } from "#generated/ranking/validators.js";
import { numberedFiles } from "../../../support/system1.js";
import { cleanEnv, folderWith, workspaceWith } from "../../../support/workspace.js";

const clients: Client[] = [];

function open(files: Record<string, string>, limits = {}, env = {}) {
  const configuration = {
    version: 2,
    mode: "auto",
    provider: "local",
    consumers: { fileDiscovery: { mode: "active", limits } },
  };
  const root = workspaceWith({ ...files, ".ai/system1.json": JSON.stringify(configuration) });
  const client = createClient({ workspaceRoot: root, env: cleanEnv(env) });
  clients.push(client);
  const rank = async (args: object = { paths: Object.keys(files) }, options = {}) => {
    const { dto, report } = await client.answer("ask_system1_files", { task: "invoice", ...args }, options);
    return { ...dto, report };
  };
  return { root, client, rank };
}

describe("ask_system1_files", () => {
  afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

  it("gives one row to each file however it is spelled, and only counts those outside", async () => {
    const { rank, root } = open({ "src/a b.ts": "invoice", "-é.ts": "" });
    const spellings = ["src/a b.ts", "./src//a b.ts", join(root, "src/a b.ts"), "x/../-é.ts"];
    const result = await rank({ paths: [...spellings, "../elsewhere.ts", join(folderWith(), "other.ts")] });
    expect(result.rows.map((row) => row.path)).to.eql(["src/a b.ts", "-é.ts"]);
    expect(result).to.include({ status: "complete", hidden: 2 });
    expect(JSON.stringify(result)).not.to.match(/elsewhere|other\.ts/);
  });

  it("reads Windows paths", () => {
    const names = ["C:\\Linked", "D:\\Work\\Game"];
    const inside = ["src\\a.ts", ".\\src\\a.ts", "c:\\linked\\src\\a.ts", "D:/Work/Game/src/a.ts", "src/a.ts"];
    expect(inside.map((path) => workspacePath(names, path, win32))).to.eql(inside.map(() => "src/a.ts"));
    for (const path of ["..\\a.ts", "E:\\a.ts", "\\\\server\\share\\a.ts", "C:\\Linked2\\a.ts", "\\a.ts"]) {
      expect(workspacePath(names, path, win32), path).to.equal(undefined);
    }
  });

  it("keeps the best files under the candidate cap, and counts the rest", async () => {
    const { rank } = open({ ...numberedFiles(9), "z/last.ts": "invoice" }, { maxCandidates: 3 });
    const result = await rank();
    expect(result.rows[0].path).to.equal("z/last.ts");
    expect(result).to.include({
      status: "partial",
      total: 3,
      remaining: "unknown",
      listingComplete: true,
      beyondCap: 7,
      discoveryComplete: false,
      evaluationComplete: true,
    });
    expect(result.report).to.equal(
      "10 files ranked by word match, with scores from 3 down to 0:\n3.0 z/last.ts (invoice)\n9 more, with no matching word.",
    );
  });

  it("owns up to unscored files that the cap left without a row", async () => {
    const { rank } = open({ "a.ts": "invoice", "b.ts": "" }, { maxCandidates: 2 });
    const result = await rank({ paths: ["a.ts", "b.ts", "gone.ts"] });
    expect(result).to.deep.include({ evaluationComplete: false, beyondCap: 1, unscoredBy: { changed: 1 } });
    expect(result.report.split("\n")).to.eql([
      "2 of 3 files ranked by word match, with scores from 3 down to 0 (partial):",
      "3.0 a.ts (invoice)",
      "2 more.",
      "Unscored: 1 missing or changed.",
    ]);
  });

  it("spends no line on a binary file, and no word on a preposition unless nothing else matched", async () => {
    const { rank } = open({ "a.ts": "invoice after", "b.ts": "after", "c.png": "\0" });
    const { rows, report } = await rank({ directories: ["."], patterns: ["?.*"], task: "After the invoice" });
    expect(rows.map((row) => row.matched)).to.eql([["invoice"], ["After"], undefined]);
    expect(report).to.include("1 binary").and.not.include("c.png");
  });

  it("says when it was the patterns that left nothing", async () => {
    const { rank } = open({ "src/a.ts": "invoice" });
    const { report } = await rank({ directories: ["src"], patterns: ["src/*.ts"], recursive: true });
    expect(report).to.include("No files to rank.\nThe glob src/*.ts");
  });

  it("spends no line on a file that barely matched", async () => {
    const { rank } = open({ "src/invoice.ts": "function roundInvoice() {}", "test/a/b/c/d/log.txt": "round" });
    const { rows, report } = await rank({ task: "roundInvoice", directories: ["src", "test"], recursive: true });
    expect(rows[1].relevance).to.be.within(0.001, 0.149);
    expect(report).to.include("3.0 src/invoice.ts (roundInvoice)\n1 more.");
  });

  it("says that it left subfolders out, unless it was told to", async () => {
    const { rank } = open({ "src/deep/a.ts": "invoice" });
    const hint = "Left out: 1 file in subfolders; for those, add recursive: true.";
    expect((await rank({ directories: ["src"] })).report).to.include(hint);
    expect((await rank({ directories: ["src"], recursive: false })).notices).not.to.include(hint);
    expect((await rank({ directories: ["."] })).notices).not.to.include(hint);
  });

  it("takes the task from the argument, else from the client, else says that it is missing", async () => {
    const { rank, client } = open({ "a.ts": "apple", "b.ts": "pear" });
    const best = async (task?: string) => (await rank({ paths: ["a.ts", "b.ts"], task })).rows[0].path;
    expect(await rank({ paths: ["a.ts"], task: " " })).to.include({
      ok: false,
      status: "skipped",
      reason: "missing_task",
    });
    client.setTask("pear");
    expect([await best(), await best("apple")]).to.eql(["b.ts", "a.ts"]);
  });

  const question = { id: "q", type: "predicate", instructions: "Is it?" };
  for (const [args, reason] of [
    [{ paths: ["a.ts"], limit: 1 }, "invalid_input"],
    [{ paths: ["a.ts"], questions: [question, question] }, "invalid_input"],
    [{ paths: ["a.ts"], questions: [{ ...question, id: "d9_role" }] }, "invalid_input"],
    [{ paths: ["a.ts"], questions: [{ ...question, type: "choice", options: { a: null, b: null } }] }, "invalid_input"],
    [{ paths: ["a.ts"], questions: [{ ...question, type: "ordinal", levels: ["a", "a"] }] }, "invalid_input"],
    [{ paths: ["a.ts"], questions: [{ ...question, instructions: " " }] }, "invalid_input"],
    [{ patterns: [""] }, "invalid_pattern"],
    [{ directories: ["a\0b"] }, "invalid_directory"],
    [{ patterns: ["src/*.ts"] }, "invalid_pattern"],
    [{ directories: ["nowhere"] }, "invalid_directory"],
    [{ directories: [".."] }, "invalid_directory"],
  ]) {
    it(`refuses ${JSON.stringify(args).slice(0, 110)}`, async () => {
      const result = await open({ "a.ts": "" }).rank(args);
      expect(result).to.include({ ok: false, status: "unavailable", reason }).and.not.have.property("rows");
    });
  }

  it("lists for many calls at once, and lets those that wait their turn be cancelled", async () => {
    const { rank } = open(numberedFiles(3));
    await rank({ directories: ["src"] });
    const controller = new AbortController();
    const calls = Array.from({ length: 5 * ceilings.listings }, (_, index) =>
      rank({ directories: ["src"] }, index % 5 === 4 ? { signal: controller.signal } : {}),
    );
    // A listing takes more than one turn of the event loop, so the last calls are still waiting.
    await setImmediate();
    controller.abort();
    const results = await Promise.all(calls);
    expect(results.at(-1)).to.include({ status: "cancelled", remaining: "unknown" });
    for (const result of results.filter((_, index) => index % 5 < 4))
      expect(result).to.include({ status: "complete", total: 3 });
  });

  it("says that custom questions go unanswered without the service", async () => {
    const { report } = await open({ "a.ts": "invoice" }).rank({ paths: ["a.ts"], questions: [question] });
    expect(report).to.include("The questions have no answers");
  });

  it("reports the best rows, and lets no file name pass for another row", async () => {
    const { report } = await open({ ...numberedFiles(30), "a\n3.0 b.ts": "invoice" }).rank();
    expect(report.split("\n")).to.have.length(3);
    expect(report).to.match(/^31 files ranked.*\n3\.0 "a\\n3\.0 b\.ts" \(invoice\)\n30 more.*json$/);
  });

  it("delivers every row in private, bounded, chained pages that go with the session", async () => {
    const files = Object.fromEntries(Object.keys(numberedFiles(60)).map((path) => [`${path}订单`, "invoice"]));
    const { rank, client } = open(files, { resultPageBytes: 2500 });
    const result = await rank();
    const rows = [];
    for (let locator = result.first, pageIndex = 0; locator; pageIndex++) {
      const bytes = readFileSync(locator.path);
      const page = JSON.parse(bytes.toString());
      expect(checkPage(page)).to.equal(undefined);
      expect([bytes.length <= 2500, hash("sha256", bytes), statSync(locator.path).mode & 0o777]).to.eql([
        true,
        locator.hash,
        0o600,
      ]);
      expect(page).to.include({ resultId: result.resultId, pageIndex, total: 60, offset: rows.length });
      if (pageIndex === 0) expect(page).to.deep.include({ rows: result.rows, next: result.next });
      rows.push(...page.rows);
      locator = page.next;
    }
    expect(rows.map((row) => row.path)).to.have.members(Object.keys(files));
    expect(allRows(result)).to.eql(rows);
    expect(result.instruction).to.include("next.path");
    await client.close();
    expect(existsSync(dirname(result.first.path))).to.equal(false);
  });

  it("keeps the pages of the latest results only", async () => {
    const files = numberedFiles(ceilings.reportRows + 1);
    const { rank } = open(files);
    const { first } = await rank();
    for (let call = 0; call < ceilings.pagedResults; call++)
      await rank({ paths: Object.keys(files), task: `tax${call}` });
    expect(existsSync(first.path)).to.equal(false);
    expect(readdirSync(dirname(first.path))).to.have.length(ceilings.pagedResults);
  });

  it("admits it when rows cannot be delivered, and needs no page for those that fit the answer", async () => {
    const unwritable = { TMPDIR: join(folderWith(), "missing") };
    const cut = await open(numberedFiles(30), { resultPageBytes: 2500 }, unwritable).rank();
    expect(cut).to.include({ ok: false, status: "unavailable", reason: "page_unavailable", total: 30 });
    expect(cut.report).to.include("(ENOENT); check TMPDIR").and.not.include(unwritable.TMPDIR);
    expect(cut.rows.length).to.be.within(1, 29);
    expect(await open(numberedFiles(30), {}, unwritable).rank()).to.include({ ok: true, total: 30 });
    expect(await open(numberedFiles(3), { resultPageBytes: 100 }).rank()).to.include({ reason: "page_unavailable" });
  });
});
