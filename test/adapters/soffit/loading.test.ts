import { cpSync, readdirSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import { execa } from "execa";
import { CLI, soffit } from "../../support/cli.js";
import { tourWorkspace } from "../../support/tour.js";
import { cleanEnv, folderWith, PROJECT_ROOT } from "../../support/workspace.js";

const FOREIGN = {
  discover_candidate_files: /unity-docs|ranking|sql\.js/,
  ask_system1_files: /unity-docs|sql\.js|typesafe|\/remote\/|generated\/discovery/,
  unity_docs_search: /ripgrep|discovery|ranking|htmlparser2|unity-docs\/(build|sources)\//,
};

/** What the SDK's entry point needs of every tool. */
const ENTRY_MODULES = /\/(listings|unset|all-rows|current-task)\.js$/;

/** The modules that `script` loads, by the debugger's account. */
async function modulesLoadedBy(script: string): Promise<string[]> {
  const listing = `
    const debug = new (await import("node:inspector")).Session();
    debug.connect();
    debug.on("Debugger.scriptParsed", ({ params }) => console.log(params.url));
    debug.post("Debugger.enable");
    ${script}`;
  const { stdout } = await execa(process.execPath, ["--input-type", "module", "-e", listing], {
    cwd: PROJECT_ROOT,
    lines: true,
  });
  return stdout.flatMap((url) => /\/(?:dist|node_modules)\/.*/.exec(url) ?? []);
}

describe("what is loaded", () => {
  for (const [name, foreign] of Object.entries(FOREIGN)) {
    it(`by a call of ${name} belongs to no other tool`, async () => {
      const { workspace, calls } = tourWorkspace();
      const args = calls.find((call) => call.name === name).arguments;
      const loaded = await modulesLoadedBy(`
        const client = (await import("#adapters/soffit/index.js")).createClient(${JSON.stringify({ workspaceRoot: workspace, env: cleanEnv() })});
        await client.call("${name}", ${JSON.stringify(args)});
        await client.close();`);
      expect(loaded.join()).to.include("validators.js");
      expect(
        loaded.filter((url) => (foreign.test(url) && !ENTRY_MODULES.test(url)) || url.includes("typebox")),
      ).to.deep.equal([]);
    });
  }

  it("with the Pi extension is its bundle alone", async () => {
    const loaded = await modulesLoadedBy('await import("#adapters/soffit/pi/extension.js");');
    expect(loaded.filter((url) => !url.startsWith("/dist/bundle/"))).to.deep.equal([
      "/dist/adapters/soffit/pi/extension.js",
    ]);
  });

  it("with the SDK is its bundle alone, which exports what its modules do", async () => {
    const loaded = await modulesLoadedBy('await import("soffit");');
    expect(loaded).to.include("/dist/bundle/sdk.js");
    expect(loaded.filter((url) => !url.startsWith("/dist/bundle/"))).to.deep.equal([]);
    expect(Object.keys(await import("soffit"))).to.deep.equal(Object.keys(await import("#adapters/soffit/index.js")));
  });

  it("by a search on the command line is its bundle alone, and none of Node's costly modules that it has no use for", async () => {
    const preload = join(folderWith(), "list.cjs");
    writeFileSync(
      preload,
      'process.on("exit", () => console.error([...Object.keys(require.cache), ...process.moduleLoadList].join("\\n")));',
    );
    const env = cleanEnv({ NODE_OPTIONS: `--require ${preload}` });
    const { stderr } = await soffit(["find", "door"], { cwd: tourWorkspace().workspace, env });
    expect(stderr).to.include("load-bundle.cjs").and.to.include("NativeModule child_process");
    expect(stderr).to.not.match(/node_modules\/(?!@vscode)|NativeModule (crypto|worker_threads|https?)$/m);
  });
});

describe("the command's compiled code", () => {
  /** A copy of the bundles that no run has touched. */
  function freshBundles() {
    const copy = folderWith();
    cpSync(join(PROJECT_ROOT, "package.json"), join(copy, "package.json"));
    const folder = join(copy, "dist/bundle");
    cpSync(dirname(CLI), folder, { recursive: true, filter: (path) => !path.includes(".cache") });
    const caches = () => readdirSync(folder).flatMap((name) => (name.includes(".cache") ? join(folder, name) : []));
    const run = (env = {}) =>
      execa(process.execPath, [join(folder, "soffit.cjs"), "--help"], { env, extendEnv: false });
    return { caches, run };
  }

  it("is saved by the first run, and V8 accepts it in the next", async () => {
    const { caches, run } = freshBundles();
    await run();
    expect(caches()).to.have.length(2);
    const spy = `const vm = require("node:vm");
      vm.Script = class extends vm.Script { constructor(...args) { super(...args); console.error(this.cachedDataRejected); } };`;
    expect((await run({ NODE_OPTIONS: `--require ${folderWith({ "spy.cjs": spy })}/spy.cjs` })).stderr).to.equal(
      "false",
    );
  });

  it("is done without if it was cut short", async () => {
    const { caches, run } = freshBundles();
    const { stdout } = await run();
    for (const cache of caches()) truncateSync(cache, 5000);
    expect(await run()).to.include({ stdout, stderr: "" });
  });
});
