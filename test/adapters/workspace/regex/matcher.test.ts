import { expect } from "chai";
import fc from "fast-check";
import { compilePattern } from "#adapters/ripgrep/patterns.js";
import { Runner } from "#adapters/ripgrep/runner.js";
import { searchWithRipgrep } from "#adapters/ripgrep/search.js";
import { LineMatcher } from "#adapters/workspace/regex/line-matcher.js";
import { parseRegex } from "#adapters/workspace/regex/regex-syntax.js";
import { matchesCase, requiredText } from "#adapters/workspace/regex/required-text.js";
import { candidateBlocks } from "#adapters/workspace/index/words/candidate-blocks.js";
import { WordIndex } from "#adapters/workspace/index/words/word-index.js";
import { Session } from "#runtime/system/session.js";
import { runs } from "../../../support/soak.js";
import { cleanEnv, folderWith } from "../../../support/workspace.js";

/** With the letters whose case or class the two engines could see differently. */
const WORDS = [
  ..."abksAK_19",
  "ab",
  "ask",
  "Ask",
  "\u212a",
  "ſ",
  "é",
  "e\u0301",
  "É",
  "ß",
  "ẞ",
  "σ",
  "ς",
  "İ",
  "٣",
  "体力",
  "𐐀",
  "𐐨",
];
const SIGNS = [..." \t.-(]#&~/", "\u00a0", "\u0085", "\u2028", "\u200d", "‿", "😀", "\ufeff"];
const ATOMS =
  String.raw`. \w \W \d \D \s \S \b \B ^ $ \. \- \( \/ \# \t \x61 \u{e9} [a-k] [^a] [^\n] [\w-] [\s\S] [^\d.] [A-Zé] [^\W] [a&&b] [k-a] \pL \p{Lu} [[:alpha:]] \< (?i) (?-i) { } ] \e \1`.split(
    " ",
  );
const REPEATS = ["*", "+", "?", "*?", "+?", "??", "{2}", "{0,2}", "{1,}", "{2,1}", "**"];

const joined = (part, maxLength, separator = "") =>
  fc.array(part, { minLength: 1, maxLength, size: "max" }).map((parts) => parts.join(separator));
const word = fc.constantFrom(...WORDS);
const piece = fc.oneof({ arbitrary: word, weight: 2 }, fc.constantFrom(...SIGNS));
const { regex } = fc.letrec((tie) => ({
  regex: fc.oneof({ arbitrary: tie("sequence"), weight: 4 }, joined(tie("sequence"), 3, "|")),
  sequence: joined(fc.oneof({ arbitrary: tie("atom"), weight: 3 }, tie("repeated")), 4),
  repeated: fc.tuple(tie("atom"), fc.constantFrom(...REPEATS)).map((parts) => parts.join("")),
  atom: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: word, weight: 6 },
    { arbitrary: fc.constantFrom(...ATOMS), weight: 4 },
    fc.tuple(fc.constantFrom("(", "(?:", "(?i:"), tie("regex")).map(([open, inner]) => `${open}${inner})`),
  ),
}));
const query = fc.record({
  query: fc.oneof(
    { arbitrary: fc.record({ mode: fc.constant("regex"), pattern: regex }), weight: 3 },
    fc.record({ mode: fc.constant("literal"), pattern: joined(piece, 3) }),
  ),
  caseSensitive: fc.constantFrom(undefined, true, false),
  wholeWords: fc.constantFrom(false, false, true),
});

const matcherOf = (pattern: string) => LineMatcher.for(parseRegex(compilePattern({ mode: "regex", pattern }).source));

describe("matching in process", () => {
  it("finds ripgrep's lines and places, in the blocks that the index chooses", async function () {
    this.timeout(0);
    const line = fc.tuple(joined(piece, 9), fc.constantFrom("\n", "\n", "\r\n")).map((parts) => parts.join(""));
    const lines = ["a\n", ...fc.sample(line, { seed: 1, numRuns: 1500 })];
    const text = lines.join("");
    const index = new WordIndex();
    for (const [file, body] of lines.entries()) index.set(file, "", Buffer.from(body));
    const cwd = folderWith();
    const runner = new Runner(new Session(cwd, cleanEnv()), new AbortController().signal, 60_000);

    let compared = 0;
    const agrees = async ({ query, caseSensitive, wholeWords }) => {
      const pattern = compilePattern({ ...query, caseSensitive }, wholeWords);
      const node = parseRegex(pattern.source, wholeWords);
      if (!node) return;
      const expected = [];
      const onLines = (_, found) =>
        expected.push(...found.map(({ number, text, start, end }) => ({ number, text, start, end })));
      const { ending } = await searchWithRipgrep(runner, { pattern, cwd, subject: Buffer.from(text), onLines });
      expect(ending).to.equal("complete");

      const blocks = candidateBlocks(index, requiredText(node), matchesCase(node));
      const chosen = new Set([...(blocks ?? [])].map((block) => index.blocks.fileOf(block) + 1));
      if (blocks) expect(expected.filter(({ number }) => !chosen.has(number))).to.deep.equal([]);
      const found = LineMatcher.for(node)?.match(text, 1);
      if (found) expect(found).to.deep.equal(expected);
      if (found?.length > 0) compared++;
    };
    const numRuns = runs(200, 20_000);
    await fc.assert(fc.asyncProperty(query, agrees), { seed: 15, numRuns });
    expect(compared).to.be.above(numRuns / 5);
  });

  it("leaves to ripgrep a line on which the regex could backtrack for long", () => {
    expect(matcherOf("x(a+)+b").match(`x${"a".repeat(40)}`, 1)).to.equal(undefined);
    expect(matcherOf("x.*y.*z").match("xyz", 1)).to.have.lengthOf(1);
    expect(matcherOf("x.*y.*z").match("xy".repeat(5000), 1)).to.equal(undefined);
  });

  it("leaves to ripgrep what remains at the deadline, a lone CR, and bytes that are not UTF-8", () => {
    expect(matcherOf("a.b").match("a b", 1, 0)).to.equal(undefined);
    expect(matcherOf("a.b").match("a\rb", 1)).to.equal(undefined);
    expect(matcherOf("a.b").match("a\ufffdb", 1)).to.equal(undefined);
  });
});
