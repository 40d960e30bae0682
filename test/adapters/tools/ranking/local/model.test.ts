import { expect } from "chai";
import fc from "fast-check";
import { bestRows } from "#adapters/tools/ranking/local/model.js";

describe("choosing the best rows", () => {
  it("gives the start of a full sort, however many values are equal", () => {
    const values = fc.array(fc.integer({ min: -3, max: 3 }), { maxLength: 200, size: "max" });
    const laterFirst = (a: number, b: number) => b - a;
    const agrees = (given: number[], count: number) => {
      const sorted = [...given.keys()].sort((a, b) => given[b] - given[a] || laterFirst(a, b));
      expect(bestRows(Float32Array.from(given), count, laterFirst)).to.deep.equal(sorted.slice(0, count));
    };
    fc.assert(fc.property(values, fc.nat(30), agrees), { seed: 1, numRuns: 300 });
  });
});
