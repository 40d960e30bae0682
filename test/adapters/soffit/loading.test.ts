import { expect } from "chai";
import { execa } from "execa";
import { tourWorkspace } from "../../support/tour.js";
import { cleanEnv, PROJECT_ROOT } from "../../support/workspace.js";

const FOREIGN = {
  discover_candidate_files: /unity-docs|ranking|\/fd\/|sql\.js/,
  ask_system1_files: /unity-docs|sql\.js|typesafe|\/remote\/|generated\/discovery/,
  unity_docs_search: /ripgrep|discovery|ranking|execa|htmlparser2|unity-docs\/(build|sources)\//,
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

  it("with the Pi extension is no library and no validator", async () => {
    const loaded = await modulesLoadedBy('await import("#adapters/soffit/pi/extension.js");');
    expect(loaded.join()).to.include("catalog.js");
    expect(
      loaded.filter((url) => /node_modules|validators|adapters\/(ripgrep|fd|tools\/unity-docs\/\w+\/)/.test(url)),
    ).to.deep.equal([]);
  });
});
