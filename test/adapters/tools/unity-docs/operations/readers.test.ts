import { join } from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import readHtml from "#adapters/tools/unity-docs/sources/html-reader.js";
import { indexLinks } from "#adapters/tools/unity-docs/sources/llms-index.js";
import readMarkdown from "#adapters/tools/unity-docs/sources/markdown-reader.js";
import { folderWith, writeFiles } from "../../../../support/workspace.js";
import { asSaved } from "./fixtures.js";

const folder = folderWith();
const FUZZ = { seed: 20, numRuns: 200 };

function saved(content: string | Uint8Array, name = "page"): string {
  writeFiles(folder, { [name]: content });
  return join(folder, name);
}

const markdown = (content) =>
  readMarkdown({ name: "guide/page", origin: saved(content, "docs/page"), folder: join(folder, "docs") })[0];
const html = (content, splitLevel?: number) => readHtml({ name: "page", origin: saved(content), splitLevel });
const soup = (pieces: string[]) => fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((all) => all.join(""));

describe("Markdown", () => {
  const text = [
    "---\nuid: guide\n---\n# Café guide\n\n* [Set-up](#set-up)\n",
    "Bind <Gamepad>/stick to a List<T>, as [this page](other.md) says.<br/>Then play.\n",
    "Set-up\n---\n{% hint %}\nMind the gap.\n{% endhint %}\n\n```cs\n# not a heading\n  a < b;\n```\n",
  ].join("\n");

  it("becomes sections without front matter, contents lists or template tags", () => {
    expect(markdown(text)).to.deep.include({
      id: "Package/guide/page",
      title: "Café guide",
      sections: [
        { headingPath: "Overview", text: "Bind <Gamepad>/stick to a List<T>, as this page says.\nThen play." },
        { headingPath: "Set-up", text: "Mind the gap.\n\n```csharp\n# not a heading\n  a < b;\n```" },
      ],
    });
  });

  it("is the same however it was saved", () => {
    for (const [form, bytes] of Object.entries(asSaved(text))) expect(markdown(bytes), form).to.eql(markdown(text));
  });

  it("takes a title from its front matter, or else its name", () => {
    expect([markdown("---\ntitle: 'Brewing'\n---\nText").title, markdown("Text").title]).to.eql(["Brewing", "page"]);
  });

  it("includes snippets from its own folder only", () => {
    saved("Shared words.", "docs/snippets/shared.md");
    saved("Private words.", "private.md");
    const [{ text }] = markdown("[!include[](snippets/shared.md)]\n\n[!INCLUDE [x](../private.md)]").sections;
    expect(text).to.include("Shared words.").and.not.include("Private");
  });

  it("is refused past its nesting limit, where the parser would drop text", () => {
    expect(markdown(`${">".repeat(90)} deep`).sections[0].text).to.include("deep");
    expect(() => markdown(`${">".repeat(100_000)} deep`))
      .to.throw()
      .with.property("code", "source_too_large");
  });

  it("gives a page and valid links for any input", () => {
    const pieces = [
      "# ",
      "## ",
      "\n",
      "---\n",
      "- ",
      "> ",
      "[a]",
      "(",
      "b.md",
      "#",
      ")",
      "`",
      "<td>",
      "<",
      "|",
      "[!include[]",
      "é",
      "%",
    ];
    const property = fc.property(soup(pieces), (text) => {
      expect(markdown(text).title).not.to.equal("");
      for (const { url } of indexLinks(text, new URL("https://docs.example.test/"), undefined))
        expect(url.hash).to.equal("");
    });
    fc.assert(property, FUZZ);
  });
});

describe("HTML files", () => {
  const text =
    "<title>Site</title>\n<p>Preface</p>\n<h2>Get started!</h2>\n<p>Un</p><h3>More</h3><p>Deux</p><h2>安装</h2>三";

  it("are one page, or a page for each heading of a level, with nothing lost", () => {
    expect(html(text).map(({ id }) => id)).to.eql(["Package/page"]);
    expect(html(text, 2).map(({ id, sections }) => [id, sections.map((section) => section.text).join()])).to.eql([
      ["Package/page", "Preface"],
      ["Package/01-get-started", "Un,Deux"],
      ["Package/02-安装", "三"],
    ]);
    expect(html(text, 5)).to.eql(html(text));
  });

  it("are named when they are refused", () => {
    expect(() => html("<div>".repeat(5000)))
      .to.throw(join(folder, "page"))
      .with.property("code", "source_too_large");
  });

  it("are the same however they were saved", () => {
    for (const [form, bytes] of Object.entries(asSaved(text))) expect(html(bytes), form).to.eql(html(text));
  });
});
