import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect } from "chai";
import { rankLocally } from "#adapters/tools/ranking/local/evaluator.js";
import { ceilings } from "#generated/local-ranking/ceilings.js";
import { folderWith, workspaceWith, writeFiles } from "../../../../support/workspace.js";
import { inWorkspace, rank, rankOnce } from "./support.js";

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, "utf16le");
const outcomes = (rows) => Object.fromEntries(rows.map((row) => [row.path, row.reason ?? row.relevance > 0]));
/** Long enough for the cache to trust a file's times. */
const settle = () => setTimeout(60);

describe("reading files to rank", () => {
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
      "largest.txt": "tax".padStart(ceilings.fileBytes),
      "huge.txt": "tax".padStart(ceilings.fileBytes + 1),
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
    await inWorkspace(root, async ({ session }) => {
      const { rows } = await rankLocally({ task: "retry", paths, signal: AbortSignal.timeout(15) }, session);
      expect(rows).to.have.length(paths.length);
      expect(rows[0]).to.include({ path: "z.ts", relevance: 3 });
      expect(rows.at(-1)).to.include({ status: "unscored", reason: "cancelled" });
    });
  });
});

describe("the cache of local scores", () => {
  it("stops reading at the ceiling of memory, and keeps the rows of the rest", async () => {
    // Each word takes four bytes, and a link is a file of its own.
    const words = ceilings.fileBytes / 2;
    const root = workspaceWith({ "0.txt": "x ".repeat(words), "tax.ts": "" });
    const fitting = Math.ceil(ceilings.jobBytes / (words * 4));
    for (let copy = 1; copy < fitting + 3; copy++) symlinkSync("0.txt", join(root, `${copy}.txt`));
    const { rows, unscoredBy } = await rankOnce(root, "tax");
    expect(rows[0].path).to.equal("tax.ts");
    expect(unscoredBy).to.deep.equal({ not_evaluated: 3 });
  });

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
    await inWorkspace(root, async ({ session }) => {
      for (let edit = 0; edit < 200; edit++) {
        const text = edit % 2 ? "apple" : "berry";
        writeFileSync(join(root, "a.ts"), text);
        const { rows } = await rankLocally(
          { task: text, paths: ["a.ts"], signal: new AbortController().signal },
          session,
        );
        expect(rows[0]).to.include({ relevance: 3, hash: hash("sha256", text) });
      }
    });
  });

  it("reads a file again while its last write is not safely in the past", async () => {
    const root = workspaceWith({ "a.ts": "apple" });
    const tomorrow = new Date(Date.now() + 86_400_000);
    utimesSync(join(root, "a.ts"), tomorrow, tomorrow);
    await inWorkspace(root, async (client) => {
      await rank(client, "apple");
      expect((await rank(client, "apple")).counts).to.include({ evaluated: 1, cached: 0 });
    });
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
