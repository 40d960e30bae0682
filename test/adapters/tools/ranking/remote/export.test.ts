import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { withdrawApproval } from "#adapters/tools/ranking/setup/approval.js";
import {
  answers,
  closeAll,
  outcomesByPath,
  KEY,
  numberedFiles,
  remoteConfiguration,
  remoteWorkspace,
} from "../../../../support/system1.js";
import { folderWith, writeFiles } from "../../../../support/workspace.js";

const PEM = ["-----BEGIN RSA PRIVATE", "KEY-----\nTWFkZVVwS2V5TWF0ZXJpYWw=\n-----END RSA PRIVATE", "KEY-----"].join(
  " ",
);

describe("what is exported", () => {
  afterEach(closeAll);

  it("is the task, and one file's path, hash and text", async () => {
    const { rank, service } = await remoteWorkspace({ "src/tax.ts": "round(tax)" });
    const { rows } = await rank();
    const [{ body, headers }] = service.requests;
    expect(body).to.have.keys("model", "state", "questions");
    expect(body.model).to.equal("jev-1.13.0");
    expect(body.state).to.eql({
      task: "round the tax",
      source: { path: "src/tax.ts", hash: rows[0].hash, text: "round(tax)" },
    });
    expect(headers.authorization).to.equal(`Bearer ${KEY}`);
  });

  it("never follows a link out of the approved roots, even in a linked workspace", async () => {
    const files = {
      "private/plan.txt": "MARKER-ONE",
      "src-old/c.ts": "MARKER-ONE",
      "src/.env": "MARKER-ONE",
      "src/ok.ts": "tax",
    };
    const { open, root, service } = await remoteWorkspace(files);
    const outside = folderWith({ "note.txt": "MARKER-ONE" });
    const links = { "a.ts": join(outside, "note.txt"), "b.ts": "../private/plan.txt", "c.ts": ".env", lib: outside };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, "src", name));
    const linked = join(folderWith(), "linked workspace");
    symlinkSync(root, linked);

    for (const workspaceRoot of [root, linked]) {
      const refused = ["src/a.ts", "src/b.ts", "src/c.ts", "src/lib/note.txt", "src-old/c.ts"];
      const { rows } = await open({ workspaceRoot }).rank({ paths: [...refused, join(root, "src/ok.ts")] });
      expect(rows[0]).to.include({ path: "src/ok.ts", status: "scored" });
      expect(rows.filter((row) => row.reason === "denied" && !row.hash).map((row) => row.path)).to.have.members(
        refused,
      );
    }
    expect(service.paths()).to.eql(["src/ok.ts", "src/ok.ts"]);
  });

  it("leaves out secrets, and takes code that only speaks of them", async () => {
    const { rank, service } = await remoteWorkspace({
      "src/.env.production": "DB_PASS=MARKER-TWO",
      "src/deploy.ts": `const key = \`${PEM}\`;`,
      "src/wide.cs": Buffer.from(`\ufeff${PEM}`, "utf16le"),
      "src/ours.ts": `// ${KEY}`,
      "src/icon.png": Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1"),
      "src/login.ts": 'const password = form.get("password")',
      "src/env.ts": "export const key = process.env.API_KEY;",
    });
    const result = await rank({ task: "login rejects a correct password" });
    expect(outcomesByPath(result.rows)).to.eql({
      "src/.env.production": "denied: secret_file",
      "src/deploy.ts": "denied: credential",
      "src/wide.cs": "denied: credential",
      "src/ours.ts": "denied: credential",
      "src/icon.png": "binary",
      "src/login.ts": "scored",
      "src/env.ts": "scored",
    });
    expect(service.paths()).to.have.members(["src/login.ts", "src/env.ts"]);
    expect(JSON.stringify(result)).not.to.match(/MARKER|TWFkZVVw|loopback-fake/);
  });

  it("blanks a credential in the task or a question, and still ranks", async () => {
    const { rank, service } = await remoteWorkspace(numberedFiles(1));
    const questions = [{ id: "uses", type: "predicate", instructions: `Does it use ${PEM}?` }];
    expect(await rank({ task: `why is ${KEY} refused`, questions })).to.include({ status: "complete" });
    const [{ body }] = service.requests;
    expect(body.state.task).to.equal("why is [redacted] refused");
    expect(body.questions.uses.instructions).to.equal("Does it use [redacted]?");
  });

  it("takes text that the service's client would mistake for an attachment", async () => {
    const { rank } = await remoteWorkspace({ "src/a.ts": `<image:${"0a".repeat(16)}>` });
    expect(await rank({ task: `<image:${"1b".repeat(16)}>` })).to.include({ status: "complete" });
  });

  it("drops the verdict on a file that changed while it was out", async () => {
    const { rank, root, service } = await remoteWorkspace(numberedFiles(1));
    service.behaviour = (request, response) => {
      writeFileSync(join(root, request.path), "edited");
      answers(request, response);
    };
    expect(outcomesByPath((await rank()).rows)).to.eql({ "src/f00.ts": "changed" });
  });
});

describe("consent to export", () => {
  afterEach(closeAll);

  const lacking = {
    key: { env: { TYPESAFE_API_KEY: undefined } },
    "key, for one that would break a header": { env: { TYPESAFE_API_KEY: "two\nlines" } },
    "approval, of another user": { env: { HOME: folderWith() } },
    "approval, of other roots": { file: remoteConfiguration({ include: ["src", "private"] }) },
    "approval, of another key variable": { env: { OTHER: KEY }, file: remoteConfiguration({}, { apiKeyEnv: "OTHER" }) },
    "consent, that another consumer has": {
      file: remoteConfiguration(
        {},
        { consumers: { fileDiscovery: { mode: "active" }, agenticAsk: { remoteContextApproved: true } } },
      ),
    },
  };
  for (const [title, change] of Object.entries<{ env?: object; file?: string }>(lacking)) {
    it(`ranks locally and names the missing ${title}`, async () => {
      const { open, env, root, service } = await remoteWorkspace(numberedFiles(2));
      if (change.file) writeFiles(root, { ".ai/system1.json": change.file });
      const result = await open({ env: { ...env, ...change.env } }).rank();
      expect(result).to.include({ status: "complete", evaluator: "local" });
      expect(result.missing[0]).to.equal(title.split(",")[0]);
      expect(result.report).to.include("Nothing was exported.");
      expect(service.requests).to.eql([]);
    });
  }

  it("does not carry over to a copy of the workspace", async () => {
    const { open, service } = await remoteWorkspace(numberedFiles(1));
    const workspaceRoot = folderWith({ ...numberedFiles(1), ".ai/system1.json": remoteConfiguration() });
    expect((await open({ workspaceRoot }).rank()).missing).to.eql(["approval"]);
    expect(service.requests).to.eql([]);
  });

  it("ends in the middle of a ranking when it is withdrawn", async () => {
    const { client, rank, service } = await remoteWorkspace(numberedFiles(6), { limits: { concurrency: 1 } });
    service.behaviour = (request, response) => {
      withdrawApproval(client.session);
      answers(request, response);
    };
    expect((await rank()).unscoredBy).to.eql({ approval_withdrawn: 6 });
    expect(service.requests).to.have.length(1);
  });
});
