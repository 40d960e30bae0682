import { expect } from "chai";
import fc from "fast-check";
import gameDevelopment from "#adapters/tools/unity-docs/build/thesaurus/game-development.js";
import plainEnglish from "#adapters/tools/unity-docs/build/thesaurus/plain-english.js";
import programming from "#adapters/tools/unity-docs/build/thesaurus/programming.js";
import { search } from "#adapters/tools/unity-docs/search/search.js";
import { LONGEST_PHRASE } from "#adapters/tools/unity-docs/search/words.js";
import { newUser } from "./operations/fixtures.js";
import { api, framed, siteUser, withSiteLibrary } from "./unity-site.js";

const rowsFor = async (query: string, more = {}) => (await (await siteUser()).ok("search", { query, ...more })).rows;
const pagesFor = async (query: string, more = {}) => (await rowsFor(query, more)).map(({ pageId }) => pageId);

describe("search", () => {
  const firstPages = {
    "how do I keep a GameObject alive when loading a new scene": "ScriptReference/Object.DontDestroyOnLoad",
    "Physics.Raycast layerMask banana": "ScriptReference/Physics.Raycast",
    "seconds since last frame": "ScriptReference/Time-deltaTime",
    "Time.deltaTime": "ScriptReference/Time-deltaTime",
    "Rigidbody.velocity": "ScriptReference/Rigidbody-linearVelocity",
    "don't destroy": "ScriptReference/Object.DontDestroyOnLoad",
    "multi-scene": "Manual/physics/Queries",
    "#pragma": "Manual/physics/Queries",
    "a=b": "Manual/physics/Queries",
    '"kilograms': "Manual/class-Rigidbody",
    "kilograms'; DROP TABLE terms; --": "Manual/class-Rigidbody",
    Rigidbody: "ScriptReference/Rigidbody",
    "rigidbody reference": "Manual/class-Rigidbody",
    扭矩: "ScriptReference/Rigidbody.AddTorque",
    矩: "ScriptReference/Rigidbody.AddTorque",
  };
  for (const [query, pageId] of Object.entries(firstPages)) {
    it(`${query} finds ${pageId}`, async () => expect((await pagesFor(query))[0]).to.equal(pageId));
  }

  it("reads AND as a word, and finds nothing for a query without one", async () => {
    expect(await pagesFor("AND")).to.include("Manual/physics/Queries");
    for (const query of ["***", "()"]) expect(await pagesFor(query)).to.deep.equal([]);
  });

  it("quotes the section that fits, with its hits marked", async () => {
    expect((await rowsFor("heavy kilograms", { corpus: "Manual" }))[0]).to.include({
      headingPath: "Properties",
      snippet: "Mass | How [heavy] the body is, in [kilograms].",
    });
    expect((await rowsFor("扭矩"))[0].snippet).to.equal("给这个物体加上[扭矩]使它转动。");
  });

  it("marks the query's telling words, and synonyms only where there is none", async () => {
    const [row] = await rowsFor("keep it when loading a scene");
    expect(row.snippet).to.equal("Preserves the target when [loading] a [scene] would destroy it.");
    expect((await rowsFor("keep"))[0].snippet).to.include("[Preserves]");
  });

  it("quotes a word of the query even if the title has its synonym, and prose before a table of members", async () => {
    const table = "<h3>Methods</h3><table><tr><td>Trim</td><td>Trims the wick and refills the oil.</td></tr></table>";
    const { ok } = newUser({
      "Manual/Keys.html": framed("<h1>Bindings</h1><p>Keys do things.</p><h2>Later</h2><p>Rebind them.</p>"),
      "ScriptReference/Lamp.html": api("Lamp", { says: "Burns oil.", more: table }),
    });
    await ok("build_database", { sourcePath: "." });
    expect((await ok("search", { query: "rebind" })).rows[0].headingPath).to.equal("Later");
    expect((await ok("search", { query: "oil wick" })).rows[0].headingPath).to.equal("Description");
  });

  it("gives each page a row before any a second, and repeats no text", async () => {
    const rows = await rowsFor("raycast", { limit: 8 });
    expect(new Set(rows.slice(0, 5).map(({ pageId }) => pageId)).size).to.equal(5);
    expect(new Set(rows.map(({ snippet }) => snippet)).size).to.equal(8);
    for (const { snippet } of rows) expect(snippet).to.match(/raycast/i);
  });

  it("keeps to the corpus that was asked for, even for a symbol's name", async () => {
    expect([...new Set(await pagesFor("Physics.Raycast", { corpus: "Manual" }))]).to.have.members([
      "Manual/physics/Queries",
      "Manual/Untitled",
    ]);
  });

  it("answers any text with rows, each one line of well-formed text", async () => {
    const pieces = [...' .*"()[]\\\n扭矩é😀\ud800', "raycast", "Physics", "scene", "the", "every frame", "AND"];
    const text = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces) }), fc.string({ unit: "binary" }));
    await withSiteLibrary((library) => {
      const property = fc.property(text, fc.integer({ min: 1, max: 12 }), (query, limit) => {
        const { rows } = search(library, query, { limit });
        expect(rows).to.have.length.at.most(limit);
        for (const { snippet } of rows) {
          expect(snippet).to.match(/^.+$/).and.equal(snippet.toWellFormed());
        }
      });
      fc.assert(property, { seed: 7, numRuns: 1000 });
    });
  });

  it("has a thesaurus whose every phrase a query can reach", () => {
    const phrase = `\\w+( \\w+){0,${LONGEST_PHRASE - 1}}`;
    const lines = [gameDevelopment, plainEnglish, programming].flatMap((text) => text.trim().split("\n"));
    for (const line of lines) expect(line).to.match(new RegExp(`^${phrase}(, ${phrase})*:( \\w+)+$`));
  });
});
