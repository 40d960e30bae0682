import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { build } from "esbuild";
import { PROJECT_ROOT } from "../support/workspace.js";

describe("the benchmarks and the fitter", () => {
  // No test runs them and the type checker skips them, so a rename would otherwise break them unseen.
  it("import only files and names that exist", async () => {
    const entryPoints = ["test/bench", "test/quality"].flatMap((folder) =>
      readdirSync(join(PROJECT_ROOT, folder))
        .filter((name) => name.endsWith(".ts"))
        .map((name) => join(PROJECT_ROOT, folder, name)),
    );
    const options = { bundle: true, packages: "external", platform: "node", format: "esm", write: false } as const;
    const { errors } = await build({ ...options, entryPoints, outdir: "unwritten", logLevel: "silent" }).catch(
      (failure) => failure,
    );
    expect(errors.map(({ text }) => text)).to.eql([]);
  });
});
