import { join } from "node:path";
import { expect } from "chai";
import { execa } from "execa";
import { findStrayField } from "#runtime/call/handler-faults.js";
import { generated } from "../../codegen/generated.js";
import { edited, SAMPLE } from "../../codegen/sample.js";
import { PROJECT_ROOT, writeFiles } from "../../support/workspace.js";

const HANDLER = `
import { callTool } from ${JSON.stringify(join(PROJECT_ROOT, "dist/runtime/call/call.js"))};
import { defineTool } from ${JSON.stringify(join(PROJECT_ROOT, "dist/runtime/call/tool.js"))};
import { Session } from ${JSON.stringify(join(PROJECT_ROOT, "dist/runtime/system/session.js"))};
import { listBooks } from "./out/shelf/operations.js";

const books = [{ isbn: "1", binding: "cloth" as const, blurb: "", quotes: [], quotesOmitted: 0 }];
const tool = defineTool(listBooks, { run: async () => ({ books, booksOmitted: 0 }), report: () => "Listed." });
// Lists and enum values that are written in place need no annotation, and run need not be async.
const book = { isbn: "1", blurb: "", quotesOmitted: 0 };
defineTool(listBooks, { run: () => ({ books: [], booksOmitted: 0 }), report: () => "" });
defineTool(listBooks, {
  run: async () => ({ books: [1].map(() => ({ ...book, quotes: [], binding: "paper" })), booksOmitted: 0 }),
  report: () => "",
});
console.log((await callTool(tool, {}, new Session(".", {}))).report);
`;

async function verdictsOn(spec: string): Promise<string[]> {
  const { folder } = generated(spec);
  writeFiles(folder, { "tool.ts": HANDLER });
  const run = execa({ cwd: folder, preferLocal: true, reject: false, env: { SOFFIT_STRICT: "1" } });
  const compiled = await run`tsc --strict --skipLibCheck --module nodenext --target es2022 --types node tool.ts`;
  return [compiled.stdout, (await run`${process.execPath} tool.js`).stdout];
}

describe("a field that the spec does not name", () => {
  it("fails the type checker and a strict call, once an optional field is renamed", async () => {
    expect(await verdictsOn(SAMPLE)).to.deep.equal(["", "Listed."]);
    const [compiler, call] = await verdictsOn(edited(["binding?:", "cover?:"]));
    expect(compiler).to.match(/these fields are not in the spec.*"books\.binding"/);
    expect(call).to.match(/^failed: The handler gives books\[0\].binding, which the spec/);
  });

  it("is found at any level of a recursive shape, even in facts that hold a cycle", () => {
    const kids = { type: "array", items: { title: "Node", type: "object" } };
    const schema = { title: "Node", type: "object", properties: { kids }, additionalProperties: false };
    const root = { kids: [] };
    root.kids.push(root, { kids: [{ kids: [], size: 1 }] });
    expect(findStrayField(root, schema)).to.equal("kids[1].kids[0].size");
  });

  it("is found in maps and in the case of a union that its tag names", () => {
    const shape = (kind: string, field: string) => ({
      type: "object",
      properties: { kind: { const: kind }, [field]: { type: "number" } },
      additionalProperties: false,
    });
    const value = { anyOf: [{ anyOf: [shape("a", "size"), shape("b", "age")] }, { type: "null" }] };
    const schema = { type: "object", additionalProperties: value };
    expect(findStrayField({ x: { kind: "a", size: 1, age: undefined }, y: null }, schema)).to.equal(undefined);
    expect(findStrayField({ x: { kind: "a", age: 1 } }, schema)).to.equal("x.age");
  });
});
