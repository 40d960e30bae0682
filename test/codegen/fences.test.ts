import { expect } from "chai";
import fc from "fast-check";
import { markdownPiece } from "../../codegen/support/fences.js";

describe("a piece of Markdown", () => {
  it("closes and reopens the code block that it cuts", () => {
    const markdown = `\`\`\`js\n${"step();\n".repeat(20)}\`\`\``;
    const { text } = markdownPiece(markdown, 14, 40, () => 16);
    expect(text).to.equal("```js\nstep();\nstep();\n```\n…");
  });

  it("stays within its room, however long a fence or its indent is", () => {
    const line = fc.constantFrom("text", "```", "~~~ js", "`".repeat(90), `${" ".repeat(70)}\`\`\``);
    const markdown = fc.array(line, { minLength: 2 }).map((lines) => lines.join("\n"));
    const fits = (whole, start, room) =>
      markdownPiece(whole, start % whole.length, room, (left) => left).text.length <= room;
    fc.assert(fc.property(markdown, fc.nat(), fc.integer({ min: 3, max: 80 }), fits), { seed: 1, numRuns: 500 });
  });
});
