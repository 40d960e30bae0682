import { expect } from "chai";
import fc from "fast-check";
import { candidateBlocks } from "#adapters/workspace/index/words/candidate-blocks.js";
import { filesWithTerms } from "#adapters/workspace/index/words/term-files.js";
import { WordIndex } from "#adapters/workspace/index/words/word-index.js";
import { Vocabulary } from "#runtime/text/vocabulary.js";
import { runs } from "../../../support/soak.js";

const FILES = 6;
const WORDS =
  "parseHTTPHeaders parsing parse_header flies Fly x id valid Größe café cafe\u0301s 体力値 한국어 ｆｕｌｌ v2 __".split(
    " ",
  );
const text = fc
  .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(" ", "\n", "", "—"), fc.constantFrom(1, 1, 1, 600)), {
    maxLength: 8,
  })
  .map((parts) => parts.map(([word, gap, count]) => (gap ? `${word}${gap}`.repeat(count) : word)).join(""));

describe("the words of the index", () => {
  it("counts each term of each file as a plain scan does, through replacements, removals and compactions", () => {
    const step = fc.tuple(fc.nat(FILES - 1), fc.option(text), fc.boolean());
    const agrees = (steps) => {
      const index = new WordIndex();
      const texts = new Map<number, string>();
      for (const [file, body, compacts] of steps) {
        if (body === null) index.remove(file);
        else index.set(file, "path", Buffer.from(body));
        texts.set(file, body ?? "");
        if (compacts) index.compact();
        else if (file === 0) index.terms.splitMore();

        const vocabulary = new Vocabulary();
        const expected = [];
        for (const [id, content] of texts)
          vocabulary.scan(content, (term) => ((expected[term] ??= {})[id] = (expected[term][id] ?? 0) + 1));
        const found = filesWithTerms(index, vocabulary.terms, new Uint8Array(FILES).fill(1));
        expect(
          found.map(({ ids, counts }) => Object.fromEntries([...ids].map((id, at) => [id, counts[at]]))),
        ).to.deep.equal(expected);
      }
    };
    fc.assert(fc.property(fc.array(step, { maxLength: 8 }), agrees), { seed: 15, numRuns: runs(60, 5000) });
  });

  it("chooses only the block that holds a name", () => {
    const index = new WordIndex();
    const filler = "const other = 1;\n".repeat(2000);
    index.set(0, "needleName.ts", Buffer.from(`${filler}call(needleName)\n${filler}`));
    const [block, ...more] = [...candidateBlocks(index, "l(NEEDLEn")].map((id) => index.blocks.get(id));
    expect(more).to.deep.equal([]);
    expect(filler.length).to.be.within(block.start, block.end);
    expect(block.end - block.start).to.be.below(5000);
    expect(block.line).to.equal(block.start / "const other = 1;\n".length + 1);
  });

  it("passes over the blocks whose words differ in underscores, or in case if that counts", () => {
    const index = new WordIndex();
    for (const [file, word] of ["extends", "_extends", "_Extends", "x_extends"].entries()) {
      index.set(file, "path", Buffer.from(word));
    }
    const files = (...query) => [...candidateBlocks(index, ...query)].map((id) => index.blocks.fileOf(id));
    expect(files("extends")).to.have.members([0, 1, 2, 3]);
    expect(files("_EXTENDS")).to.have.members([1, 2, 3]);
    expect(files("_extends", true)).to.have.members([1, 3]);
    expect(files("._extends", true)).to.have.members([1]);
  });

  it("frees what replaced files held, their words included", () => {
    const index = new WordIndex();
    const sizes = Array.from({ length: 3000 }, (_, round) => {
      index.set(
        round % FILES,
        "path",
        Buffer.from(Array.from({ length: 100 }, (_, word) => `w${1000 + round}x${word}`).join(" ")),
      );
      if (index.needsCompaction) index.compact();
      return index.bytes;
    });
    expect(Math.max(...sizes.slice(2000))).to.be.below(Math.max(...sizes.slice(0, 1000)) * 1.1);
  });
});
