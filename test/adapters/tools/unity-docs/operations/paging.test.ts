import { expect } from "chai";
import { callInFreshProcess } from "../../../../support/fresh-process.js";
import { closesItsFences, newUser } from "./fixtures.js";

const numbered = (label: string, count: number) =>
  Array.from({ length: count }, (_, index) => `${label}${index} and so on`);
const PAGE = [
  "# Long",
  numbered("intro", 40).join(" "),
  "## Code",
  ["```csharp", ...numbered("sail", 4000), "```"].join("\n"),
  "## Nested",
  ["````md", "```", ...numbered("inner", 100), "```", "````"].join("\n"),
  ["~~~", ...numbered("tilde", 100), "~~~"].join("\n"),
  ...numbered("step", 150).map((step) => `## Step\n${step}`),
].join("\n\n");
const WORDS = /(?:intro|sail|inner|tilde|step)\d+/g;

describe("a search of one section with a hundred thousand paragraphs", () => {
  it("ends within the cap on time and memory", async () => {
    const user = newUser({ "long.md": `# Long\n\n${"A rope and a sail.\n\n".repeat(100000)}` });
    await user.ok("build_docset", { sourcePath: "." });
    const { dto } = await callInFreshProcess(
      "unity_docs_search",
      { query: "rope sail" },
      { workspaceRoot: user.cwd, env: user.env, nodeFlags: ["--max-old-space-size=256"], timeout: 30000 },
    );
    expect(dto.rows[0].text).to.match(/^A rope and a sail\.[^]*…$/);
  });
});

describe("a long page", () => {
  const user = newUser({ "long.md": PAGE });
  before(() => user.ok("build_docset", { sourcePath: "." }));

  for (const sizes of [[50000], [6000], [500, 20000]]) {
    it(`is given whole by its cursor in parts of ${sizes.join(" and ")}, and no part leaves a fence open`, async () => {
      const words = [];
      for (let cursor, part = 0; cursor !== null; part++) {
        const maxChars = sizes[part % sizes.length];
        const { sections, next, truncated, report } = await user.ok("show", { page: "long", maxChars, cursor });
        const texts = sections.map(({ text }) => text);
        expect(texts.join("")).to.have.length.at.most(maxChars);
        expect(texts.every(closesItsFences) && closesItsFences(report)).to.equal(true);
        for (const text of texts.filter((piece) => piece.includes("sail"))) expect(text).to.match(/^```csharp\n/);
        expect(truncated).to.equal(next !== null);
        expect(report).not.to.include("maxChars");
        words.push(...texts.join("\n").match(WORDS));
        cursor = next;
      }
      expect(words).to.eql(PAGE.match(WORDS));
    });
  }
});
