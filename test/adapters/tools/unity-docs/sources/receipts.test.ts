import { symlinkSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { expect } from "chai";
import { coreFiles, newUser, packageFiles } from "../operations/fixtures.js";

const CP1252 = Buffer.from("# Gr\xf6\xdfe\nText", "latin1");
const LLMS_FULL = "# Anchors\nDrop it.\n\n```sh\n# no page\n```\n\n# Sails\nHoist it.\n";

describe("a build's receipt", () => {
  it("accounts for every file of a folder, and for each reference that it could not fill", async () => {
    const inDocs = {
      "B.MD": "Bravo\n\n[!code-cs[](used.cs)]\n\n[!include[](gone.md)]",
      "a/é b.markdown": "Alpha",
      "anchors.mdx": "Anchors",
      "saved.html": "<p>Saved</p>",
      "anchors.html": "<p>Anchors</p>",
      "folder.md/": "",
      "used.cs": "Tie();",
      "old.md": CP1252,
      "wide.md": Buffer.from("No mark", "utf16le"),
      "notes.rst": "Notes",
      ".drafts/x.md": "Draft",
      "node_modules/x/y.md": "Other",
      "a.PNG": "",
      "B.MD.meta": "",
      "._B.md": "",
    };
    const user = newUser({
      ...packageFiles("tool/"),
      ...Object.fromEntries(Object.entries(inDocs).map(([name, text]) => [`tool/Documentation~/${name}`, text])),
      "tool/README.md": "Linked",
      "private.md": "Private",
    });
    const docs = join(user.cwd, "tool", "Documentation~");
    const links = { "in.md": "../README.md", "out.md": "../../private.md", "broken.md": "absent.md", loop: "." };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(docs, name));

    const built = await user.ok("build_docset", { sourcePath: "tool" });
    expect(built).to.include({ pages: 6, assetCount: 3, skippedCount: 9 });
    expect(built.skipped.map(({ source, cause }) => `${cause} ${relative(docs, source)}`)).to.eql([
      "unreadable broken.md",
      "encoding old.md",
      "encoding wide.md",
      "reference B.MD",
      "outside out.md",
      "file_type notes.rst",
      "file_type anchors.html",
      "hidden .drafts",
      "hidden node_modules",
    ]);
    expect(built.report).to.include("old.md is not UTF-8").and.include("gone.md: There is no such file");
    const miss = await user.ok("search", { query: "private draft" });
    expect(miss).to.deep.include({ rows: [], completeness: "partial" });
    expect(miss.report).to.include("could not read 3 documents");
  });

  it("names the samples of C# comments that it could not fill, and fills the others", async () => {
    const sample = (source) => `/// <code source="${source}" region="use"/>\n`;
    const user = newUser({
      ...packageFiles("tool/"),
      "tool/Boat.cs": `/// <example>\n${sample("Docs~/Use.cs")}${sample("../Use.cs")}/// </example>\npublic class Boat {}`,
      "tool/Docs~/Use.cs": "#region use\nboat.Sail();\n#endregion",
      "Use.cs": "#region use\nPrivate();\n#endregion",
    });
    expect((await user.ok("build_docset", { sourcePath: "tool" })).report).to.include("../Use.cs#use: It lies outside");
    expect((await user.ok("show", { page: "Package/api/boat" })).report)
      .to.include("boat.Sail();")
      .and.not.include("Private");
  });

  it("accounts for the files of Unity's own docs, and keeps a page with a stray byte", async () => {
    const others = {
      "Manual/docdata/toc.json": "",
      "Manual/30_search.html": "",
      "Manual/a.png": "",
      "Manual/a.pdf": "",
    };
    const user = newUser({ ...coreFiles(), ...others, "Manual/Old.html": CP1252 });
    const built = await user.ok("build_database", { sourcePath: ".", version: "6000.4" });
    expect(built).to.include({ pages: 4, assetCount: 3 });
    expect(built.skipped.map(({ source, cause }) => `${cause} ${basename(source)}`)).to.eql([
      "characters Old.html",
      "file_type a.pdf",
    ]);
  });

  it("gives way to a failure that names the file, if that was all there was to read", async () => {
    const user = newUser({ "docs/old.md": CP1252, "old.html": CP1252, "a.pdf": "" });
    for (const [code, args, cause] of [
      ["source_invalid", { sourcePath: "docs" }, "old.md is not UTF-8"],
      ["source_invalid", { sourcePath: "docs/old.md" }, "old.md is not UTF-8"],
      ["source_invalid", { htmlFiles: ["old.html"] }, "old.html is not UTF-8"],
      ["source_invalid", { sourcePath: "a.pdf" }, "a.pdf is neither"],
    ]) {
      expect((await user.fails(code, "build_docset", args)).report).to.include(cause);
    }
  });
});

describe("one file as the source", () => {
  it("is indexed by itself", async () => {
    const user = newUser({ ...packageFiles(), "README.md": "# Read me\nOil it.", "Api.cs": "public class Api {}" });
    expect(await user.ok("build_docset", { sourcePath: "README.md" })).to.include({ docsetId: "readme", pages: 1 });
    expect((await user.ok("search", { query: "oil" })).rows[0].pageId).to.equal("Package/README");
  });

  it("is a page for each top heading if it is an llms-full.txt", async () => {
    const user = newUser({ "site/llms-full.txt": LLMS_FULL });
    for (const source of [
      { sourcePath: "site" },
      { sourcePath: "site/llms-full.txt" },
      { llmsUrl: "site/llms-full.txt" },
    ]) {
      expect(await user.ok("build_docset", { ...source, docsetId: "site", force: true })).to.include({ pages: 2 });
      expect((await user.ok("search", { query: "hoist" })).rows[0].title).to.equal("Sails");
    }
  });
});
