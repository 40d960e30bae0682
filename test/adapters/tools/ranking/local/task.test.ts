import { expect } from "chai";
import { execa } from "execa";
import fc from "fast-check";
import { readTask } from "#adapters/tools/ranking/local/task/read.js";
import { ceilings as local } from "#generated/local-ranking/ceilings.js";
import { ceilings } from "#generated/ranking/ceilings.js";
import { HEAP_CAP_MB } from "../../../../support/oversized.js";
import { PROJECT_ROOT } from "../../../../support/workspace.js";

const spellings = (task: string, view = "all") =>
  readTask(task)
    .terms.filter((term) => term[view] > 0 && !term.spelling.includes(" "))
    .map((term) => term.spelling);

describe("reading a task", () => {
  it("reads a no-break space as a space", () => {
    const task = '### Describe the bug\nfix: tax is off\n  File "a/tax.py", line 12, in round_tax';
    expect(readTask(task.replaceAll(" ", "\u00a0"))).to.deep.equal(readTask(task));
  });

  it("takes the title from below the heading of a template, but keeps a heading that is a title", () => {
    for (const heading of ["### Describe the bug\r\n", "**Description**", "Summary:"]) {
      expect(readTask(`${heading}\nThe tax is a cent off\nfor three items`).title).to.equal("The tax is a cent off");
    }
    expect(readTask("## Summary is empty\nfor three items").title).to.equal("## Summary is empty");
  });

  for (const [runtime, trace, file, name] of [
    [
      "Python",
      'File "/a/outer.py", line 3, in run\n  go()\nFile "C:\\a\\tax.py", line 12, in round_tax',
      "tax.py",
      "round_tax",
    ],
    ["pytest", "a/outer.py:3: in run\n  go()\na/tax.py:12: in round_tax", "tax.py", "round_tax"],
    ["IPython", "File ~/a/outer.py:3, in run(a)\nFile ~/a/tax.py:12, in Tax.round_tax(self)", "tax.py", "round_tax"],
    ["Node", "    at Tax.roundTax (file:///a/tax.js:12:5)\n    at /a/outer.js:3:1", "tax.js", "roundTax"],
    [
      "a browser",
      "    at roundTax (http://localhost:3000/src/tax.ts?t=1:12:5)\n    at run (/a/outer.js:3:1)",
      "tax.ts",
      "roundTax",
    ],
    ["the JVM", "\tat com.a.Tax.roundTax(Tax.java:12)\n\tat com.a.Outer.run(Outer.java:3)", "tax.java", "roundTax"],
    [
      ".NET",
      "  at A.Tax.Round(Int32 x) in C:\\a\\Tax.cs:line 12\n  at A.Outer.Run() in C:\\a\\Outer.cs:line 3",
      "tax.cs",
      "Round",
    ],
    ["Unity", "A.Tax.Round () (at Assets/Tax.cs:12)\nA.Outer:Run () (at Assets/Outer.cs:3)", "tax.cs", "Round"],
    ["Go", "a/b.(*Tax).Round(0x1)\n\t/a/tax.go:12 +0x1d\nmain.run()\n\t/a/outer.go:3 +0x2", "tax.go", "Round"],
    ["Ruby", "/a/tax.rb:12:in 'Tax#round_tax'\n\tfrom /a/outer.rb:3:in `run'", "tax.rb", "round_tax"],
    ["Rust", "  0: a::round\n     at ./src/tax.rs:12:5\n  1: a::run\n     at ./src/outer.rs:3:5", "tax.rs", undefined],
    ["PHP", "#0 /a/tax.php(12): round()\n#1 /a/outer.php(3): run()", "tax.php", undefined],
    ["a sanitizer", "    #0 0x4f in round /a/tax.c:12:3\n    #1 0x5f in main /a/outer.c:3:3", "tax.c", undefined],
  ]) {
    it(`finds the innermost frame of a trace from ${runtime}`, () => {
      const frames = readTask(`It fails\n${trace}`).locations.filter(({ depth }) => depth !== undefined);
      const innermost = frames.find(({ depth }) => depth === 0);
      expect(frames).to.have.length(2);
      expect([innermost.segments.at(-1), innermost.line, innermost.name]).to.deep.equal([file, 12, name]);
    });
  }

  it("takes a path and a line from a link to source, and no word from its address", () => {
    const task = readTask("Wrong\nSee https://github.com/some/body/blob/main/src/tax.ts#L40-L44.");
    expect(task.locations).to.deep.include({ segments: ["src", "tax.ts"], line: 40, name: undefined });
    expect(task.terms.map(({ term }) => term)).not.to.include("github");
  });

  it("finds a path in any script, also with no space beside it", () => {
    const pathsIn = (task: string) => readTask(task).locations.map(({ segments }) => segments.join("/"));
    expect(pathsIn("See src/Café/данные.py:3".normalize("NFD"))).to.deep.equal(["src/café/данные.py"]);
    expect(pathsIn("请看src/数据/读取.py和lib/a.ts以及b.go")).to.deep.equal(["src/数据/读取.py", "lib/a.ts", "b.go"]);
  });

  it("tells the title from prose and code, and drops the template", () => {
    const task =
      "Title\n<!-- hint -->\n### Expected\n- [x] searched\nnumpy: 1.2.3\nprose\n```js\nfenced\n```\n>>> prompt";
    expect(spellings(task, "title")).to.deep.equal(["Title"]);
    expect(spellings(task, "prose")).to.deep.equal(["Title", "prose"]);
    expect(spellings(task)).to.deep.equal(["Title", "prose", "fenced", "prompt"]);
  });

  it("reads an issue alike however its file was saved", () => {
    const task = "# Réservation\n\n### Steps\nThe total is wrong\n```\ncart.total()\n```\n";
    expect(readTask(`\ufeff${task.replaceAll("\n", "\r\n").normalize("NFD")}`)).to.deep.equal(readTask(task));
  });

  it("reads output that was pasted with a terminal's colours", () => {
    expect(readTask("It fails\n\x1b[31mat run (\x1b[1m/a/tax.js:12:5)\x1b[0m")).to.deep.equal(
      readTask("It fails\nat run (/a/tax.js:12:5)"),
    );
  });

  it("drops encoded data, but not a long name or path", () => {
    const data = Buffer.from("an example that a playground keeps in its link").toString("base64");
    const name = "shouldRoundTheTaxOfEachLineToWholeCents";
    expect(spellings(`tax\n${data} https://play.example.com/#${data}`)).to.deep.equal(["tax"]);
    expect(spellings(`${name} packages/runtime-core/src/components/Suspense`)).to.include.members([name, "Suspense"]);
  });

  it("knows qualified names in each language's form", () => {
    const { pairs } = readTask("Cart.total, cart::clear, Cart#add, $cart->pay and App\\Cart");
    expect([...pairs]).to.deep.equal(["cart.total", "cart.clear", "cart.add", "$cart.pay", "app.cart"]);
  });
});

