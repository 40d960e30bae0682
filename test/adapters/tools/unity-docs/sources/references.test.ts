import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import readDocument from "#adapters/tools/unity-docs/sources/document-reader.js";
import { documentsAt } from "#adapters/tools/unity-docs/sources/folder.js";
import { ceilings } from "#generated/docs-store/ceilings.js";
import { folderWith, writeFiles } from "../../../../support/workspace.js";
import { asSaved } from "../operations/fixtures.js";
import { textOf } from "./support.js";

const MOORING = `class Mooring {
    #region tie-up-twice
    Tie(2);
    #endregion
    #region tie-up
    void Tie() {
        #region inner
        /// <summary>
        Knot();
        /// </summary>
        #endregion
    }
    #endregion
    // <Snippet1>
    CastOff();
    // </Snippet1>
    #region open
}
`;
const TIE_UP = "void Tie() {\n    /// <summary>\n    Knot();\n    /// </summary>\n}";
const csharp = (code: string) => `\`\`\`csharp\n${code}\n\`\`\``;

const home = folderWith({
  "secret.md": "Private words",
  "boats/package.json": "{}",
  "boats/.env": "Private words",
  "boats/Tests/Mooring.cs": MOORING,
  "boats/Tests/My hull.uxml": "<a>\n  <!-- <deck> -->\n  <Deck />\n  <!-- </deck> -->\n</a>",
  "boats/Documentation~/shared/x.md": "---\nuid: x\n---\nShared *words*.",
  "boats/Documentation~/shared/outer.md": "## Outer\n[!include[](x.md)]\n\n[!code-cs[](../../Tests/Mooring.cs#L3)]",
});
const root = join(home, "boats");
const docs = join(root, "Documentation~");

/** Reads `markdown` as the page `guide/page.md` of the package. */
async function read(markdown: string) {
  writeFiles(docs, { "guide/page.md": markdown });
  const { documents } = await documentsAt(docs, root);
  const log = { skipped: [], included: [] };
  const [page] = readDocument(
    documents.find(({ name }) => name === "guide/page"),
    log,
  );
  return { text: textOf(page), reasons: log.skipped.map(({ reason }) => reason) };
}

async function expectFilled(cases: Record<string, string>) {
  for (const [markdown, text] of Object.entries(cases))
    expect(await read(markdown), markdown).to.eql({ text, reasons: [] });
}

describe("code samples", () => {
  const sample = (part: string) => `[!code-cs[Tie up](../../Tests/Mooring.cs${part})]`;

  it("are a region, a tag, lines or the whole file", async () => {
    await expectFilled({
      [sample("#tie-up")]: csharp(TIE_UP),
      [sample('?name=TIE-UP&highlight=2 "A title"')]: csharp(TIE_UP),
      [sample("#1")]: csharp("CastOff();"),
      [sample("#L2-L3")]: csharp("#region tie-up-twice\nTie(2);"),
      [sample("?range=3,15")]: csharp("Tie(2);\nCastOff();"),
      [sample("?start=17")]: csharp("    #region open\n}"),
      [sample("")]: csharp(MOORING.trim()),
      "[!CODE [a [b]](..\\..\\tests\\my%20Hull.uxml#deck)]": "```uxml\n<Deck />\n```",
      ':::code language="csharp" source="~/Tests/Mooring.cs" id="inner":::': csharp(
        "/// <summary>\nKnot();\n/// </summary>",
      ),
    });
  });

  it("are filled in wherever they stand", async () => {
    await expectFilled({
      [`1. Tie:\n   ${sample("#L3")}\n2. Rest`]: "1. Tie:\n   ```csharp\n   Tie(2);\n   ```\n2. Rest",
      [`So ${sample("#L3")} it is`]: `So\n\n${csharp("Tie(2);")}\n\nit is`,
      [`<div>${sample("#L3")}</div>`]: csharp("Tie(2);"),
    });
  });

  it("are the same however their file was saved", async () => {
    const legacy = Buffer.from(`// \xa9\n${MOORING}`, "latin1");
    for (const bytes of [...Object.values(asSaved(MOORING)), legacy]) {
      writeFiles(root, { "Saved.cs": bytes });
      await expectFilled({ "[!code-cs[](~/Saved.cs#tie-up)]": csharp(TIE_UP) });
    }
    expect((await read("[!code-cs[](~/Saved.cs)]")).reasons[0]).to.include("not UTF-8");
  });

  it("that cannot be filled in are named, in the page and with their cause", async () => {
    const causes = {
      "#absent": "no closed region",
      "#open": "no closed region",
      "#L90-L99": "no lines",
      x: "no such file",
    };
    for (const [part, cause] of Object.entries(causes)) {
      const { text, reasons } = await read(sample(part));
      expect(text).to.equal(`[Not included: ../../Tests/Mooring.cs${part}]`);
      expect(reasons[0]).to.include(`Mooring.cs${part}`).and.include(cause);
    }
  });
});

describe("includes", () => {
  it("are filled in from any path, with or without a title, and within each other", async () => {
    await expectFilled({
      "[!include[](~/shared/x.md)]": "Shared words.",
      'Say [!INCLUDE [x](../shared/x.md "Title")] twice': "Say Shared words. twice",
      '{% include "../shared/x.md" %}': "Shared words.",
      "| a |\n|-|\n| [!include[](/shared/x.md)] |": "| a |\n|---|\n| Shared words. |",
      "[!include[](../shared/outer.md)]": `## Outer\nShared words.\n\n${csharp("Tie(2);")}`,
    });
  });

  it("stop at a circle, and where they would multiply", async () => {
    expect((await read("Once\n\n[!include[](page.md)]")).reasons[0]).to.include("includes itself");
    const levels = Array.from({ length: 12 }, (_, level) => [
      `${level}.md`,
      `[!include[](${level + 1}.md)]\n`.repeat(9),
    ]);
    writeFiles(docs, Object.fromEntries(levels));
    const { reasons } = await read("[!include[](../0.md)]");
    expect(reasons.join())
      .to.include(`over ${ceilings.includeDepth} deep`)
      .and.include(`over ${ceilings.pageReferences} references`);
  });
});

describe("a reference", () => {
  it("never leaves its package, by a path or by a link, nor reads a hidden file", async () => {
    symlinkSync(join(home, "secret.md"), join(root, "link.md"));
    symlinkSync(home, join(root, "up"), "junction");
    symlinkSync(join(root, ".env"), join(root, "env.cs"));
    const paths = ["../../../secret.md", "~/../../secret.md", "..%2f..%2f..%2fsecret.md", join(home, "secret.md")];
    for (const path of [...paths, "~/link.md", "~/UP/secret.md", "~/.env", "~/env.cs"]) {
      const { text, reasons } = await read(`[!include[](${path})]\n\n[!code[](${path})]`);
      expect(text, path).not.to.include("Private");
      expect(reasons, path).to.have.length(2);
    }
  });

  it("stays in the docs folder if the folder above is no package", async () => {
    writeFiles(home, { "Documentation/a.md": "[!include[](../secret.md)]" });
    const { documents } = await documentsAt(join(home, "Documentation"), home);
    expect(textOf(readDocument(documents[0], { skipped: [], included: [] })[0])).not.to.include("Private");
  });
});
