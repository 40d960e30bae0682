import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect } from "chai";
import { allRows, createClient } from "soffit";
import { Documents } from "#adapters/tools/ranking/local/documents.js";
import { ceilings } from "#generated/word-index/ceilings.js";
import { cleanEnv, folderWith, workspaceWith, writeFiles } from "../../../../support/workspace.js";
import { inWorkspace, rank, rankOnce } from "./support.js";

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
const outcomes = (rows) => Object.fromEntries(rows.map((row) => [row.path, row.reason ?? row.relevance > 0]));
/** Long enough for the cache to trust a file's times. */
const settle = () => setTimeout(60);

describe("reading files to rank", () => {
  it("says where a folder belongs that was given as a file", async () => {
    const client = createClient({ workspaceRoot: workspaceWith({ "src/tax.ts": "tax\n" }), env: cleanEnv() });
    const { report } = await client.answer("ask_system1_files", { task: "tax", paths: ["src"] });
    await client.close();
    expect(report).to.include("To rank a folder, give it in directories.");
  });

  it("says what a miss left out before it suggests other words", async () => {
    const root = workspaceWith({ "src/a.ts": "apple", "src/deep/b.ts": "berry" });
    const { report } = await inWorkspace(root, (client) =>
      client.answer("ask_system1_files", { task: "berry", directories: ["src"] }),
    );
    expect(report).to.match(/1 file in subfolders.*Try the words/s);
  });

  it("gives no small number as a reason", async () => {
    const { spans } = await rankOnce(
      workspaceWith({ "a.ts": "function find() { return workflow(1); }" }),
      "workflow 1",
    );
    expect(spans[0].why).to.equal("has workflow");
  });

  it("reads text however it is saved, and tells it from an image", async () => {
    const door = utf16("class Door { void UnlockDoor() {} }");
    const root = workspaceWith({
      "src/Door.cs": door,
      "src/big-endian.cs": utf16("// key").swap16(),
      "src/marked.ts": "\ufeffkey\r\n",
      "src/wide.ts": `${" ".repeat(8191)}é key`,
      "src/long.ts": `${" ".repeat(65_535)}key`,
      "src/old.c": Buffer.from("/* caf\xe9 key */", "latin1"),
      "src/empty.ts": "",
      "src/icon.png": Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"),
    });
    const { rows } = await rankOnce(root, "UnlockDoor ignores the key");
    expect(rows[0]).to.include({ path: "src/Door.cs", hash: hash("sha256", door) });
    expect(outcomes(rows.slice(1))).to.deep.equal({
      "src/big-endian.cs": true,
      "src/marked.ts": true,
      "src/wide.ts": true,
      "src/long.ts": true,
      "src/old.c": true,
      "src/empty.ts": false,
      "src/icon.png": "binary",
    });
  });

  it("keeps a row with a reason for whatever it cannot score", async () => {
    const outside = folderWith({ "note.txt": "tax" });
    const root = workspaceWith({
      "a.ts": "tax",
      "largest.txt": "tax".padStart(ceilings.rankedFileBytes),
      "huge.txt": "tax".padStart(ceilings.rankedFileBytes + 1),
      "blob.txt": "tax1".repeat(100_000),
      "folder/": "",
    });
    const links = { in: "a.ts", out: join(outside, "note.txt"), away: outside, broken: "nowhere", loop: "loop" };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
    execFileSync("mkfifo", [join(root, "pipe")]);
    const expected = {
      "largest.txt": true,
      in: true,
      "blob.txt": false,
      "huge.txt": "oversized",
      out: "denied",
      "away/note.txt": "denied",
      loop: "denied",
      broken: "changed",
      "gone.ts": "changed",
      "a.ts/b.ts": "changed",
      folder: "not_a_file",
      pipe: "not_a_file",
    };
    const linkedRoot = join(folderWith(), "linked");
    symlinkSync(root, linkedRoot);
    for (const workspace of [root, linkedRoot]) {
      expect(outcomes((await rankOnce(workspace, "tax", { paths: Object.keys(expected) })).rows)).to.deep.equal(
        expected,
      );
    }
  });

  it("lets a timer stop it midway, and scores the source code that it had read", async () => {
    const text = "retry after a timeout ".repeat(50_000);
    const paths = [...Array.from({ length: 60 }, (_, index) => `data/${index}.txt`), "z.ts"];
    const root = workspaceWith(Object.fromEntries(paths.map((path) => [path, text])));
    const controller = new AbortController();
    await inWorkspace(root, async (client) => {
      await rank(client, "retry", { paths: ["z.ts"] });
      // The first turn of reading comes before any timer.
      setImmediate(() => controller.abort());
      const dto = await client.call("ask_system1_files", { task: "retry", paths }, { signal: controller.signal });
      const rows = allRows(dto);
      expect(rows).to.have.length(paths.length);
      expect(rows[0]).to.include({ path: "z.ts", relevance: 3 });
      expect(rows.at(-1)).to.include({ status: "unscored", reason: "cancelled" });
    });
  });
});

