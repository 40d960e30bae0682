import { expect } from "chai";
import fc from "fast-check";
import { excerptOf } from "#adapters/tools/discovery/excerpt.js";
import { clipText } from "#generated/support/cuts.js";

describe("an excerpt", () => {
  it("shows the match, is the whole trimmed line if that fits, and marks each end that is cut", () => {
    const run = fc
      .tuple(fc.constantFrom("a", " ", "\t", "名", "😀"), fc.nat(70))
      .map(([unit, count]) => unit.repeat(count));
    const side = fc.array(run, { maxLength: 3 }).map((runs) => runs.join(""));
    const property = fc.property(side, side, (before, after) => {
      const line = { text: `${before}MATCH${after}\r\n`, number: 1, start: before.length, end: before.length + 5 };
      const match = excerptOf(line, 80);
      const shown = clipText(match.text, 80);
      const whole = line.text.trim();
      const middle = shown.replaceAll("…", "");

      expect(match.column).to.equal(Buffer.byteLength(before) + 1);
      expect(whole).to.include(middle);
      expect(middle).to.include("MATCH");
      expect(shown === whole).to.equal(whole.length <= 80);
      expect([shown.startsWith("…"), Boolean(match.textTruncated)]).to.eql(Array(2).fill(!whole.startsWith(middle)));
      expect(shown.endsWith("…")).to.equal(!whole.endsWith(middle));
    });
    fc.assert(property, { seed: 13, numRuns: 2000 });
  });
});
