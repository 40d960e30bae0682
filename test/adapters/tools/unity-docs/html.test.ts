import { expect } from "chai";
import fc from "fast-check";
import { htmlToDocument } from "#adapters/tools/unity-docs/html/document.js";
import { decodeHtml } from "#adapters/tools/unity-docs/html/decode.js";
import { toSections } from "#adapters/tools/unity-docs/html/sections.js";
import { apiPage } from "#adapters/tools/unity-docs/html/unity-api.js";
import { parseUnityContent } from "#adapters/tools/unity-docs/html/unity-content.js";
import { manualPage } from "#adapters/tools/unity-docs/html/unity-manual.js";
import { ceilings } from "#generated/docs-store/ceilings.js";
import { asSaved } from "./operations/fixtures.js";
import { api, framed, RAYCASTS, SITE, siteUser } from "./unity-site.js";

const markdown = (html: string) =>
  htmlToDocument(html)
    .blocks.map(({ text }) => text)
    .join("\n\n");

const lamp = (html: string) => apiPage("ScriptReference/Lamp.Dim", parseUnityContent(Buffer.from(html)));

async function shown(page: string) {
  const { page: row, sections } = await (await siteUser()).ok("show", { page });
  return { title: row.title, sections: sections.map(({ headingPath, text }) => [headingPath, text]) };
}

