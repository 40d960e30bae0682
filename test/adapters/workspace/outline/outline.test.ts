import { expect } from "chai";
import { mayDefine } from "#adapters/workspace/outline/may-define.js";
import { canOutline, outlineOf } from "#adapters/workspace/outline/outline.js";
import { loadOracle, plainName } from "../../../support/tree-sitter.js";
import { ORACLES } from "../../../support/tree-sitter-definitions.js";
import { SAMPLES } from "./samples.js";

const listed = (path: string, text: string) =>
  outlineOf(path, text).definitions.map(({ kind, owner, name, start, end, declaration, local }) => {
    return `${kind} ${owner ? `${owner}.` : ""}${name} ${start}-${end}${declaration ? "?" : ""}${local ? " local" : ""}`;
  });

describe("an outline", () => {
  for (const [path, { text, outline }] of Object.entries(SAMPLES)) {
    const expected = outline.trim().split(/;\s+/);

    it(`has the definitions of ${path}`, () => expect(listed(path, text)).to.eql(expected));

    it(`is the same for ${path} with a byte-order mark, CRLF and a name in capitals`, () => {
      expect(listed(path.toUpperCase(), `\ufeff${text.replaceAll("\n", "\r\n")}`)).to.eql(expected);
    });

    it(`places each name of ${path}, on a line that the one-line test passes`, () => {
      const lines = text.split("\n");
      for (const { name, kind, line, column, declaration } of outlineOf(path, text).definitions) {
        expect(lines[line - 1].slice(column, column + name.length)).to.equal(name);
        if (kind !== "heading" && !declaration) expect(mayDefine(lines[line - 1], name), name).to.equal(true);
      }
    });
  }

  it("is absent for an unknown language, and empty for a file that defines nothing", () => {
    expect(["a.txt", "a.ts/Makefile", "Rakefile", "a.b/c.H"].map(canOutline)).to.eql([false, false, true, true]);
    expect(outlineOf("a.txt", "def a(): pass")).to.equal(undefined);
    for (const path of Object.keys(SAMPLES)) expect(listed(path, "")).to.eql([]);
    expect(listed("a.cs", "[assembly: Title]")).to.eql([]);
  });

  it("says what a place is part of", () => {
    const lines = ["import {", "  a, // a", '} from "a";', "é(`🛒 a ${a} a`, /a/); /*", " a */ a"];
    const outline = outlineOf("a.ts", lines.join("\n"));
    const contexts = lines.flatMap((line, index) =>
      [...line.matchAll(/a/g)].map((match) => outline.contextAt(index + 1, match.index)),
    );
    expect(contexts.join(" ")).to.equal("import comment import string code string string comment code");
    expect(outlineOf("a.c", "#include <a.h>\n#if A").contextAt(1, 10)).to.equal("import");
  });

  it("names the innermost definition around a line", () => {
    const outline = outlineOf("cart.py", SAMPLES["cart.py"].text);
    expect([1, 8, 15, 21, 22, 25, 27].map((line) => outline.enclosing(line)?.name)).to.eql([
      undefined,
      "total",
      "total",
      "add",
      undefined,
      "Cart",
      "dump",
    ]);
    expect(outline.enclosing(21, ({ local }) => !local).name).to.equal("total");
  });

  for (const [what, path, text, expected] of [
    ["a glob in JSX text", "a.jsx", "const a = <p>src/*.js, api/*</p>;\nclass B {}", ["constant a 1-1", "class B 2-2"]],
    ["a fence that is shown in a fence", "a.md", "# A\n```\n- ```\n# B\n```\n# C", ["heading A 1-5", "heading C 6-6"]],
    ["a method on one line", "a.rb", "def a; end\nprivate def b\nend", ["function a 1-1", "function b 2-3"]],
    ["a safe foreign function", "a.rs", 'unsafe extern "C" {\n  pub safe fn a();\n}', ["function a 2-2?"]],
  ]) {
    it(`is not misled by ${what}`, () => expect(listed(path, text)).to.eql(expected));
  }

  it("recovers after a bracket that was left open", () => {
    expect(listed("a.js", "function a() {\n  call(\n}\nfunction b() {\n")).to.eql(["function a 1-3", "function b 4-4"]);
  });
});

describe("the one-line test for a definition", () => {
  for (const line of ["total(void)", "total(int count, char *names[])", "total(const char *format, ...)"]) {
    it(`passes ${line}, below its type`, () => expect(mayDefine(line, "total")).to.equal(true));
  }

  for (const line of [
    "  total(items);",
    "const sum = total(items)",
    "  cart.total()",
    "print(total)",
    "return total",
    "import { total } from './cart'",
    "// function total() {",
    "def subtotal():",
    "class Cart extends total {",
    "  sum: total,",
  ]) {
    it(`fails ${line}`, () => expect(mayDefine(line, "total")).to.equal(false));
  }
});

describe("tree-sitter", () => {
  // Its C# and C++ grammars cannot parse those samples' macros and branches, so they get plainer ones.
  const sources = {
    ...Object.fromEntries(Object.entries(SAMPLES).map(([path, { text }]) => [path, text])),
    "Cart.cs": SAMPLES["Cart.cs"].text.replace(/^#if[^]*#else$|^#endif$/gm, ""),
    "cart.cpp": SAMPLES["cart.cpp"].text.replace(/SHOP_API|Q_OBJECT|GUARDED_BY\(mutex_\)/g, ""),
  };
  for (const path of Object.keys(sources).filter((name) => !/\.(?:kt|swift|scala|ex|lua|md|vue)$/.test(name))) {
    it(`finds the same definitions and comments in ${path}`, async () => {
      const read = await loadOracle(Object.values(ORACLES).find(({ files }) => files.test(path)));
      const { definitions, comments, hasError } = read(sources[path]);
      const outline = outlineOf(path, sources[path]);
      const keys = (list) => list.map(({ line, name }) => `${line} ${plainName(name)}`);
      expect(hasError).to.equal(false);
      expect(keys(outline.definitions)).to.have.members(keys(definitions));
      for (const { line, column } of comments) expect(outline.contextAt(line, column)).to.equal("comment");
    });
  }
});