describe("a workspace past the index's ceiling of memory", () => {
  const filler = Array.from({ length: 300 }, (_, index) => [`a/${index}.ts`, `export const value${index} = 1;`]);
  const root = workspaceWith({
    ...Object.fromEntries(filler),
    "y/invoice.ts": "export const due = 14;",
    "z/last.ts": "export function roundTax(invoice) {}",
  });
  const rankWith = async (index) => {
    const client = createClient({ workspaceRoot: root, env: cleanEnv(), index });
    const { status, rows, spans } = await rank(client, "rounding the tax of an invoice").finally(() => client.close());
    return { status, spans, rows: rows.map(({ path, relevance }) => [path, relevance]) };
  };

  it("is ranked by the task's words, as it is below the ceiling", async () => {
    const indexed = await rankWith(undefined);
    expect(indexed.rows.slice(0, 2).map(([path]) => path)).to.have.members(["z/last.ts", "y/invoice.ts"]);
    expect(indexed.status).to.equal("complete");
    expect(await rankWith({ memoryBytes: 100_000 })).to.deep.equal(indexed);
    expect(await rankWith(false)).to.deep.equal(indexed);
  });
});

describe("the cache of local scores", () => {
  it("reads an unchanged file once, for any task", async () => {
    const root = workspaceWith({ "a.ts": "apple", "b.ts": "berry" });
    await settle();
    await inWorkspace(root, async (client) => {
      expect((await rank(client, "apple")).counts).to.include({ evaluated: 2, cached: 0 });
      const again = await rank(client, "berry");
      expect(again.counts).to.include({ evaluated: 0, cached: 2 });
      expect(again.rows[0].path).to.equal("b.ts");
    });
  });

  it("sees every edit, even of the same size within one tick of the clock", async () => {
    const root = workspaceWith();
    await inWorkspace(root, async (client) => {
      for (let edit = 0; edit < 200; edit++) {
        const text = edit % 2 ? "apple" : "berry";
        writeFileSync(join(root, "a.ts"), text);
        const { rows } = await rank(client, text, edit < 100 ? { paths: ["a.ts"] } : {});
        expect(rows[0]).to.include({ relevance: 3, hash: hash("sha256", text) });
      }
    });
  });

  it("does not keep a text that changed while it was ranked under the hash of the earlier one", () => {
    const root = workspaceWith({ "a.ts": "function berry() {}" });
    const apple = "function apple() {}";
    const file = { path: "a.ts", bytes: apple.length, hash: hash("sha256", apple) };
    const documents = new Documents(root);
    documents.of(file);
    writeFiles(root, { "a.ts": apple });
    expect(documents.of(file).blocks[0].name).to.equal("apple");
  });

  const edits: Record<string, [(path: string) => void, unknown]> = {
    "rewritten under its old time": [
      (path) => {
        writeFileSync(path, "berry");
        utimesSync(path, 1000, 1000);
      },
      true,
    ],
    "replaced by another": [(path) => renameSync(`${path}.new`, path), true],
    "made binary": [(path) => writeFileSync(path, "berr\0"), "binary"],
    deleted: [(path) => rmSync(path), "changed"],
    "replaced by a link that leads out": [
      (path) => {
        rmSync(path);
        symlinkSync(join(folderWith({ other: "berry" }), "other"), path);
      },
      "denied",
    ],
  };
  for (const [title, [edit, outcome]] of Object.entries(edits)) {
    it(`forgets a file that was ${title}`, async () => {
      const root = workspaceWith({ "b.ts": "cherry" });
      writeFiles(root, { "a.ts": "apple", "a.ts.new": "berry" });
      for (const name of ["a.ts", "a.ts.new"]) utimesSync(join(root, name), 1000, 1000);
      await settle();
      await inWorkspace(root, async (client) => {
        const scope = { paths: ["a.ts", "b.ts"] };
        await rank(client, "berry", scope);
        edit(join(root, "a.ts"));
        expect(outcomes((await rank(client, "berry", scope)).rows)["a.ts"]).to.equal(outcome);
      });
    });
  }
});
