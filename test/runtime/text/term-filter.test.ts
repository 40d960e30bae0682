import { expect } from "chai";
import fc from "fast-check";
import { TermFilter } from "#runtime/text/term-filter.js";
import { termsOfWord } from "#runtime/text/terms.js";
import { isWordUnit } from "#runtime/text/words.js";
import { sourceFiles } from "../../support/sources.js";

const unitsOf = (word: string) => Uint16Array.from(word.split(""), (unit) => unit.charCodeAt(0));
const passes = (word: string, terms: string[]) => new TermFilter(terms).mayMatch(unitsOf(word), 0, word.length);
const missedTerms = (word: string) => termsOfWord(word).filter((term) => !passes(word, [term]));

describe("the filter of terms", () => {
  const words = [...new Set(sourceFiles("adapters").flatMap((file) => file.text.match(/\w+/g) ?? []))];

  it("passes each word of real source for each of its terms", () => {
    expect(words.flatMap(missedTerms)).to.deep.equal([]);
  });

  it("passes a word for its terms in any script, case and normal form", () => {
    const letters = [
      ..."abeyisAZ09_éÉЯйßẞςΣİıǅﬁＡ½ᾈα订单のガ한ำกีक𝐀😀",
      "\u0301",
      "\u0345",
      "\u3099",
      "\u1112",
      "\u1161",
    ];
    const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(word, (given) => missedTerms(given).length === 0),
      { seed: 1, numRuns: 5000 },
    );
  });

  it("passes a word for its terms, whichever letter of an alphabet it has", () => {
    const units = Array.from({ length: 0x3400 }, (_, unit) => unit).filter(isWordUnit);
    expect(units.flatMap((unit) => missedTerms(`ab${String.fromCharCode(unit)}cd`))).to.deep.equal([]);
  });

  it("rules out most other words", () => {
    const filter = new TermFilter(["cach", "us", "заказ"]);
    const passed = [...words, "заказы", "корзина"].filter((word) => filter.mayMatch(unitsOf(word), 0, word.length));
    expect(passed)
      .to.include.members(["cacheKey", "use", "заказы"])
      .and.not.include("корзина")
      .and.not.include("cause");
    expect(passed.length).to.be.below(words.length / 50);
  });
});
