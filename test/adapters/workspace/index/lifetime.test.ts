import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect } from "chai";
import { execa } from "execa";
import { ListedFiles } from "#adapters/workspace/index/listed-files.js";
import { indexReadiness } from "#adapters/workspace/index/readiness.js";
import { cleanEnv, folderWith, PROJECT_ROOT, writeFiles } from "../../../support/workspace.js";
import { countDescriptorsAndWatches, onLinux, Resident, signal } from "./support.js";

const env = cleanEnv();
const query = (pattern: string, mode = "literal") => ({ queries: [{ pattern, mode }] });

onLinux("the word index in a client", () => {
  let resident: Resident;
  afterEach(() => resident?.client.close());

  it("starts by itself after a first search, which does not wait for it, and writes nothing", async () => {
    const workspaceRoot = folderWith({ "a.txt": "word" });
    resident = new Resident({ workspaceRoot, env });
    const first = await resident.answer("list_matches", query("word"));
    expect(first.ranProgram).to.equal(true);
    let next = first;
    while (next.ranProgram) next = await resident.answer("list_matches", query("word"));
    expect(next.answer).to.deep.equal(first.answer);
    expect(readdirSync(workspaceRoot)).to.deep.equal(["a.txt"]);
  });

  it("is not built by a one-shot client's search or ranking", async () => {
    const before = countDescriptorsAndWatches();
    resident = new Resident({ workspaceRoot: folderWith({ "a.txt": "word" }), env, oneShot: true });
    await resident.answer("list_matches", query("word"));
    expect(await resident.client.call("ask_system1_files", { task: "word" })).to.include({ ok: true });
    await setTimeout(100);
    expect(countDescriptorsAndWatches().descriptors).to.be.at.most(before.descriptors + 1);
    expect(countDescriptorsAndWatches().watches).to.equal(before.watches);
  });

  it("keeps the process alive while a call waits for it, and no longer", async () => {
    const script = `
      import { createClient } from "#adapters/soffit/index.js";
      import { workspaceIndex } from "#adapters/workspace/index/index.js";
      const { session } = createClient({ workspaceRoot: process.argv[1] });
      console.log((await session.use(workspaceIndex).prepare(new AbortController().signal)).mode);`;
    const args = ["--input-type=module", "--eval", script, folderWith({ "a.txt": "word" })];
    expect((await execa(process.execPath, args, { cwd: PROJECT_ROOT })).stdout).to.equal("watching");
  });

  it("gives back its watches when a client is dropped without being closed", async () => {
    const script = `
      import { setTimeout } from "node:timers/promises";
      import { createClient } from "#adapters/soffit/index.js";
      import { workspaceIndex } from "#adapters/workspace/index/index.js";
      const index = () => createClient({ workspaceRoot: process.argv[1] }).session.use(workspaceIndex);
      const threadEnded = new Promise((resolve) => process.on("worker", (worker) => worker.on("exit", resolve)));
      await index().prepare(new AbortController().signal);
      while (await Promise.race([threadEnded.then(() => false), setTimeout(10, true)])) gc();
      console.log("ended");`;
    const args = ["--expose-gc", "--input-type=module", "--eval", script, folderWith({ "a.txt": "word" })];
    expect((await execa(process.execPath, args, { cwd: PROJECT_ROOT, timeout: 50_000 })).stdout).to.equal("ended");
  });

  it("is dropped past its memory ceiling, and ripgrep answers", async () => {
    const root = folderWith({ "a.txt": "word" });
    resident = await Resident.open(root, env, { index: { memoryBytes: 2_000_000 } });
    expect(await resident.filesWith("word")).to.deep.equal(["a.txt"]);
    writeFiles(root, { "b.txt": Array.from({ length: 50_000 }, (_, index) => `word${index}`).join("\n") });
    expect(await resident.index.lookUp(["word"], signal)).to.equal(undefined);
    expect(await resident.prepare()).to.include({ mode: "off" });
    expect(await resident.check(query("word49999"))).to.deep.include({
      fromIndex: "never",
      totals: { lines: 1, files: 1 },
    });
  });

  it("recovers when the workspace is removed and made again", async () => {
    const root = join(folderWith({ "work/a.txt": "word" }), "work");
    resident = await Resident.open(root, env);
    rmSync(root, { recursive: true });
    expect(await resident.index.lookUp(["word"], signal)).to.equal(undefined);
    writeFiles(root, { "b.txt": "word" });
    expect(await resident.filesWith("word")).to.deep.equal(["b.txt"]);
  });

  it("gives ripgrep's answer for long lines, large files, and patterns that it cannot match itself", async () => {
    const padding = "é x ".repeat(2000);
    const root = folderWith({
      "long.js": `${padding}function needle() {}${" ".repeat(1500)}end\n${" ".repeat(3000)}needle()${padding}\n`,
      "large.txt": `${"filler\n".repeat(400_000)}needle\n`,
      "sub/greek.py": "def needleΣ(): pass\n",
    });
    resident = await Resident.open(root, env);
    for (const [args, fromIndex] of [
      [query("needle"), /at once|later/],
      [{ ...query("needle"), workspaceRoot: "sub" }, /at once|later/],
      [{ ...query("absent"), globs: ["*.py", "*.js"] }, /at once|later/],
      [query(String.raw`needle\p{Greek}`, "regex"), /never/],
      [query(String.raw`absent\p{Nonsense}`, "regex"), /never/],
      [query("()"), /never/],
    ]) {
      expect((await resident.check(args, "discover_candidate_files")).fromIndex).to.match(fromIndex);
    }
  });

  it("tells ranking which files changed, and why one was not read", async () => {
    const root = folderWith({
      "parser.ts": "parse parsing",
      "b.bin": "\0",
      "large.txt": "parse ".repeat(400_000),
      "c.md": "",
    });
    resident = await Resident.open(root, env);
    const first = await resident.index.lookUp(["pars", "parser"], signal);
    const named = ({ files }, ids) => [...ids].map((id) => files[id].path);
    expect(first.files.map(({ path, unread }) => `${path} ${unread}`)).to.have.members([
      "parser.ts undefined",
      "b.bin binary",
      "large.txt oversized",
      "c.md undefined",
    ]);
    expect([named(first, first.terms[0].ids), [...first.terms[0].counts]]).to.deep.equal([["parser.ts"], [2]]);
    expect(named(first, first.terms[1].inPath)).to.deep.equal(["parser.ts"]);

    const alone = await new ListedFiles(root).lookUp(
      first.files.map(({ path }) => path),
      ["pars", "parser"],
      signal,
    );
    expect(alone.terms).to.deep.equal(first.terms);
    expect((await resident.index.lookUp([], signal)).files).to.equal(first.files);
    writeFiles(root, { "c.md": "new" });
    const second = await resident.index.lookUp([], signal);
    expect(second.files.filter((file) => !first.files.includes(file)).map(({ path }) => path)).to.deep.equal(["c.md"]);
  });

  it("has its mode and the reason in doctor's findings", async () => {
    resident = new Resident({ workspaceRoot: folderWith({ "a.txt": "" }), env });
    expect(await indexReadiness(resident.client.session, signal)).to.deep.equal({
      state: "ready",
      detail: "Watching: inotify watches every folder and file.",
    });
  });
});
