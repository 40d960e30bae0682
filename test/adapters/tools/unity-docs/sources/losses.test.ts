import { join } from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import readXmlDocs from "#adapters/tools/unity-docs/api/xml/reader.js";
import { findLosses, SourceText } from "../../../../support/losses/compare.js";
import { readHtmlSource } from "../../../../support/losses/html.js";
import { readMarkdownSource } from "../../../../support/losses/markdown.js";
import { readXmlSource } from "../../../../support/losses/xml.js";
import { runs } from "../../../../support/soak.js";
import { folderWith, writeFiles } from "../../../../support/workspace.js";
import { pagesOf } from "./support.js";

// In these templates W is a word of content, D a word that a rule drops, C a line of code and @ more of the document.
const MARKDOWN = [
  ..."W *W* `W`|# W|## W|### W <b>W</b>|W\n===|- W\n  - W|1. W|> W|[W](D.md) ![W](D.png)|W[^1]\n\n[^1]: W".split("|"),
  "| W | W |\n|-|-|\n| W | W | W |",
  "W | W\n:- :|--\nW",
  "| W | `W|W` |\n|-|-|\n| W |",
  "| W |\n| W |",
  "```cs\nC\n\nC\n```",
  "~~~\nC\n~~~",
  "\nW\n\n    C\n",
  "<pre>\nW\n\nW\n</pre>",
  "<!-- D -->",
  "<script>\nD\n\nD\n</script>",
  '{% tab title="W" style="D" %}',
  "{% a %} W {% b %}",
  ":::W W",
  '<Button text="W" />',
  "<Title>W",
  "<iframe />",
  "<textarea>W",
  "<select>",
  "<nav>W</nav>",
  "List<W>",
  "<a id=D>",
  "<div hidden>W",
  "<table><tr><td>W<td>W",
  "<main>W</main>",
  "<h2>W",
  "<ul><li>W",
  "<code>W",
  "</div>",
  "<br>",
];
const MARKDOWN_PARENTS = [
  (inner: string) => `\n${inner.replace(/^/gm, "> ")}\n`,
  (inner: string) => `\n- W\n\n${inner.replace(/^/gm, "  ")}\n`,
  (inner: string) => `\n!!! note "W"\n${inner.replace(/^/gm, "    ")}\n`,
  (inner: string) => `\n<details><summary>W</summary>\n\n${inner}\n\n</details>\n`,
];
const HTML = [
  ..."W|<p>W</p>|<h1>W</h1>|<h2>W</h2>|<h4>W</h4>|<br>|<img alt=W>|<code>W</code>|<label>W</label><label>W</label>".split(
    "|",
  ),
  "<pre>C\nC</pre>",
  "<pre><div>C</div><div>C</div></pre>",
  '<pre><span class="linenos">1</span>C</pre>',
  "<nav>D</nav>",
  "<script>D</script>",
  "<p hidden>D</p>",
  "<iframe />",
  "<button />",
  "<svg />",
  "<object>",
];
const HTML_PARENTS = [
  ..."div|section|article|span|blockquote|center|details|aside|del|fieldset"
    .split("|")
    .map((tag) => `<${tag}>@</${tag}>`),
  "<ul><li>@<li>W</ul>",
  "<dl><dt>W<dd>@</dl>",
  // A link is dropped if it is all that stands beside the page's article.
  'W <a href="https://example.com">@</a>',
  "<table><caption>W</caption><tr><th>W<tr><td colspan=2>@<td>W</table>",
  "<figure>@</figure>",
].map((template) => (inner: string) => template.replace("@", inner));
const XML = ["W", "<c>W</c>", '<see cref="T:A.W"/>', '<see href="https://example.com">W</see>', '<paramref name="W"/>'];
const XML_PARENTS = [
  ..."para|remarks|example|b|note|unknown".split("|").map((tag) => `<${tag}>@</${tag}>`),
  '<list type="table"><item><term>W</term><description>@</description></item></list>',
  "@<code>\nC\n  C\n</code>",
  '<param name="W">@</param>',
  "<![CDATA[ W<W> ]]>@",
  '<seealso cref="T:A.B">W</seealso> @',
].map((template) => (inner: string) => template.replace("@", inner));
const XML_PARTS = [
  "summary",
  "remarks",
  "returns",
  "value",
  "example",
  'param name="W"',
  'exception cref="T:A.W"',
  "custom",
];

