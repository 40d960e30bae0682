import { join } from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import readXmlDocs from "#adapters/tools/unity-docs/api/xml/reader.js";
import { folderWith, writeFiles } from "../../../../support/workspace.js";
import { asSaved, newUser } from "../operations/fixtures.js";

const folder = folderWith();
const xmlDocs = (members: string) => `<?xml version="1.0"?>\n<doc>\n<members>${members}</members>\n</doc>\n`;
const member = (id: string, comment = "") => `<member name="${id}">${comment}</member>`;

function pagesOf(...contents: (string | Uint8Array)[]) {
  writeFiles(folder, Object.fromEntries(contents.map((content, index) => [`${index}.xml`, content])));
  const given = contents.map((_, index) => join(folder, `${index}.xml`));
  return readXmlDocs({ given, found: [] }, { skipped: [], included: [] });
}

function symbolsOf(...members: string[]) {
  const symbols = pagesOf(xmlDocs(members.join(""))).flatMap((page) => page.symbols);
  return Object.fromEntries(symbols.map((symbol) => [symbol.fullName, symbol]));
}

describe("XML documentation", () => {
  const text = xmlDocs(`
    <member name="T:Shop.Cart\`1"><summary>Holds <see cref="T:Shop.Item"/>s.</summary><typeparam name="TItem"/></member>
    <member name="M:Shop.Cart\`1.#ctor"/>
    <member name="P:Shop.Cart\`1.Item(System.Int32)"><param name="slot">Where</param></member>
    <member name="M:Shop.Cart\`1.Add(\`0,System.Collections.Generic.Dictionary{System.String,System.Int32[0:,0:]}@)">
      <summary>Adds <paramref name="item"/> if a &lt; b.</summary>
      <param name="item">What</param><param name="stock">Counts</param><returns><see langword="true"/></returns>
      <example><code>
        if (ready)
          cart.Add(x);
      </code></example>
    </member>
    <member name="M:Shop.CartExtensions.Weigh\`\`1(\`\`0,System.Single)"><param name="scale">Factor</param></member>`);

  it("becomes a page for each type, with members written as in C#", () => {
    const [cart, extensions] = pagesOf(text);
    expect(cart).to.include({ id: "Package/api/shop.cart-1", title: "Shop.Cart<TItem>" });
    const headings = cart.sections.map(({ headingPath }) => headingPath);
    expect(headings).to.eql(["Overview", "Constructor Cart", "Indexer this[]", "Method Add"]);
    expect(cart.sections[3].text.split("\n")).to.eql([
      "`Add(TItem, ref/out Dictionary<string, int[,]>)`",
      "Adds `item` if a < b.",
      "- item: What",
      "- stock: Counts",
      "Returns: `true`",
      "Example:",
      "```csharp",
      "if (ready)",
      "  cart.Add(x);",
      "```",
    ]);
    expect(cart.symbols[0]).to.include({ summary: "Holds `Item`s.", namespace: "Shop" });
    expect(extensions.symbols[1].signature).to.equal("Weigh<T>(this T, float)");
  });

  it("fills in inheritdoc, across files, or says where the text is", () => {
    const base = xmlDocs(
      member("M:Sea.IVessel.Sail(System.Int32)", '<summary>Sets sail.</summary><param name="knots">Speed</param>') +
        member("M:Sea.IVessel.Sail(System.String)", "<summary>Sails to a port.</summary>"),
    );
    const boat = xmlDocs(
      member("M:Sea.Boat.Go", '<inheritdoc cref="M:Sea.IVessel.Sail(System.String)"/><remarks>Slowly.</remarks>') +
        member("M:Sea.Boat.Sail(System.Int32)", "<inheritdoc/>") +
        member("M:Sea.Boat.Sink", '<inheritdoc cref="M:Other.Wreck.Sink"/>') +
        member("M:Sea.Boat.System#IDisposable#Dispose", "<inheritdoc/>") +
        member("M:Sea.Boat.Loop", '<inheritdoc cref="M:Sea.Boat.Loop"/>'),
    );
    const [, { symbols, sections }] = pagesOf(base, boat);
    expect(sections[1].text).to.equal("`Go()`\nSails to a port.\nSlowly.");
    expect(symbols.slice(2).map(({ summary }) => summary)).to.eql([
      "See the member that it overrides or implements. That may be `IVessel.Sail`: Sets sail.",
      "See `Wreck.Sink`.",
      "See `Dispose` of `IDisposable`.",
      "See `Boat.Loop`.",
    ]);
  });

  it("keeps the address of a link", () => {
    const comment = `<summary>Read <see href="https://example.com/a">the guide</see>, <a href="https://example.com/b">this</a>
      and <see href="https://example.com/c"/>.</summary><seealso href="https://example.com/d">Knots</seealso>`;
    expect(pagesOf(xmlDocs(member("T:Boat", comment)))[0].sections[0].text.split("\n")).to.eql([
      "Read [the guide](https://example.com/a), [this](https://example.com/b) and https://example.com/c.",
      "See also https://example.com/d: Knots",
    ]);
  });

  it("counts type parameters through the enclosing types", () => {
    const named = symbolsOf(
      member("T:Map`2", '<typeparam name="TKey"/><typeparam name="TValue"/>'),
      member("T:Map`2.Inner`1", '<typeparam name="U"/>'),
      member("M:Map`2.Inner`1.Put(`0,`2)"),
    );
    expect(named["Map<TKey, TValue>.Inner<U>.Put"].signature).to.equal("Put(TKey, U)");
    const unnamed = symbolsOf(member("M:Bag`1.Inner`1.Put``1(`0,`1,``0)"));
    expect(unnamed["Bag<T>.Inner<T2>.Put"].signature).to.equal("Put<T3>(T, T2, T3)");
  });

  it("names a parameter only where the file leaves no doubt of its place", () => {
    const symbols = symbolsOf(
      member("M:Rope.Tie(System.String,System.Int32)", '<param name="turns"/><param name="knot"/>'),
      member("M:Rope.Cut(System.Single)", '<param name="length"/>'),
    );
    expect([symbols["Rope.Tie"].signature, symbols["Rope.Cut"].signature]).to.eql([
      "Tie(string, int)",
      "Cut(float length)",
    ]);
  });

  it("tells conversions apart, and finds an explicit implementation by its own name", async () => {
    const members = [
      member("M:Bank.Money.op_Explicit(Bank.Money)~System.Int32", "<summary>Whole coins.</summary>"),
      member("M:Bank.Money.op_Explicit(Bank.Money)~System.Double", "<summary>With cents.</summary>"),
      member("M:Bank.Money.op_Addition(Bank.Money,Bank.Money)"),
      member("M:Bank.Money.System#IDisposable#Dispose"),
      member("M:Bank.Money.System#IComparable{Bank.Money}#CompareTo(Bank.Money)"),
    ];
    const { ok } = newUser({ "Bank.xml": xmlDocs(members.join("")) });
    await ok("build_docset", { xmlDocs: ["Bank.xml"] });
    const signatures = {
      "Money.operator int": "explicit operator int(Money)",
      "Money.operator double": "explicit operator double(Money)",
      "Money.operator+": "operator +(Money, Money)",
      "Money.Dispose": "IDisposable.Dispose()",
      "Money.CompareTo": "IComparable<Money>.CompareTo(Money)",
    };
    for (const [name, signature] of Object.entries(signatures)) {
      expect((await ok("symbol", { name })).rows[0], name).to.include({ signature, exact: true });
    }
  });

  it("is the same however it was saved", () => {
    for (const [form, bytes] of Object.entries(asSaved(text))) expect(pagesOf(bytes), form).to.eql(pagesOf(text));
  });

  it("is refused, with the cause, if it is cut short, of another kind or too deep", () => {
    expect(() => pagesOf(text.slice(0, 400))).to.throw(/not well-formed.*line \d/);
    expect(() => pagesOf("<linker/>")).to.throw("no <members>");
    for (const depth of [200, 100_000]) {
      const deep = xmlDocs(member("T:A", `<summary>${"<b>".repeat(depth)}${"</b>".repeat(depth)}</summary>`));
      expect(() => pagesOf(deep))
        .to.throw()
        .with.property("code", "source_too_large");
    }
  });

  it("keeps the comment of any id that has a name", () => {
    const pieces = [
      "A",
      "é",
      ".",
      "`",
      "``",
      "1",
      "99",
      "(",
      ")",
      "{",
      "}",
      ",",
      "@",
      "#",
      "#ctor",
      "op_X",
      "[0:,",
      "~",
    ];
    const ids = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((all) => all.join(""));
    const property = fc.property(fc.constantFrom("T", "M", "P", "F", "E"), ids, (prefix, rest) => {
      const symbols = Object.values(symbolsOf(member(`${prefix}:B${rest}`, "<summary>Kept.</summary>")));
      expect(symbols.map(({ summary }) => summary)).to.include("Kept.");
    });
    fc.assert(property, { seed: 20, numRuns: 200 });
  });
});
