import { expect } from "chai";
import fc from "fast-check";
import { rootOfTerm, termsOfWord } from "#runtime/text/terms.js";
import { Vocabulary } from "#runtime/text/vocabulary.js";
import { WordTable } from "#runtime/text/word-table.js";
import { scanWords } from "#runtime/text/words.js";
import { sourceFiles } from "../../support/sources.js";

const text = fc.string({ unit: fc.constantFrom(..."abeyAZ09_ -.\n\0éЯ订单😀", "\u0301", "\ud800"), size: "medium" });

function wordsOf(input: string): { word: string; start: number; end: number }[] {
  const words = [];
  scanWords(input, (start, end) => words.push({ word: input.slice(start, end), start, end }));
  return words;
}

describe("the tokeniser", () => {
  it("gives each distinct word one id, however far the table grows", () => {
    const words = Array.from({ length: 200_000 }, (_, index) => index.toString(36));
    const table = new WordTable();
    for (const pass of [words, words.toReversed()]) {
      const { count, ids } = table.scan(pass.join(" "));
      expect(Array.from(ids.subarray(0, count), (id) => words[id]).join()).to.equal(pass.join());
    }
    expect(table.spell(0, table.size)).to.equal(words.join(" "));
  });

  it("visits the terms of each word with its place, whatever was scanned before", () => {
    const vocabulary = new Vocabulary();
    const agrees = (input: string) => {
      const visited = [];
      vocabulary.scan(input, (id, start, end) => visited.push([vocabulary.terms[id], start, end]));
      const expected = wordsOf(input).flatMap(({ word, start, end }) =>
        termsOfWord(word).map((term) => [term, start, end]),
      );
      expect(visited).to.deep.equal(expected);
    };
    fc.assert(fc.property(text, agrees), { seed: 1, numRuns: 1000 });
  });

  it("leaves the root of each term in its word", () => {
    const prose = sourceFiles("adapters").flatMap((file) => file.text.match(/\w+/g) ?? []);
    const rewritten = "dying lying skies hoping happy possibility sensibly organization relational urgency ties_up";
    const strays = [...new Set(prose), ...rewritten.split(" ")].filter((word) =>
      termsOfWord(word).some((term) => !word.toLowerCase().replaceAll("_", "").includes(rootOfTerm(term))),
    );
    expect(strays).to.deep.equal([]);
  });
});
