import { expect } from "chai";
import fc from "fast-check";
import { WordFilter } from "#adapters/tools/unity-docs/search/word-filter.js";
import { wordsOf } from "#adapters/tools/unity-docs/search/words.js";
import { termsOfWord } from "#runtime/text/terms.js";

function wordsPassed(terms, text) {
  const words = [];
  new WordFilter(terms).scan(text, (start, end) => words.push(text.slice(start, end)));
  return words;
}

describe("the filter of a page's words", () => {
  it("passes the words with a part that starts as a term does, and no others", () => {
    const text = "A ray: Physics.SphereCast casts, a broadcast does not. RAYS";
    expect(wordsPassed(["cast", "ray"], text)).to.deep.equal(["ray", "SphereCast", "casts", "RAYS"]);
  });

  it("passes every word that has a term, whatever its case, ending or script", () => {
    const parts = "dying skies Using UI a 2 3D HTTP Ray cast ties é Ｆ ﬁle 扭矩 𠮷 _ ’ . deadbeef".split(" ");
    const texts = fc.array(fc.constantFrom(...parts, " ", "\n"), { minLength: 1, maxLength: 12 });
    const keepsAll = fc.property(texts, (pieces) => {
      const text = pieces.join("");
      for (const term of wordsOf(text).flatMap(termsOfWord)) {
        const hasTerm = (word) => termsOfWord(word).includes(term);
        expect(wordsPassed([term], text).filter(hasTerm)).to.deep.equal(wordsOf(text).filter(hasTerm));
      }
    });
    fc.assert(keepsAll, { seed: 1, numRuns: 500 });
  });
});
