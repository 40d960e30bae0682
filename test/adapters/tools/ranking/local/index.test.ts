import { expect } from "chai";
import { allRows, createClient } from "soffit";
import { ceilings } from "#generated/local-ranking/ceilings.js";
import { cleanEnv, workspaceWith, writeFiles } from "../../../../support/workspace.js";
import { onLinux, Resident } from "../../../workspace/index/support.js";
import { rank } from "./support.js";

const task = "round the tax of an invoice";
const essentials = (dto) => ({
  status: dto.status,
  spans: dto.spans,
  notices: dto.notices,
  rows: allRows(dto).map((row) => ({ ...row, status: row.status === "cached" ? "scored" : row.status })),
});

async function withoutIndex(workspaceRoot: string, scope) {
  const client = createClient({ workspaceRoot, env: cleanEnv(), index: false });
  try {
    return essentials(await client.call("ask_system1_files", { task, ...scope }));
  } finally {
    await client.close();
  }
}

onLinux("a ranking from the word index", () => {
  const root = workspaceWith({
    ".gitignore": "out/\n",
    "invoice.ts": "export const invoice = 1;",
    "src/tax.ts": "export function roundTax() {}",
    "src/notes.md": "The invoice has a tax.",
    "src/deep/round.ts": "export function round(invoice) {}",
    "src-old/tax.ts": "export function roundOldTax() {}",
    "out/tax.js": "function roundTax() {}",
  });
  let resident;
  before(async () => {
    resident = await Resident.open(root, cleanEnv());
    await rank(resident.client, "read the history", { paths: ["invoice.ts"] });
  });
  after(() => resident.client.close());

  const scopes = [
    [{ directories: ["."] }, true],
    [{ directories: ["."], recursive: false }, true],
    [{ directories: ["src"], recursive: true }, true],
    [{ directories: ["src"], recursive: false }, true],
    [{ directories: ["src/deep", "src-old", "missing"], recursive: true }, true],
    [{ directories: ["src"], patterns: ["deep/*.ts"], recursive: true }, true],
    [{ directories: ["out"], recursive: true }, false],
    [{ directories: ["src/tax.ts", "src-old"], recursive: true }, false],
  ] as const;
  for (const [scope, isServed] of scopes) {
    it(`${isServed ? "serves" : "leaves to a listing"} ${JSON.stringify(scope)}, with the same answer`, async () => {
      const { answer, ranProgram } = await resident.answer("ask_system1_files", { task, ...scope });
      expect(essentials(answer.dto)).to.deep.equal(await withoutIndex(root, scope));
      expect(ranProgram).to.equal(!isServed);
    });
  }

  it("sees a file that was written just before", async () => {
    writeFiles(root, { "src/deep/vat.ts": "export const vat = 1;" });
    expect((await rank(resident.client, "vat", { directories: ["src/deep"] })).rows[0].path).to.equal(
      "src/deep/vat.ts",
    );
  });

  it("takes over from the first ranking, and counts that one's files as cached", async () => {
    const later = new Resident({ workspaceRoot: root, env: cleanEnv() });
    const first = await later.client.call("ask_system1_files", { task });
    await later.prepare();
    const { answer, ranProgram } = await later.answer("ask_system1_files", { task });
    const second = essentials(answer.dto);
    expect(second).to.deep.equal(essentials(first));
    await later.client.close();
    expect(ranProgram).to.equal(false);
    expect(answer.dto.counts).to.include({ evaluated: 0, cached: first.total });
  });
});

describe("a ranking of more files than the caller's thread reads", () => {
  it("waits for the index, with the same answer", async () => {
    const filler = Array.from({ length: ceilings.filesWithoutIndex }, (_, index) => [`a/${index}.ts`, ""]);
    const workspaceRoot = workspaceWith({ ...Object.fromEntries(filler), "z/last.ts": "function roundTax() {}" });
    const client = createClient({ workspaceRoot, env: cleanEnv() });
    const answer = essentials(await client.call("ask_system1_files", { task }));
    await client.close();
    expect(answer.rows[0].path).to.equal("z/last.ts");
    expect(answer).to.deep.equal(await withoutIndex(workspaceRoot, {}));
  }).timeout(60_000);
});
