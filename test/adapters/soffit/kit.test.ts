import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { build } from "esbuild";
import { execa } from "execa";
import { contracts } from "soffit/contracts/v1";
import { connectMcp } from "../../support/mcp.js";
import { describeWithPi, runPi } from "../../support/pi.js";
import { cleanEnv, folderWith, PROJECT_ROOT, workspaceWith } from "../../support/workspace.js";

/** An author's own handler. The operation is one of ours, so that nothing has to be generated. */
const TOOL = `
  import { defineTool, ToolFailure } from "soffit/kit";
  import { unityDocsSymbol } from "./node_modules/soffit/dist/generated/unity-docs/operations.js";
  export const tool = defineTool(unityDocsSymbol, {
    run: async ({ name }, { session }) => { throw new ToolFailure("operation_failed", name + " in " + session.workspaceRoot); },
    report: () => "",
  });`;
const CALL = { name: "unity_docs_symbol", arguments: { name: "Door" } };

function projectWith(files: Record<string, string>): string {
  const project = folderWith({ "package.json": '{"type":"module"}', "tool.js": TOOL, ...files });
  mkdirSync(join(project, "node_modules"));
  symlinkSync(PROJECT_ROOT, join(project, "node_modules/soffit"), "junction");
  return project;
}

describe("the kit", () => {
  it("types a call by the tool's name", async () => {
    const compilerOptions = { strict: true, noEmit: true, module: "nodenext", target: "es2022", skipLibCheck: true };
    const project = projectWith({
      "tsconfig.json": JSON.stringify({ compilerOptions, files: ["app.ts"] }),
      "app.ts": `
        import { createToolClient } from "soffit/kit";
        import { serveMcp } from "soffit/kit/mcp";
        import show from "${PROJECT_ROOT}dist/adapters/tools/unity-docs/operations/show.js";
        import symbol from "${PROJECT_ROOT}dist/adapters/tools/unity-docs/operations/symbol.js";
        const client = createToolClient([show, symbol]);
        const dto = await client.call("unity_docs_symbol", { name: "Door" });
        export const count: number = dto.ok ? dto.rows.length : dto.error.message.length;
        // @ts-expect-error only a success has rows
        dto.rows;
        // @ts-expect-error these are the other tool's arguments
        await client.call("unity_docs_show", { name: "Door" });
        // @ts-expect-error it is not in the list
        await client.call("unity_docs_info", {});
        await serveMcp([show, symbol]);`,
    });
    const { stdout } = await execa({ cwd: PROJECT_ROOT, preferLocal: true, reject: false })`tsc -p ${project}`;
    expect(stdout).to.equal("");
  });

  it("refuses two tools of one name", async () => {
    const { createToolClient } = await import("soffit/kit");
    const { default: tool } = await import("#adapters/tools/unity-docs/operations/show.js");
    expect(() => createToolClient([tool, tool])).to.throw('Two tools are named "unity_docs_show"');
  });

  it("serves an author's tool over MCP", async () => {
    const project = projectWith({
      "server.js": `import { serveMcp } from "soffit/kit/mcp"; import { tool } from "./tool.js"; await serveMcp([tool]);`,
    });
    const cwd = folderWith();
    const server = await connectMcp("1.x", cwd, cleanEnv(), { command: [join(project, "server.js")] });
    const result = await server.call(CALL).finally(server.close);
    expect(server.tools.map(({ name }) => name)).to.deep.equal([CALL.name]);
    expect(result.content[0].text).to.equal(`operation_failed: Door in ${cwd}`);
  });

  it("keeps what a handler logs out of the protocol", async () => {
    const project = projectWith({
      "server.js": `import { serveMcp } from "soffit/kit/mcp"; import { tool } from "./tool.js";
        const served = serveMcp([tool]); console.log("A note."); await served;`,
    });
    const { stdout, stderr } = await execa(process.execPath, [join(project, "server.js")], { input: "" });
    expect([stdout, stderr]).to.deep.equal(["", "A note."]);
  });

  describeWithPi("in Pi", () => {
    it("registers an author's tool", async () => {
      const project = projectWith({
        "extension.js": `import { registerTools } from "soffit/kit/pi"; import { tool } from "./tool.js";
          export default (pi) => registerTools(pi, [tool]);`,
      });
      const cwd = folderWith();
      const { calls } = await runPi({ cwd, extensions: [join(project, "extension.js")], turns: [CALL] });
      expect(calls[0].modelText).to.equal(`operation_failed: Door in ${cwd}`);
    });
  });
});

describe("a program bundled by esbuild", () => {
  async function runBundled(program: string, options: object) {
    const project = projectWith({ "app.js": program });
    const outfile = join(project, options.format === "cjs" ? "bundle.cjs" : "bundle.js");
    const entryPoints = [join(project, "app.js")];
    await build({ entryPoints, outfile, bundle: true, platform: "node", logLevel: "silent", ...options });
    const cwd = workspaceWith({ "a.txt": "door\n" });
    return JSON.parse((await execa(process.execPath, [outfile], { cwd, env: cleanEnv(), extendEnv: false })).stdout);
  }
  const SEARCH = `
    import { createClient } from "soffit";
    const client = createClient();
    client.call("discover_candidate_files", { queries: [{ pattern: "door", mode: "literal" }] })
      .then((dto) => console.log(JSON.stringify(dto))).then(() => client.close());`;

  it("works with soffit marked as external", async () => {
    const dto = await runBundled(SEARCH, { format: "esm", external: ["soffit"] });
    expect(dto.observation.candidates[0].path).to.equal("a.txt");
  });

  for (const format of ["esm", "cjs"]) {
    it(`gets a DTO that says to mark it otherwise, as ${format}`, async () => {
      const dto = await runBundled(SEARCH, { format, minify: true });
      expect(contracts.discover_candidate_files.explain(dto)).to.equal(undefined);
      expect(dto.error.message).to.include("--external:soffit");
    });

    it(`works with the kit inside it, as ${format}`, async () => {
      const program = `
        import { createToolClient } from "soffit/kit"; import { tool } from "./tool.js";
        createToolClient([tool]).call("${CALL.name}", { name: "Door" }).then((dto) => console.log(JSON.stringify(dto)));`;
      expect((await runBundled(program, { format })).error.message).to.match(/^Door in /);
    });
  }
});
