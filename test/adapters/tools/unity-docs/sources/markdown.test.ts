import { expect } from "chai";
import fc from "fast-check";
import { indexLinks } from "#adapters/tools/unity-docs/sources/llms-index.js";
import { asSaved, newUser } from "../operations/fixtures.js";
import { pagesOf, textOf } from "./support.js";

const page = (markdown: string | Uint8Array, file?: string) => pagesOf(markdown, file)[0];
const text = (markdown: string, file?: string) => textOf(page(markdown, file));
const fenced = (code: string, language = "") => `\`\`\`${language}\n${code}\n\`\`\``;

function expectTexts(cases: Record<string, string>) {
  for (const [markdown, expected] of Object.entries(cases)) expect(text(markdown), markdown).to.equal(expected);
}

describe("Markdown", () => {
  const guide = [
    "---\nuid: guide\n---\n# Café guide\n\n* [Set-up](#set-up)\n",
    "Bind <Gamepad>/stick to a List<T>, as [this page](other.md) says.<br/>Then play.\n",
    "Set-up\n---\n{% hint %}\nMind the gap.\n{% endhint %}\n\n```cs\n# not a heading\n  a < b;\n```\n",
  ].join("\n");

  it("becomes sections without front matter, contents lists or template tags", () => {
    expect(page(guide)).to.deep.include({
      title: "Café guide",
      sections: [
        { headingPath: "Overview", text: "Bind <Gamepad>/stick to a List<T>, as this page says.\nThen play." },
        { headingPath: "Set-up", text: "Mind the gap.\n\n```csharp\n# not a heading\n  a < b;\n```" },
      ],
    });
  });

  it("is the same however it was saved", () => {
    for (const [form, bytes] of Object.entries(asSaved(guide))) expect(page(bytes), form).to.eql(page(guide));
  });

  it("loses nothing after a tag, closed or not", () => {
    const names =
      "Button Style Title Select button iframe script style title textarea svg nav main pre code table h2 a";
    const tags = names.split(" ").flatMap((name) => [`<${name} a="b" />`, `<${name}>`, `<${name} hidden>`]);
    for (const tag of [...tags, "<!--", "<?xml", '<div class="a>']) {
      for (const gap of ["\n", "\n\n"]) {
        const { sections } = page(["Before", tag, "## Events", "After", fenced("</style></pre>")].join(gap));
        expect(sections[0].text, tag).to.include("Before");
        expect(sections.at(-1), tag).to.eql({ headingPath: "Events", text: `After\n\n${fenced("</style></pre>")}` });
      }
    }
  });

  it("takes only formatting tags for HTML", () => {
    expectTexts({
      '<Button text="OK" />': '<Button text="OK" />',
      "Copy <source> to <b>here</b>, a List<B>.": "Copy <source> to here, a List<B>.",
      "<table><tr><th>Map<K, V><td><BR>a</table>": "| Map<K, V> | a |\n|---|---|",
      "<pre>a<b && c>d <b>e</b> <!-- f --></pre>": fenced("a<b && c>d e <!-- f -->"),
      '<style src="a" />\n\nb\n\n<!-- c\n## d\ne <style>f</style><!-- g -->':
        '<style src="a" />\n\nb\n\n<!-- c\n## d\ne',
      "<details><summary>a</summary>\n- *b*\n- c\n</details>": "a\n\n- b\n- c",
      "<div><pre>a\n\n# b *c*\n</pre></div>": fenced("a\n\n# b *c*"),
      "a <svg><path/></svg><!-- b --> c\n\n<style>\np {}\n\n</style>\n<!--\n\n# d\n-->": "a c",
    });
  });

  it("never alters code", () => {
    const code = [
      "{% for boat in fleet %}",
      "[!include[](x.md)]",
      "[!code-cs[](x.cs)]",
      "---\ntitle: x\n---",
      "<!-- c --><script>a</script>",
      ":::tip\n!!! note\n| a |\n|-|\n\t- [a](#a)",
    ].join("\n");
    for (const markdown of [
      fenced(code),
      `~~~\n${code}\n~~~`,
      code.replace(/^/gm, "    "),
      `<details>\n${fenced(code)}\n</details>`,
      `=== "A"\n${fenced(code).replace(/^/gm, "    ")}`,
      `{% highlight text %}\n${code}\n{% endhighlight %}`,
    ]) {
      expect(text(markdown), markdown).to.include(`\n${code}\n\`\`\``);
    }
    expect(text("`[!include[](x.md)]` <code>[!include[](x.md)]</code>").match(/!include/g)).to.have.length(2);
  });

  it("drops front matter of any shape, and takes its title", () => {
    for (const frontMatter of [
      "---\n# a comment\ntitle: Boats # too\n---",
      "---\n\nsidebar-position: 2\ntitle: 'Boats'\ntags:\n- a\n...",
      "---  \nseo:\n  title: Other\ntitle: >-\n  Boats\nuid: @a: b\n---",
      '+++\ndraft = false\ntitle = "Bo\\u0061ts"\n[extra]\ntitle = "Other"\n+++',
    ]) {
      expect(page(`${frontMatter}\nText`), frontMatter).to.deep.include({
        title: "Boats",
        sections: [{ headingPath: "Overview", text: "Text" }],
      });
    }
    expect(page("---\ntitle: Boats: a primer\n---\n# Hulls\nText")).to.deep.include({
      title: "Boats: a primer",
      sections: [{ headingPath: "Overview", text: "Hulls\n\nText" }],
    });
    expect(page("---\n---\nText").title).to.equal("page");
  });

  it("keeps prose that stands between two rules", () => {
    expect(text("---\n\nNote: read this.\nIt matters.\n\n---\nText")).to.equal("Note: read this. It matters.\n\nText");
    expect(page("---\n\n# Boats\n\n---\nText").title).to.equal("Boats");
  });

  it("shows and finds a heading that has no text of its own", async () => {
    const user = newUser({ "a.md": "# News\n## Kraken mode was removed\n## Hulls\n### Oak\nText\n## Last word" });
    await user.ok("build_docset", { sourcePath: "." });
    const { report } = await user.ok("show", { page: "News" });
    for (const heading of ["Kraken mode was removed", "Hulls", "Last word"]) {
      expect(report).to.include(heading);
      const found = await user.ok("search", { query: heading });
      expect(found.rows[0].headingPath).to.include(heading);
    }
  });

  it("keeps every cell and row of a table", () => {
    const table = "| a | b |\n|---|---|\n| c | d |\n| e | f |";
    expectTexts({
      "| a | b |\n|-|-|\n| c | d | e |": "| a | b |  |\n|---|---|---|\n| c | d | e |",
      "| a | b |\n| :--- : | - - |\n| c | d |\n| e | f |": table,
      "a | b\n---|---|---\nc | d\ne | f": table,
      "a | b\n- | =\nc | d\ne | f": table,
      "| a | b |\n|--|\n| c | d |\n    | e | f |": table,
      "| a | b |\n|-|-|\n| `c || d` | e \\| f |": "| a | b |\n|---|---|\n| `c \\|\\| d` | e \\| f |",
      "| a | b |\n| c | d |": "| a | b |\n| c | d |",
    });
  });

  it("keeps the words of what sites add to it", () => {
    expectTexts({
      '{% tab title="Rust" %}\na\n{% endtab %}{% hint style="info" %}': "Rust\n\na",
      "{% hint %}Mind it{% endhint %}": "{% hint %}Mind it{% endhint %}",
      '!!! note "Oil"\n    Use *less*.\n\nThen\n:::tip[Wax]\nMore\n:::':
        "note: Oil\n\nUse less.\n\nThen\n\ntip: Wax\n\nMore",
      "See <xref:Boat.Moor*> or [](xref:Boat), [it](xref:Oar).": "See Boat.Moor or Boat, it.",
      "## Oars {#oars}\na": "## Oars\na",
      "Slow[^1]\n\n[^1]: Rarely": "Slow[^1]\n\n[^1]: Rarely",
      '```js title="a.js"\nb\n```': `a.js\n\n${fenced("b", "js")}`,
      "- [Sails](#x)\n- [Oars](#y)": "- Sails\n- Oars",
    });
    expect(text('import Tabs from "./tabs";\n\n<Tabs>\nimport it\n</Tabs>', "a.mdx")).to.equal(
      "<Tabs> import it </Tabs>",
    );
  });

  it("has no indented code if it is MDX", () => {
    const tab = `<Tab>\n\n\t\tSome *text*\n\n${fenced("a\n    b").replace(/^/gm, "\t\t")}\n\n</Tab>`;
    expect(text(tab, "a.mdx")).to.equal(`<Tab>\n\nSome text\n\n${fenced("a\n    b")}\n\n</Tab>`);
  });

  it("is refused past its nesting limit, where the parser would drop text, or with an endless tag", () => {
    expect(text(`${">".repeat(90)} deep`)).to.include("deep");
    const admonitions = Array.from({ length: 120 }, (_, depth) => `${"    ".repeat(depth)}!!! note`).join("\n");
    for (const deep of [`${">".repeat(100_000)} deep`, admonitions, "{% ".padEnd(10_000_000, "a")]) {
      expect(() => page(deep))
        .to.throw()
        .with.property("code", "source_too_large");
    }
  });

  it("gives a page and valid links for any input", () => {
    const marks = "# |## |\n|---\n|+++\n|- |> |    |[a]|(|b.md|#|)|]|`|```|<td>|<pre>|</pre>|<!--|-->|<|é|%|:|\\";
    const pieces = [
      ...marks.split("|"),
      "|",
      "[!include[]",
      "[!code-cs[]",
      "{% a %}",
      "!!! a",
      ":::",
      "title: ",
      "xref:",
    ];
    const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }), (parts) => {
      const markdown = parts.join("");
      expect(page(markdown).title).not.to.equal("");
      for (const { url } of indexLinks(markdown, new URL("https://docs.example.test/"), undefined)) {
        expect(url.hash).to.equal("");
      }
    });
    fc.assert(property, { seed: 20, numRuns: 500 });
  });
});
