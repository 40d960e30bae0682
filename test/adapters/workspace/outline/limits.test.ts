import { fileURLToPath } from "node:url";
import { expect } from "chai";
import { execaNode } from "execa";
import { outlineOf } from "#adapters/workspace/outline/outline.js";
import { ceilings } from "#generated/outline/ceilings.js";
import { HEAP_CAP_MB } from "../../../support/oversized.js";
import { runs } from "../../../support/soak.js";

/** Far above what a loaded machine needs. The long run has no cap. */
const KILL_AFTER_MS = runs(180_000, 0);

const underCaps = execaNode({
  nodeOptions: ["--import=tsx/esm", `--max-old-space-size=${HEAP_CAP_MB}`],
  timeout: KILL_AFTER_MS,
});
const script = (name: string) => fileURLToPath(new URL(name, import.meta.url));

describe("the limits of an outline", function () {
  this.timeout(KILL_AFTER_MS);

  it("gives none to a file that is too long", () => {
    const text = "class A {}".padEnd(ceilings.text);
    expect(outlineOf("a.ts", text).definitions).to.have.length(1);
    expect(outlineOf("a.ts", `${text} `)).to.equal(undefined);
  });

  it("gives none to brackets or indented blocks that nest too deeply", () => {
    const brackets = (depth: number) => `x = ${"[".repeat(depth)}${"]".repeat(depth)}`;
    const blocks = (depth: number) =>
      Array.from({ length: depth }, (_, level) => `${" ".repeat(level)}def a():\n`).join("");
    expect(outlineOf("a.py", brackets(ceilings.nesting)).definitions).to.have.length(1);
    expect(outlineOf("a.py", brackets(ceilings.nesting + 1))).to.equal(undefined);
    expect(outlineOf("a.py", blocks(ceilings.nesting - 1)).definitions).to.have.length(ceilings.nesting - 1);
    expect(outlineOf("a.py", blocks(ceilings.nesting + 1))).to.equal(undefined);
  });

  it("follows nested comments to their ceiling", () => {
    const depth = ceilings.commentNesting;
    const text = `${"/* ".repeat(depth)}${"fn ghost() {} */ ".repeat(depth)}fn real() {}`;
    expect(outlineOf("a.rs", text).definitions.map(({ name }) => name)).to.eql(["real"]);
  });

  it("finds the whole of a definition whose statement is too long to summarise", () => {
    const text = `const sum = ${"a +\n".repeat(ceilings.statement)}a;\nconst next = 1;`;
    expect(outlineOf("a.ts", text).definitions.map(({ end }) => end - ceilings.statement)).to.eql([1, 2]);
  });

  it("takes no name for a directive from the next line", () => {
    expect(outlineOf("a.c", "#define\nint a;").definitions.map(({ name }) => name)).to.eql(["a"]);
  });

  it("keeps definitions in order when parameters stand after a body", () => {
    const { definitions } = outlineOf("a.kt", "enum class A { B }>(\nval c: Int\n)");
    expect(definitions.map(({ name }) => name)).to.eql(["A", "B", "c"]);
  });

  it("is well formed for any text, within a cap on memory and time", () => underCaps(script("fuzz.ts")));

  it("keeps no file's text, and needs little memory for the densest file", () => underCaps(script("memory.ts")));
});
