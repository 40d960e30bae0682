import { readFileSync } from "node:fs";
import { TypeCompiler } from "@sinclair/typebox/compiler";
import { Ajv2020 } from "ajv/dist/2020.js";
import { createClient } from "soffit";
import { contracts } from "soffit/contracts/v1";
import { generated } from "../codegen/generated.js";
import { workspaceWith } from "../support/workspace.js";
import { race, type Results, type Suite } from "./harness.js";

const LINES = {
  ASCII: 'const widget = await registry.lookUp("default", { retries: 3 }); // falls back to the cached entry ',
  Chinese: "当用户提交订单时，系统先检查库存与折扣，再计算应付金额并写入日志。",
};

const text = (line: string, units: number) => "".padEnd(units, line);

/** A real answer of the tool, so that the DTO has the shape and the strings that it has in use. */
async function discoveryDto(line: string, { files, lines, units }) {
  const body = Array.from({ length: lines }, () => `needle ${text(line, units)}\n`).join("");
  const workspaceRoot = workspaceWith(
    Object.fromEntries(Array.from({ length: files }, (_, file) => [`src/orders/checkout-${file}.ts`, body])),
  );
  const client = createClient({ workspaceRoot });
  const limits = {
    maxCandidates: 20,
    maxExcerptsPerCandidate: 5,
    maxMatches: 100,
    maxMatchesPerFile: 20,
    maxSnippetChars: 300,
  };
  const dto = await client.call("discover_candidate_files", {
    queries: [{ pattern: "needle", mode: "literal" }],
    ...limits,
  });
  await client.close();
  return dto;
}

/** ASCII excerpts alone cannot fill the budget, so the rest is cells, as in a whole matrix. */
function filledWithCells(dto) {
  const { observation } = dto;
  const { cells, dto: budget } = contracts.discover_candidate_files.ceilings;
  const cell = (index: number) => ({
    ...observation.cells[0],
    root: `${observation.workspaceRoot}/${text("packages/storefront/", 150)}${index}`,
  });
  while (observation.cells.length < cells && Buffer.byteLength(JSON.stringify(dto)) < budget - 400)
    observation.cells.push(cell(observation.cells.length));
  return dto;
}

function unityDto(line: string) {
  const rows = Array.from({ length: 50 }, (_, row) => ({
    pageId: `ScriptReference/Physics.Raycast${row}`,
    docsetId: "unity-6000.4",
    version: "6000.4",
    title: text(line, 24),
    headingPath: text(line, 32),
    snippet: text(line, 200),
    kind: "method",
  }));
  const coverage = [{ docsetId: "unity-6000.4", status: "queried" }];
  const facts = {
    rows,
    coverage,
    completeness: "complete",
    observedRows: 50,
    queryLimited: true,
    omissions: { rows: 0, fields: 0 },
  };
  return { schemaVersion: 1, operation: "search", ok: true, ...facts };
}

/** Facts for the tools of policies.yaml. */
function policyFacts(line: string) {
  const many = (length: number, make) => Array.from({ length }, (_, index) => make(index));
  const commit = (index: number) => ({
    hash: index.toString(16).padStart(40, "c"),
    date: new Date(1.7e12 - index * 1e7).toISOString(),
    subject: text(line, 50),
  });
  const event = (index: number) =>
    index % 10 ? { kind: "printed", text: text(line, 60) } : { kind: "exited", "exit-code": 1 };
  const folder = (levels: number) => ({
    name: text(line, 12),
    folders: many(levels && 3, () => folder(levels - 1)),
    omitted: 0,
  });
  const record = (id: number) => ({
    id,
    title: text(line, 40),
    open: true,
    labels: ["bug", "help wanted"],
    closedBy: null,
  });
  return {
    "a page of dated rows": ["log", { commits: many(50_000, commit) }],
    "both ends of an output": ["run", { output: text(line, 100_000), omitted: 0 }],
    "a list of tagged unions": ["watch", { events: many(500, event), omitted: 0 }],
    "a tree of 121 nodes": ["tree", { root: folder(4) }],
    "free JSON": ["request", { body: { items: many(30, record) } }],
  };
}

/** The peers get the same schema, and measure the byte budget as their users would. */
async function raceChecks(results: Results, work: string, { check, outputSchema, ceilings }, made, target: number) {
  const dto = JSON.parse(JSON.stringify(made));
  const bytes = Buffer.byteLength(JSON.stringify(dto));
  const typeBox = TypeCompiler.Compile(outputSchema);
  const ajv = new Ajv2020().compile(outputSchema);
  const fits = (value: unknown) => Buffer.byteLength(JSON.stringify(value)) <= ceilings.dto;

  const repeats = Math.ceil(4e6 / bytes);
  const timed = (passes: (value: unknown) => boolean) => () => {
    const start = performance.now();
    for (let repeat = 0; repeat < repeats; repeat++) if (!passes(dto)) throw new Error(`${work} was refused`);
    return { ms: (performance.now() - start) / repeats };
  };
  const ms = await race(
    {
      ours: timed(check),
      TypeBox: timed((value) => typeBox.Check(value) && fits(value)),
      Ajv: timed((value) => ajv(value) && fits(value)),
    },
    { rounds: 21, warmUps: 8 },
  );
  const peer = ms.TypeBox < ms.Ajv ? "TypeBox" : "Ajv";
  const headline = /typical.*ASCII/.test(work) ? "Check a typical DTO" : undefined;
  results.compare({ work: `Check ${work}, ${bytes} bytes`, peer, oursMs: ms.ours, peerMs: ms[peer], target, headline });
}

/** The time from a handler's whole list to its second page. */
async function timePaging(results: Results, operations, { commits }) {
  for (const [what, operation] of [
    ["with a key", operations.log],
    ["without a key", operations.unkeyed_log],
  ]) {
    const facts = { ...operation.envelope, ok: true, commits };
    const { next: cursor } = operation.bound(facts);
    const { ours } = await race({ ours: () => operation.bound(facts, { cursor }) });
    results.figure(`Cut a page from ${commits.length} rows, ${what}`, ours, "ms");
  }
}

const suite: Suite = async (_corpora, results) => {
  const project = generated(readFileSync(new URL("policies.yaml", import.meta.url), "utf8"));
  await project.compile();
  const { contracts: policies } = await project.load("contracts.v1.js");
  const { operations } = await project.load("operations.js");

  for (const [script, line] of Object.entries(LINES)) {
    const { discover_candidate_files: discovery, unity_docs_search: search } = contracts;
    const typical = await discoveryDto(line, { files: 2, lines: 2, units: 40 });
    const full = filledWithCells(await discoveryDto(line, { files: 20, lines: 5, units: 290 }));
    await raceChecks(results, `a typical discovery answer, ${script}`, discovery, typical, 5);
    await raceChecks(results, `a full discovery answer, ${script}`, discovery, full, 2);
    await raceChecks(results, `50 Unity rows, ${script}`, search, unityDto(line), 5);
    for (const [work, [tool, result]] of Object.entries(policyFacts(line))) {
      const dto = operations[tool].bound({ ...operations[tool].envelope, ok: true, ...result });
      await raceChecks(results, `${work}, ${script}`, policies[tool], dto, 2);
    }
  }
  await timePaging(results, operations, policyFacts(LINES.ASCII)["a page of dated rows"][1]);
};

export default suite;
