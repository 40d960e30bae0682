import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { buildDatabase } from "#adapters/tools/unity-docs/build/build.js";
import { Indexers } from "#adapters/tools/unity-docs/build/indexers.js";
import { unitySource } from "#adapters/tools/unity-docs/build/unity-source.js";
import { cleanEnv, folderWith } from "../../../support/workspace.js";
import { framed, SITE, withStore } from "./unity-site.js";

/** A source whose reader is the function `code`. */
function sourceOf(code: string, items: unknown[] = ["a"]) {
  return {
    reader: pathToFileURL(join(folderWith({ "reader.mjs": `export default ${code}` }), "reader.mjs")).href,
    items,
  };
}

const PAGE = `(id) => [{ id: "Package/" + id, title: id, kind: "package_page", sections: [{ headingPath: "A", text: id }] }]`;
const OLD = { "docs.sqlite": "old" };
const indexers = new Indexers();

function build(folder: string, source: object, more = {}) {
  const request = { metadata: {}, signal: new AbortController().signal, onStage() {}, onProgress() {}, ...more };
  return buildDatabase({
    target: join(folder, "docs.sqlite"),
    replace: true,
    indexers,
    skipped: [],
    sources: [source],
    ...request,
  });
}

/** Builds over an old file, expects the build to fail and leave that file alone, and returns the error. */
async function failureOf(source: object, more = {}) {
  const folder = folderWith(OLD);
  const error = await build(folder, source, more).then(
    () => expect.fail("The build succeeded."),
    (thrown) => thrown,
  );
  expect(readdirSync(folder)).to.deep.equal(["docs.sqlite"]);
  expect(readFileSync(join(folder, "docs.sqlite"), "utf8")).to.equal("old");
  return error;
}

describe("building a database", () => {
  after(() => indexers.close());

  it("runs on the thread of the build before, unless that one failed", async () => {
    const counting = sourceOf(`() => (${PAGE})("read" + (globalThis.reads = (globalThis.reads ?? 0) + 1))`);
    const titleOfNext = async () => {
      const folder = folderWith();
      await build(folder, counting);
      return withStore(join(folder, "docs.sqlite"), (store) => store.page(0).title);
    };
    expect([await titleOfNext(), await titleOfNext()]).to.eql(["read1", "read2"]);
    await failureOf(sourceOf("() => []"));
    expect(await titleOfNext()).to.equal("read1");
  });

  it("lets a program end although its client is not closed", () => {
    const program = `import { createClient } from "soffit";
      const { ok } = await createClient().call("unity_docs_build_docset", { sourcePath: process.argv[1] });
      console.log(ok, process.getActiveResourcesInfo().filter((kind) => /MessagePort|Timeout/.test(kind)));`;
    const args = ["--input-type=module", "-e", program, folderWith({ "a.md": "Text" })];
    expect(spawnSync(process.execPath, args, { env: cleanEnv(), encoding: "utf8" }).stdout).to.equal("true []\n");
  });

  it("keeps the source's order across threads, tells repeated ids apart and reports progress", async () => {
    const [folder, done] = [folderWith(), []];
    const ids = Array.from({ length: 1200 }, (_, index) => `p${index}`);
    await build(folder, sourceOf(PAGE, [...ids, "p0"]), { onProgress: (progress) => done.push(progress.done ?? 0) });
    const stored = await withStore(join(folder, "docs.sqlite"), (store) => store.directory());
    expect(stored.map(([, id]) => id)).to.deep.equal([...ids, "p0-2"].map((id) => `Package/${id}`));
    expect(done.length).to.be.above(5);
    expect(Math.max(...done)).to.equal(1201);
  });

  for (const moment of ["ingestion started", "ingestion completed", "publication started"]) {
    it(`can be cancelled at ${moment}`, async () => {
      const controller = new AbortController();
      const onStage = (stage: string, state: string) => `${stage} ${state}` === moment && controller.abort();
      const error = await failureOf(sourceOf(PAGE), { signal: controller.signal, onStage });
      expect(error).to.equal(controller.signal.reason);
    });
  }

  it("can be cancelled while a reader never yields, since none runs on the caller's thread", async () => {
    const error = await failureOf(sourceOf("() => { for (;;); }"), { signal: AbortSignal.timeout(500) });
    expect(error.name).to.equal("TimeoutError");
  });

  it("fails if a reader's thread dies, or no page has text", async () => {
    expect((await failureOf(sourceOf("() => process.exit(1)"))).message).to.include("stopped early");
    expect((await failureOf(sourceOf("() => []"))).code).to.equal("source_empty");
  });

  it("names a page that it cannot read", async () => {
    const docs = join(folderWith({ ...SITE, "docs/Manual/Deep.html": framed("<div>".repeat(1000)) }), "docs");
    const error = await failureOf((await unitySource(docs)).sources[0]);
    expect(error.code).to.equal("source_too_large");
    expect(error.message).to.include("Deep.html");
  });

  it("says so when it cannot write", async () => {
    const error = await build(folderWith({ "docs.sqlite/kept": "" }), sourceOf(PAGE)).catch((thrown) => thrown);
    expect(error.code).to.equal("write_failed");
  });

  it("clears away the drafts of dead builds and no others, and writes through a link", async () => {
    const draftOf = (pid: number) => `real.sqlite.${pid}-${randomUUID()}.tmp`;
    const [dead, live] = [draftOf(spawnSync(process.execPath, ["-v"]).pid), draftOf(process.pid)];
    const folder = folderWith({ [dead]: "", [live]: "", "real.sqlite": "old", "real.sqlite.1.tmp": "" });
    symlinkSync("real.sqlite", join(folder, "docs.sqlite"));
    await build(folder, sourceOf(PAGE));
    expect(readdirSync(folder)).to.have.members([live, "real.sqlite", "real.sqlite.1.tmp", "docs.sqlite"]);
    expect(lstatSync(join(folder, "docs.sqlite")).isSymbolicLink()).to.equal(true);
  });

  it("takes the Manual first, from the folder above `en` too, and passes over what is no page", async () => {
    const files = ["ScriptReference/A.html", "Manual/b.HTML", "Manual/a/c.html", "Manual/._b.html", "Manual/x.png"];
    const folder = folderWith(Object.fromEntries(files.map((file) => [`en/${file}`, ""])));
    expect((await unitySource(folder, 2)).sources[0].items.map(({ id }) => id)).to.deep.equal([
      "Manual/a/c",
      "Manual/b",
    ]);
  });
});