describe("Unity's pages", () => {
  it("keep the text after unclosed void tags", async () => {
    expect((await shown("Manual/class-Rigidbody")).sections).to.deep.equal([
      ["Overview", "Gives an object weight."],
      ["Properties", "| Property | Function |\n|---|---|\n| Mass | How heavy the body is, in kilograms. |"],
      ["Tips", "Stack gently."],
    ]);
  });

  it("keep a glossary term in its sentence, and lose its pop-up, the menus and the footer", async () => {
    expect((await shown("Cameras")).sections).to.deep.equal([
      ["Overview", "A camera flattens a scene of GameObjects."],
    ]);
    const query = "scenery Glossary Community Answers Headermenu Sidemenu Nextpage feedback Success";
    expect((await (await siteUser()).ok("search", { query })).rows).to.deep.equal([]);
  });

  it("keep an API page's notice of obsolescence, once", async () => {
    const { sections } = await shown("Object.FindObjectOfType");
    expect(sections[0]).to.deep.equal(["Overview", "Method group is Obsolete"]);
    expect(sections[1][1].split("```\n\n")[1]).to.equal("Obsolete: Deprecated in favour of FindFirstObjectByType.");
  });

  it("call an experimental API experimental, not obsolete", () => {
    const banner = '<div class="message-error"><b>Experimental</b>: it might be changed or removed.</div>';
    const page = lamp(api("Lamp.Dim", {}).replace("<h1>\n", `${banner}<h1>`));
    expect(page.obsolete).to.equal(false);
    expect(page.symbols[0].notice).to.equal("Experimental: it might be changed or removed.");
  });

  it("mark obsolete overloads and put them last, and are obsolete if all of them are", () => {
    const tooltip = '<span class="tooltip">Obsolete<span class="tooltiptext">Use a float.</span></span>';
    const overload = (text: string) => `<div class="signature-CS">${text};</div>`;
    const current = overload("public void Dim(float by)");
    for (const mark of [tooltip, "<span>Obsolete </span>"]) {
      const old = overload(`${mark}public void Dim(int by)`);
      const mixed = lamp(framed(`<h1>Lamp.Dim</h1><div class="signature">${old}${current}</div>`));
      expect(mixed.obsolete).to.equal(false);
      expect(mixed.symbols[0].signature).to.equal("public void Dim(float by)\n[Obsolete] public void Dim(int by)");
      expect(mixed.sections[0].text).to.include("[Obsolete] public void Dim(int by);");
      expect(lamp(framed(`<h1>Lamp.Dim</h1>${old}`)).obsolete).to.equal(true);
    }
  });

  it("read the same without the wrappers that most pages have", () => {
    const page = lamp(`<div id="sidebar">Menu</div><div class="section"><div class="breadcrumbs">Home</div>
      <h1>Lamp.Dim</h1><div class="signature-CS">public T Dim() where T : Bulb;</div></div><div class="section">Chat</div>`);
    expect(page.kind).to.equal("method");
    expect(page.sections.map(({ text }) => text)).to.deep.equal(["```csharp\npublic T Dim() where T : Bulb;\n```"]);
    const type = lamp(framed('<p class="cl">class in <a href="A.html">A</a> / Inherits from: <a href="B.html">B</a>'));
    expect(type.symbols[0].base).to.equal("B");
  });

  it("give every overload whole, and C# with its line breaks", async () => {
    const [declaration, description] = (await shown("Physics.Raycast")).sections;
    expect(declaration).to.deep.equal(["Declaration", `\`\`\`csharp\n${RAYCASTS.join(";\n")};\n\`\`\``]);
    expect(description[1]).to.match(/way\.\n\n```csharp\nvoid Fire\(\)\n\{\n\n {4}Physics\.Raycast\(ray\);\n\}\n```$/);
  });

  it("name inherited members by their owner", async () => {
    const { sections } = await shown("ScriptReference/Rigidbody");
    expect(sections[0]).to.deep.equal(["Overview", "class in UnityEngine. Inherits from: Component"]);
    expect(sections.at(-1)).to.deep.equal(["Inherited Members", "- Component: gameObject\n- Object: name"]);
  });

  it("take the first heading as the title where there is no h1", async () => {
    const sections = [["Overview", "Physics runs at a steady pace."]];
    expect(await shown("Untitled")).to.deep.equal({ title: "Fixed steps", sections });
  });

  it("lose the stray bold marks of the Chinese edition, and no others", () => {
    const content = parseUnityContent(Buffer.from(framed("<h1>灯</h1><p>仅限__点光源__。 __init__</p>")));
    expect(manualPage("Manual/a", content).sections[0].text).to.equal("仅限点光源。 __init__");
  });

  it("read the same however they were saved, and whether or not their frame can be cut away unparsed", () => {
    const html = SITE["docs/ScriptReference/Physics.Raycast.html"];
    const read = (bytes: Uint8Array) =>
      apiPage("ScriptReference/Physics.Raycast", parseUnityContent(Buffer.from(bytes)));
    const variants = { ...asSaved(html), "single quotes": Buffer.from(html.replace(/="([^"]*)"/g, "='$1'")) };
    for (const [how, bytes] of Object.entries(variants))
      expect(read(bytes), how).to.deep.equal(read(Buffer.from(html)));
  });
});

describe("HTML as Markdown", () => {
  const cases = {
    "<p>a &amp;\n <b>b</b><br>c<br><br>d</p>": "a & b\nc\n\nd",
    "<ol start=3><li>a<ul><li>b<li>c</ul><li><p>d<pre>x\n  y</pre></ol>":
      "3. a\n   - b\n   - c\n4. d\n   ```\n   x\n     y\n   ```",
    "<ol start=0><li>a<li>b</ol>": "0. a\n1. b",
    '<pre><code class="language-js">a ``` b</code></pre>': "````js\na ``` b\n````",
    "<p>use<code> a`b </code>or <kbd>Tab</kbd>, 2<sup>8</sup></p>": "use `` a`b `` or `Tab`, 2^8",
    '<a href="https://example.com/a">far</a> <a href="b.html">near</a>': "[far](https://example.com/a) near",
    "<blockquote><p>a<p>b</blockquote>": "> a\n> b",
    '<figure><img alt="A cat"><figcaption>A cat</figcaption></figure><img alt="Yes">': "A cat\n\nYes",
    "<table><tr><td rowspan=2>a|b<td colspan=2>c<tr><td>d<td>e</table>":
      "|  |  |  |\n|---|---|---|\n| a\\|b | c |  |\n|  | d | e |",
    "<header>Site</header><nav>Menu</nav><p>Text</p><footer>Legal</footer>": "Text",
    '<p>Banner</p><main><h2>Use<a class="headerlink">¶</a></h2><script>x</script><p hidden>y</p></main>': "Use",
    "<p>a</p><iframe src=x /><script src=y /><button /><title /><p>b</p>": "a\n\nb",
    "<p>a <iframe src=x> b <textarea> c <select> d <!-- e <style> f <iframe>no</iframe>": "a b c d e f",
    "<script>'<script>'</script><nav><nav>Menu</nav></nav>a": "a",
    "<h2><button>Fold</button></h2><h2>Use<button>Copy</button></h2><button>Menu</button>": "Fold\n\nUse",
    "<main><article><h2>Card</h2></article><p>Rest</p></main>": "Card\n\nRest",
    "<main><ul><li><a>Crumb</a> /</ul><article><h1>T</h1><footer>Note</footer></article></main>": "T\n\nNote",
    "<main></main><p hidden=until-found>a<blockquote>b<footer>c</footer></blockquote>": "a\n\n> b\n> c",
    "<table><tr><td><h1>T</h1><pre>a\nb</pre></table>": "T\n\n```\na\nb\n```",
    "<h1><img alt=Logo></h1><label>C</label><label>Go</label> <del>old</del>": "Logo\n\nC Go ~~old~~",
    '<a href="https://example.com"><h2>Card</h2><ul><li>a<li>b</ul></a>': "Card\n\n- a\n- b",
  };
  for (const [html, expected] of Object.entries(cases)) {
    it(JSON.stringify(html), () => expect(markdown(html)).to.equal(expected));
  }

  it("gives the clean lines of a listing, however it was highlighted", () => {
    const lines = ["// cast off", "", "  sail(1);"];
    const each = (write, gap = "") => lines.map((line, index) => write(line, index + 1)).join(gap);
    const numbers = each((_, number) => number, "\n");
    const listings = [
      `<pre>${each((line) => `<div>${line}</div>`)}</pre>`,
      `<pre>\n${each((line) => `<div class="a"><div>${line}<br></div></div>`, "\n")}\n</pre>`,
      `<pre><code>${each((line) => `<span class="line">${line}</span>`)}</code></pre>`,
      `<pre class="line-numbers">${each((line) => `<span class="line">${line}</span>`, "\n")}</pre>`,
      `<pre>${each((line, number) => `<span class="linenos"> ${number}</span>${line}`, "\n")}</pre>`,
      `<pre>${each((line, number) => `<span class="line"><span class="ln">${number}</span>${line}\n</span>`)}</pre>`,
      `<pre>${each((line, number) => `<span style="user-select:none">${number}</span>${line}<br>`)}</pre>`,
      `<pre><ol class="linenums">${each((line) => `<li>${line}</li>`)}</ol></pre>`,
      `<table><tr><td class="linenos"><pre>${numbers}</pre><td><pre>${lines.join("\n")}</pre></table>`,
      `<pre><table><tr><td class="gutter"><pre>${numbers}</pre><td><pre>${lines.join("\n")}</pre></table></pre>`,
      `<table>${each((line) => `<tr><td class="blob-num"></td><td>${line}</td></tr>`)}</table>`,
      `<div class="fragment">${each((line) => `<div class="line">${line}</div>`, "\n")}</div>`,
      `<pre>${each((line) => `<div>${line}</div>`, "\r")}</pre>`,
      `<code><pre>${lines.join("\n")}</pre></code>`,
    ];
    for (const html of listings) expect(markdown(html), html).to.equal(["```", ...lines, "```"].join("\n"));
    expect(markdown('<div class="highlight-python"><pre><span class="m">1</span></pre></div>')).to.equal(
      "```python\n1\n```",
    );
  });

  it("nests headings into paths, without the title", () => {
    const { title, blocks } = htmlToDocument("<title>Tab</title><h1>T</h1>a<h2>A</h2><h3>B</h3>b<p>c</p><h2>C</h2>d");
    expect(title).to.equal("T");
    expect(toSections(blocks)).to.deep.equal([
      { headingPath: "Overview", text: "a" },
      { headingPath: "A > B", text: "b\n\nc" },
      { headingPath: "C", text: "d" },
    ]);
  });

  it("keeps a heading that was left open as text", () => {
    const text = "a".repeat(ceilings.heading + 1);
    expect(toSections(htmlToDocument(`<h2>${text}`).blocks)).to.deep.equal([{ headingPath: "Overview", text }]);
  });

  it("is read in the encoding that it declares", () => {
    expect(decodeHtml(Buffer.from('<meta charset="windows-1252">caf\xe9', "latin1"), "a")).to.match(/café$/);
    expect(decodeHtml(Buffer.from('<meta charset="gbk">\xc1\xa6', "latin1"), "a")).to.match(/力$/);
    expect(decodeHtml(Buffer.from("<p>caf\xe9", "latin1"), "a", "iso-8859-1")).to.equal("<p>café");
    expect(decodeHtml(Buffer.from("<p>café"), "a")).to.equal("<p>café");
    expect(() => decodeHtml(Buffer.from("<p>caf\xe9", "latin1"), "a.html")).to.throw("a.html is not UTF-8");
  });

  it("refuses a page past the ceiling of nesting, and narrows a vast span", () => {
    expect(markdown(`${"<blockquote>".repeat(ceilings.htmlNesting)}a`)).to.match(/> a$/);
    expect(() => markdown("<div>".repeat(ceilings.htmlNesting + 1))).to.throw(/nests over/);
    expect(markdown("<table><tr><td colspan=999999999>a<td>b</table>").length).to.be.below(ceilings.tableColumns * 12);
  });

  it("loses no word, whatever the tags around it", () => {
    const tags = "p div span a ul ol li table tr td th caption pre code h1 h2 h3 br img col blockquote figure dl dt";
    const tag = fc
      .tuple(fc.constantFrom("<", "</"), fc.constantFrom(...tags.split(" ")))
      .map((parts) => `${parts.join("")}>`);
    const property = fc.property(
      fc.array(fc.oneof(tag, tag, fc.constant("")), { maxLength: 60, size: "max" }),
      (parts) => {
        const html = parts.map((part, index) => part || ` w${index}x `).join("");
        expect(markdown(html).match(/w\d+x/g) ?? []).to.have.members(html.match(/w\d+x/g) ?? []);
        for (const read of [manualPage, apiPage]) read("Manual/a", parseUnityContent(Buffer.from(framed(html))));
      },
    );
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });
});
