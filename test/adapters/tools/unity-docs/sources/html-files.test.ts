import { expect } from "chai";
import { asSaved } from "../operations/fixtures.js";
import { pagesOf } from "./support.js";

const html = (content, splitLevel?: number) => pagesOf(content, "page.html", { splitLevel });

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
      .to.throw("page.html")
      .with.property("code", "source_too_large");
  });

  it("are the same however they were saved", () => {
    for (const [form, bytes] of Object.entries(asSaved(text))) expect(html(bytes), form).to.eql(html(text));
  });
});
