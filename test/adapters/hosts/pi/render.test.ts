import { expect } from "chai";
import { renderCall, renderResult } from "#adapters/hosts/pi/render.js";
import { catalog } from "#generated/catalog.js";
import { describeWithPi } from "../../../support/pi.js";

const theme = { fg: (_colour, text) => `\x1b[36m${text}\x1b[39m`, bold: (text) => text };
const plain = (lines: string[]) => lines.map((line) => line.replace(/\x1b\[\d+m/g, ""));
const resultOf = (text: string) => ({ content: [{ type: "text", text }], details: { summary: text.split("\n")[0] } });

describeWithPi("rendering in Pi", () => {
  const search = { title: "Search", inputSchema: { required: ["queries"] } };
  const callRows = (args, width = 80) => plain(renderCall(search, args, theme, {}).render(width));

  it("shows a call as its title and arguments, even while they are still coming", () => {
    const args = { queries: [{ pattern: "door", mode: "literal" }], roots: ["a", "b"], maxCandidates: 3 };
    expect(callRows(args)).to.deep.equal(["Search · door literal · roots: a, b · maxCandidates: 3"]);
    expect(callRows(undefined)).to.deep.equal(["Search"]);
  });

  it("shows a call of each of our tools", () => {
    for (const listing of Object.values(catalog)) {
      expect(plain(renderCall(listing, { extra: 1 }, theme, {}).render(80))).to.deep.equal([
        `${listing.title} · extra: 1`,
      ]);
    }
  });

  it("says when it cuts a long call", () => {
    expect(callRows({ queries: "aaaa bbbb cccc dddd eeee" }, 9)).to.deep.equal(["Search · ", "aaaa ", "…"]);
  });

  it("shows the cause of Pi's own refusal", () => {
    const content = [{ type: "text", text: "Validation failed:\n- queries: too few\n\nReceived:\n{}" }];
    expect(plain(renderResult({ content }, theme, {}).render(80))).to.deep.equal([
      "Validation failed:",
      "- queries: too few (+3 lines)",
    ]);
  });

  it("shows one line of a result until it is expanded", () => {
    const lines = (expanded: boolean) =>
      plain(renderResult(resultOf("2 files\na.ts\nb.ts"), theme, { expanded }).render(80));
    expect(lines(false)).to.deep.equal(["2 files (+2 lines)"]);
    expect(lines(true)).to.deep.equal(["2 files", "a.ts", "b.ts"]);
  });

  it("never makes a line wider than Pi's own measure allows", async () => {
    const { visibleWidth } = await import("@earendil-works/pi-tui");
    const text = ["订单折扣", "👩‍👩‍👧 ⚠️ 🇯🇵", "\ta\tb", "x", "é́ กำ ｶﾞ"].map((piece) => piece.repeat(60)).join("\n");
    const everyCharacter = Array.from({ length: 0x1fb00 }, (_, code) => String.fromCodePoint(code)).join("");
    for (const width of [7, 20, 81]) {
      const widths = renderResult(resultOf(text + everyCharacter), theme, { expanded: true })
        .render(width)
        .map(visibleWidth);
      expect(Math.max(...widths)).to.be.at.most(width);
    }
  });
});
