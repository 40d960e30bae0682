import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { execa } from "execa";
import { folderWith, PROJECT_ROOT, writeFiles } from "../support/workspace.js";

const PROJECT_PARTS = [
  "spec",
  "codegen",
  "runtime",
  "adapters",
  ".ci",
  "package.json",
  "biome.json",
  "tsconfig.json",
  "tsconfig.build.json",
];

describe("the guide to adding a tool", () => {
  it("gives a working tool from its three steps and nothing else", async () => {
    const guide = readFileSync(join(PROJECT_ROOT, "docs/adding-a-tool.md"), "utf8");
    const [spec, handler, line] = [...guide.matchAll(/^```\w+\n([^]*?)^```/gm)].map(([, code]) => code);

    const copy = folderWith();
    for (const part of PROJECT_PARTS) cpSync(join(PROJECT_ROOT, part), join(copy, part), { recursive: true });
    symlinkSync(join(PROJECT_ROOT, "node_modules"), join(copy, "node_modules"), "junction");
    const list = readFileSync(join(copy, "adapters/soffit/tools.ts"), "utf8").replace("= {\n", `= {\n${line}`);
    writeFiles(copy, {
      "spec/names.yaml": spec,
      "adapters/tools/names/tool.ts": handler,
      "adapters/soffit/tools.ts": list,
    });

    const run = execa({ cwd: copy });
    await run`${process.execPath} --import tsx codegen/main.ts`;
    await run`${process.execPath} .ci/build.mjs`;
    const cwd = folderWith({ a: "", b: "", c: "", d: "", e: "" });
    const { stdout } = await execa(process.execPath, [join(copy, "dist/bundle/soffit.cjs"), "call", "list_names"], {
      cwd,
    });
    expect(JSON.parse(stdout)).to.deep.equal({
      schemaVersion: 1,
      operation: "list_names",
      ok: true,
      names: ["a", "b", "c"],
      namesOmitted: 2,
    });
  }).timeout(180_000);
});
