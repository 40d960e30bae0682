import { expect } from "chai";
import fc from "fast-check";
import { excerptOf } from "#adapters/tools/unity-docs/search/excerpt.js";
import { pieceOf } from "#adapters/tools/unity-docs/search/pieces.js";
import { codeBlocksOf } from "#generated/support/fences.js";
import { ceilings } from "#generated/unity-docs/ceilings.js";
import { gameUser, search } from "./game-project.js";
import { closesItsFences } from "./operations/fixtures.js";

describe("a search's first answer", () => {
  it("has the best section with the lines of the example that use the member, within the ceiling", async () => {
    const { rows, report } = await search("how do I push a body along a direction");
    const [{ pageId, signature, text }, ...others] = rows;
    expect(pageId).to.equal("ScriptReference/Rigidbody.AddForce");
    expect(signature.split("\n")).to.have.length(2);
    expect(text).to.match(
      /^Pushes the body[^]*```csharp\n\/\/ …\n[^]*\nbody\.AddForce\(Vector3\.up\);\n[^]*\/\/ …\n```$/,
    );
    expect(text).to.have.length.at.most(ceilings.excerpt);
    expect(report).to.include(text);
    expect(others.filter((row) => row.text)).to.eql([]);
  });

  it("gives a later member's declaration", async () => {
    const { rows } = await search("raycast", { limit: 20 });
    expect(rows.slice(1).map(({ code }) => code)).to.include("bool Cast()");
  });

  it("marks no word in code, be it fenced, in backticks, dotted or called", async () => {
    const { rows } = await search("press button twice", { corpus: "Package" });
    expect(rows.find(({ pageId }) => pageId === "Package/index").snippet).to.equal(
      "Call Button.Press or Button.Press(2) to [press] a [button] [twice].",
    );
    expect((await search("stage prepare")).rows[0].snippet).not.to.match(/\[(stage|Prepare)\]/);
  });

  it("names a package's version, and lists no docset unless one failed", async () => {
    const { report } = await search("press button twice");
    expect(report).to.match(/^widgets:Package\/\S+ \(2\.0\.0\)/);
    expect(report).not.to.include("unity-6000.4");
  });

  it("fits any section in the ceiling, and leaves no fence open", () => {
    const line = fc.constantFrom(
      "```",
      "```cs",
      "````",
      "~~~",
      "",
      "| a | b |",
      "word ".repeat(30),
      "x".repeat(3000),
      "a:",
    );
    const property = fc.property(fc.array(line, { maxLength: 80, size: "max" }), fc.nat(), (lines, pick) => {
      const text = lines.join("\n");
      const passage = { headingPath: "Use", score: 0, text, hits: [], focus: pick % (text.length + 1) };
      const [block] = codeBlocksOf(text);
      const excerpt = excerptOf(passage, block && pieceOf(passage, block));
      return excerpt.length <= ceilings.excerpt && closesItsFences(excerpt);
    });
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });
});

describe("a package's name", () => {
  it("shows the installed package, and the Manual's stub only by its id", async () => {
    const { ok } = await gameUser();
    for (const page of ["Widgets", "com.example.widgets"]) {
      expect((await ok("show", { page })).page, page).to.include({ docsetId: "widgets", pageId: "Package/index" });
    }
    expect((await ok("show", { page: "Manual/com.example.widgets" })).page.docsetId).to.equal("unity-6000.4");
  });
});

describe("a question that names a type and, in other words, its member", () => {
  const found = async (query: string) =>
    (await search(query)).rows.map(({ pageId, headingPath }) => `${pageId.split("/").at(-1)} ${headingPath}`);

  it("ranks the member higher than if the type is written as a plain word", async () => {
    const members = {
      "Cloth body add force": "Cloth.AddForce",
      "how do I make a Button not interactable": "unityengine.ui.selectable Property interactable",
    };
    for (const [query, member] of Object.entries(members)) {
      const placeFor = async (text: string) => (await found(text)).findIndex((row) => row.startsWith(member));
      expect(await placeFor(query), query).to.be.within(0, (await placeFor(query.toLowerCase())) - 1);
    }
  });

  it("quotes the member whose whole name is a word of the question", async () => {
    expect(await found("press button sound")).to.include("unityengine.ui.button Method Press");
  });

  it("does not lead to an obsolete member", async () => {
    expect((await found("Button honk makes a sound, a beep"))[0]).to.equal("unityengine.ui.button Method Beep");
  });
});
