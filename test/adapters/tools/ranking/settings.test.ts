import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { createClient } from "#adapters/soffit/index.js";
import { hooksAreOn } from "#adapters/tools/ranking/setup/activation.js";
import { ceilings } from "#generated/ranking/ceilings.js";
import { cleanEnv, workspaceWith, writeFiles } from "../../../support/workspace.js";

const FILE = ".ai/system1.json";
const local = (section = {}, root = {}): string =>
  JSON.stringify(
    {
      version: 2,
      mode: "auto",
      provider: "local",
      consumers: { fileDiscovery: { mode: "active", ...section } },
      ...root,
    },
    null,
    2,
  );
const typesafe = { provider: "typesafe", model: "jev-1.13.0", apiKeyEnv: "TYPESAFE_API_KEY" };

async function rankWith(file: string | Uint8Array | undefined) {
  const workspaceRoot = workspaceWith({ "a.ts": "tax", "b.ts": "tax", ...(file !== undefined && { [FILE]: file }) });
  const client = createClient({ workspaceRoot, env: cleanEnv() });
  const hooks = hooksAreOn(client.session);
  const dto = await client.call("ask_system1_files", { task: "tax", paths: ["a.ts", "b.ts"] });
  await client.close();
  return { ...dto, hooks };
}

describe(FILE, () => {
  for (const [title, file, hooks] of [
    ["no file", undefined, false],
    ["no section", local({}, { consumers: { watchdog: { anything: 1 } } }), false],
    ["the local provider", local({ semanticReads: { mode: "off" }, include: ["src/", ".", "my docs"] }), true],
    ["the service, without consent", local({}, typesafe), true],
  ]) {
    it(`ranks locally with ${title}, and ${hooks ? "unasked too" : "only when asked"}`, async () => {
      expect(await rankWith(file)).to.include({ status: "complete", evaluator: "local", hooks });
    });
  }

  for (const [title, file] of Object.entries({
    "a byte-order mark": `\ufeff${local({ limits: { maxCandidates: 1 } })}`,
    CRLF: local({ limits: { maxCandidates: 1 } }).replaceAll("\n", "\r\n"),
    "UTF-16": Buffer.from(`\ufeff${local({ limits: { maxCandidates: 1 } })}`, "utf16le"),
  })) {
    it(`is read with ${title}`, async () => expect(await rankWith(file)).to.include({ total: 1, beyondCap: 1 }));
  }

  for (const [file, reason, cause] of [
    [local({}, { mode: "off" }), "consumer_off", 'mode is "off"'],
    [local({ mode: "off" }), "consumer_off", "consumers.fileDiscovery.mode"],
    ['{"version":1}', "migration_required", "version 1"],
    [local({}, { endpoint: "x" }), "invalid_config", "endpoint is not a known field"],
    [local({}, { mode: "Auto" }), "invalid_config", "mode must be"],
    [local({}, { provider: "typesafe" }), "invalid_config", "model is missing"],
    [local({}, { consumers: undefined }), "invalid_config", "consumers is missing"],
    [
      local({ limits: { concurrency: 9 } }),
      "invalid_config",
      "consumers.fileDiscovery.limits.concurrency must be at most 8",
    ],
    [local({ limits: { discoveryMs: 0 } }), "invalid_config", "discoveryMs must be at least 1"],
    [local({ remoteContextApproved: "true" }), "invalid_config", "remoteContextApproved must be"],
    [local({ remoteContextApproved: true }, typesafe), "invalid_config", "include is missing; it must be a list"],
    ...["../x", "/etc", "./src", "src/*", "src\\lib", "C:/x", "a//b"].map((root) => [
      local({ include: ["src", root] }),
      "invalid_config",
      "include[1] must be a plain relative path",
    ]),
    ["[]", "invalid_config", "one JSON object"],
    ["", "invalid_config", "not JSON"],
    [local().padEnd(ceilings.configurationFile + 1), "invalid_config", "oversized"],
  ]) {
    it(`skips ranking and says: ${cause}`, async () => {
      const result = await rankWith(file);
      expect(result).to.include({ ok: false, status: "skipped", reason, hooks: false });
      expect(result.error.message).to.include(cause);
    });
  }

  for (const [file, path, code] of [
    ['{"version":1}', "version", "migration_required"],
    ["{", "", "not_json"],
    ["\0", "", "unreadable"],
    [local({}, { endpoint: "x" }), "endpoint", "unknown_key"],
    [local({ mode: undefined }), "consumers.fileDiscovery.mode", "missing_key"],
    [local({ limits: { concurrency: 9 } }), "consumers.fileDiscovery.limits.concurrency", "invalid_value"],
  ]) {
    it(`gives a program the key and the code ${code}`, async () => {
      expect((await rankWith(file)).configurationError).to.deep.equal({ path, code });
    });
  }

  it("is not quoted when it cannot be parsed", async () => {
    for (const file of ['{"apiKeyEnv": pasted-key}', "pasted-key"]) {
      expect((await rankWith(file)).error.message)
        .to.include("not JSON")
        .and.not.include("pasted");
    }
  });

  it("is read once for a session, and never written", async () => {
    const workspaceRoot = workspaceWith({ "a.ts": "tax", [FILE]: local() });
    const client = createClient({ workspaceRoot, env: cleanEnv() });
    const rank = () => client.call("ask_system1_files", { task: "tax", paths: ["a.ts"] });
    await rank();
    writeFiles(workspaceRoot, { [FILE]: "broken" });
    expect((await rank()).status).to.equal("complete");
    await client.close();
    expect(readFileSync(join(workspaceRoot, FILE), "utf8")).to.equal("broken");
  });
});