describe("a hostile task", () => {
  const PIECES = [
    ..."`\"'\n\t ./\\:#()[]*-_=%,é订\ud800\0",
    "```",
    "<!--",
    "-->",
    "http://",
    "/blob/",
    " at ",
    " in ",
    "a.py",
    "line ",
    "12",
    "aB3",
  ];

  it("is read within the ceilings", () => {
    const text = fc.string({
      unit: fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 3 })),
      size: "medium",
    });
    const holds = (task: string) => {
      const { terms, mix, locations } = readTask(task);
      expect(terms.length).to.be.at.most(local.lookedUpTerms);
      expect(mix[0] + mix[1] + mix[2]).to.be.closeTo(1, 1e-9);
      for (const term of terms) expect(term.all).to.be.above(0).and.below(3);
      for (const { segments } of locations) expect(segments.at(-1)).to.include(".");
    };
    fc.assert(fc.property(text, holds), { seed: 16, numRuns: 1500 });
  });

  it("ends within a cap on memory and time, at the largest size", async () => {
    const motifs = fc.sample(fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 }), {
      seed: 16,
      numRuns: 60,
    });
    const script = `
      import { readTask } from "#adapters/tools/ranking/local/task/read.js";
      import { cutTask } from "#adapters/tools/ranking/cut-task.js";
      const fill = (motif, length) => motif.repeat(length / motif.length).slice(0, length);
      const motifs = ${JSON.stringify(motifs.map((motif) => motif.join("")))};
      for (const motif of motifs) readTask(fill(motif, ${ceilings.task}));
      console.log(cutTask(motifs.map((motif) => fill(motif, ${ceilings.wholeTask} / 60)).join("")).length);`;
    const flags = [`--max-old-space-size=${HEAP_CAP_MB}`, "--input-type=module", "--eval", script];
    const { stdout } = await execa(process.execPath, flags, { cwd: PROJECT_ROOT, timeout: 50_000 });
    expect(Number(stdout)).to.be.within(1, ceilings.task);
  });
});
