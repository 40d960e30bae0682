import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { execa } from "execa";
import { soffit } from "../../support/cli.js";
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
        const client = (await import("soffit")).createClient(${JSON.stringify({ workspaceRoot: workspace, env: cleanEnv() })});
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
    expect(loaded).to.deep.equal(["/dist/adapters/soffit/pi/extension.js", "/dist/bundle/pi.cjs"]);
  });

  it("by a search on the command line is its bundle alone, and none of Node's costly modules that it has no use for", async () => {
    const preload = join(folderWith(), "list.cjs");
    writeFileSync(
      preload,
      'process.on("exit", () => console.error([...Object.keys(require.cache), ...process.moduleLoadList].join("\\n")));',
    );
    const env = cleanEnv({ NODE_OPTIONS: `--require ${preload}` });
    const { stderr } = await soffit(["find", "door"], { cwd: tourWorkspace().workspace, env });
    expect(stderr).to.include("cli.cjs").and.to.include("NativeModule child_process");
    expect(stderr).to.not.match(/node_modules\/(?!@vscode)|NativeModule (crypto|worker_threads|https?)$/m);
  });
});
