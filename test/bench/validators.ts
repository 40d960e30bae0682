import { TypeCompiler } from "@sinclair/typebox/compiler";
import { Ajv2020 } from "ajv/dist/2020.js";
import { createClient } from "soffit";
import { contracts } from "soffit/contracts/v1";
import { workspaceWith } from "../support/workspace.js";
import { race, type Suite } from "./harness.js";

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

const suite: Suite = async (_corpora, results) => {
  for (const [script, line] of Object.entries(LINES)) {
    const works = [
      [
        "a typical discovery answer",
        "discover_candidate_files",
        5,
        await discoveryDto(line, { files: 2, lines: 2, units: 40 }),
      ],
      [
        "a full discovery answer",
        "discover_candidate_files",
        2,
        filledWithCells(await discoveryDto(line, { files: 20, lines: 5, units: 290 })),
      ],
      ["50 Unity rows", "unity_docs_search", 5, unityDto(line)],
    ] as const;
    for (const [work, tool, target, made] of works) {
      const { check, outputSchema, ceilings } = contracts[tool];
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
      const headline = script === "ASCII" && work.includes("typical") ? "Check a typical DTO" : undefined;
      results.compare({
        work: `Check ${work}, ${script}, ${bytes} bytes`,
        peer,
        oursMs: ms.ours,
        peerMs: ms[peer],
        target,
        headline,
      });
    }
  }
};

export default suite;
