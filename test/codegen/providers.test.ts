import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { MockLanguageModelV4 } from "ai/test";
import { expect } from "chai";
import { execa } from "execa";
import { contracts } from "soffit/contracts/v1";
import { blocksOf } from "../support/doc-examples.js";
import { folderWith, PROJECT_ROOT } from "../support/workspace.js";

const STANDARD = `import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { contracts, type UnityDocsSearchInput } from "soffit/contracts/v1";

type Standard = StandardSchemaV1<UnityDocsSearchInput> & StandardJSONSchemaV1<UnityDocsSearchInput>;
export const schemas: Standard[] = [contracts.unity_docs_search.input, contracts.unity_docs_search.inputSchema];
// @ts-expect-error each tool has its own arguments
export const other: Standard = contracts.list_matches.input;
`;

const search = { queries: [{ pattern: "door" }], roots: null };

describe("the examples for model APIs", () => {
  const [vercel, openai, anthropic, mcp] = blocksOf(readFileSync(join(PROJECT_ROOT, "docs/providers.md"), "utf8"));
  const project = folderWith({
    "package.json": '{"type":"module"}',
    "node_modules/": "",
    "vercel.ts": vercel.code,
    "openai.ts": openai.code,
    "anthropic.ts": anthropic.code,
    "mcp.ts": mcp.code,
    "standard.ts": STANDARD,
    "src/door.txt": "door\n",
  });
  let examples;

  before(async () => {
    symlinkSync(PROJECT_ROOT, join(project, "node_modules/soffit"), "junction");
    for (const name of ["ai", "openai", "@anthropic-ai", "@modelcontextprotocol", "@standard-schema", "@types"]) {
      symlinkSync(join(PROJECT_ROOT, "node_modules", name), join(project, "node_modules", name), "junction");
    }
    const sources = ["vercel", "openai", "anthropic", "mcp", "standard"].map((name) => `${name}.ts`);
    const tsc = join(PROJECT_ROOT, "node_modules/.bin/tsc");
    await execa({
      cwd: project,
    })`${tsc} --strict --exactOptionalPropertyTypes --skipLibCheck --module nodenext --target es2022 --types node ${sources}`;
    // Each example's client works in the folder where it was loaded.
    const outer = process.cwd();
    process.chdir(join(project, "src"));
    examples = await Promise.all(
      sources.slice(0, 4).map((name) => import(join(project, name.replace(/ts$/, "js")))),
    ).finally(() => process.chdir(outer));
  });

  it("run a tool for the Vercel AI SDK", async () => {
    const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
    const call = {
      type: "tool-call",
      toolCallId: "1",
      toolName: "discover_candidate_files",
      input: JSON.stringify(search),
    };
    const model = new MockLanguageModelV4({
      doGenerate: [
        { content: [call], finishReason: { unified: "tool-calls" }, usage, warnings: [] },
        { content: [{ type: "text", text: "Done." }], finishReason: { unified: "stop" }, usage, warnings: [] },
      ],
    });
    const { steps } = await examples[0].ask(model, "Where is the door?");
    expect(model.doGenerateCalls[0].tools[0].inputSchema.required).to.deep.equal(["queries"]);
    expect(steps[0].toolResults[0].output).to.include("door.txt");
  });

  it("list and run a tool for OpenAI and Anthropic", async () => {
    const [, forOpenAi, forAnthropic] = examples;
    const name = "discover_candidate_files";
    for (const schema of [forOpenAi.tools[0].parameters, forAnthropic.tools[0].input_schema]) {
      expect(JSON.parse(JSON.stringify(schema))).to.have.all.keys("type", "properties", "required");
    }
    expect((await forOpenAi.reply({ name, call_id: "1", arguments: JSON.stringify(search) })).output).to.include(
      "door.txt",
    );
    expect((await forAnthropic.reply({ name, id: "1", input: search })).content).to.include("door.txt");
  });

  it("add a tool to an MCP server of one's own", async () => {
    const [ours, theirs] = InMemoryTransport.createLinkedPair();
    const client = new Client({ name: "test", version: "1" });
    await Promise.all([examples[3].server.connect(theirs), client.connect(ours)]);
    const { tools } = await client.listTools();
    const { content } = await client.callTool({ name: tools[0].name, arguments: search });
    await client.close();
    expect(tools[0].inputSchema.required).to.deep.equal(["queries"]);
    expect(content[0].text).to.include("door.txt");
  });
});

describe("a contract's input as a Standard Schema", () => {
  const { validate } = contracts.discover_candidate_files.input["~standard"];

  it("gives the arguments without those that are unset", () => {
    expect(validate(search)).to.deep.equal({ value: { queries: search.queries } });
  });

  it("enforces what models are not shown, and says where", () => {
    const [{ path, message }] = validate({ queries: [{ pattern: "x".repeat(1e5) }] }).issues;
    expect(path).to.deep.equal(["queries", 0, "pattern"]);
    expect(message).to.include("at most");
  });
});