function documents(leaves: string[], parents: ((inner: string) => string)[], gaps: string[], depth = 3) {
  const leaf = fc.constantFrom(...leaves);
  const nested = () =>
    fc
      .tuple(fc.constantFrom(...parents), documents(leaves, parents, gaps, depth - 1))
      .map(([wrap, inner]) => wrap(inner));
  const part = depth === 0 ? leaf : fc.oneof(leaf, leaf, nested());
  return fc
    .array(fc.tuple(part, fc.constantFrom(...gaps)), { minLength: 1, maxLength: 2 + 3 * depth })
    .map((parts) => parts.flat().join(""));
}

/** Gives each placeholder a word of its own, and notes which of them a page must have. */
function filled(template: string, codeLine: (word: string) => string) {
  const source = new SourceText();
  let count = 0;
  const text = template.replace(/(?<![A-Z])[WDC](?![A-Za-z])/g, (kind) => {
    const word = `${kind === "D" ? "dropped" : "kept"}${String(count++).replace(/\d/g, (digit) => "abcdefghij"[digit])}`;
    if (kind !== "D") source.text += ` ${word}`;
    if (kind === "C") source.code.push(codeLine(word));
    return kind === "C" ? codeLine(word) : word;
  });
  return { text, source };
}

function expectNoLoss(templates, codeLine, read) {
  const property = fc.property(templates, (template) => {
    const { text, source } = filled(template, codeLine);
    const { lost, altered } = findLosses(source, read(text));
    expect([...lost, ...altered], text).to.eql([]);
  });
  fc.assert(property, { seed: 12, numRuns: runs(200, 5000) });
}

describe("no word of a generated source is lost, and no line of code altered", () => {
  it("in Markdown", () => {
    const codeLine = (word: string) => `{% ${word} %}  <b>*a*</b> [!include[](b.md)] &amp;`;
    expectNoLoss(documents(MARKDOWN, MARKDOWN_PARENTS, ["\n", "\n\n"]), codeLine, pagesOf);
  });

  it("in HTML", () => {
    expectNoLoss(
      documents(HTML, HTML_PARENTS, [" ", "\n"]),
      (word) => `${word}(a,  b);`,
      (html) => pagesOf(html, "a.html"),
    );
  });

  it("in a link around the page's article, or an image beside it", () => {
    const article = "<article><h1>W</h1></article>";
    const pages = [`<a href="https://example.com">${article} <div>W</div></a>`, `<img alt=W> ${article}`];
    expectNoLoss(fc.constantFrom(...pages), String, (text) => pagesOf(text, "a.html"));
  });

  it("in C# XML documentation", () => {
    const folder = folderWith();
    const part = fc
      .tuple(fc.constantFrom(...XML_PARTS), documents(XML, XML_PARENTS, [" ", "\n"], 2))
      .map(([tag, inner]) => `<${tag}>${inner}</${tag.split(" ")[0]}>`);
    const member = fc.tuple(
      fc.constantFrom("T:A.B", "M:A.B.Run(System.Int32)", "M:A.B.Run", "P:A.B.Size", "F:A.E.On"),
      fc.array(part, { maxLength: 3 }),
    );
    const files = fc
      .uniqueArray(member, { minLength: 1, selector: ([id]) => id })
      .map((members) => members.map(([id, parts]) => `<member name="${id}">${parts.join("\n")}</member>`).join(""));
    expectNoLoss(
      files,
      (word) => `${word}(a,  b);`,
      (members) => {
        writeFiles(folder, { "a.xml": `<doc><members>${members}</members></doc>` });
        return readXmlDocs({ given: [join(folder, "a.xml")], found: [] }, { skipped: [], included: [] });
      },
    );
  });
});

describe("the check for losses", () => {
  it("finds a lost word, joined words and altered code, and passes over what a rule drops", () => {
    const page = { title: "Boats", sections: [{ headingPath: "Hulls", text: "oakpine\n\n```\na = 1;\n```" }] };
    for (const source of [
      readMarkdownSource("---\nuid: x\n---\n# Boats\n## Hulls\n[oak](far.md) pine <!-- note -->\n```cs\na  = 1;\n```"),
      readHtmlSource("<nav>Menu</nav><h1>Boats</h1><h2>Hulls</h2><p>oak<p>pine<pre>a  = 1;</pre>"),
      readXmlSource('<member name="T:A"><para>oak</para><para>pine</para><code>\na  = 1;</code></member>'),
    ]) {
      expect(findLosses(source, [page])).to.deep.include({ lost: ["oak", "pine"], altered: ["a  = 1;"] });
    }
  });
});
