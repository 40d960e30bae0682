import { join } from "node:path";
import { expect } from "chai";
import fc from "fast-check";
import readCsharp from "#adapters/tools/unity-docs/api/csharp/reader.js";
import { ceilings } from "#generated/unity-docs/ceilings.js";
import { folderWith, writeFiles } from "../../../../support/workspace.js";
import { asSaved, newUser } from "../operations/fixtures.js";

const root = folderWith();

async function read(...sources: (string | Uint8Array)[]) {
  writeFiles(root, Object.fromEntries(sources.map((source, index) => [`${index}.cs`, source])));
  const log = { skipped: [], included: [] };
  const pages = await readCsharp(
    { root, files: sources.map((_, index) => ({ path: join(root, `${index}.cs`) })) },
    log,
  );
  const all = pages.flatMap((page) => page.symbols);
  return {
    pages,
    skipped: log.skipped,
    symbols: Object.fromEntries(all.map((symbol) => [symbol.fullName, symbol])),
    signatures: all.flatMap(({ signature }) => signature.split("\n")),
    text: pages.flatMap(({ sections }) => sections.map(({ text }) => text)).join("\n"),
  };
}

const BOAT = `using System;
namespace Sea.Craft
{
    /// <summary>A boat for <typeparamref name="TCargo"/>, à la carte.</summary>
    [Serializable]
    public abstract partial class Boat<TCargo> : Hull, IDisposable where TCargo : class
    {
        public const int Oars = 2, Masts = 1;
        [Tooltip("Knots at " + "full sail")] public float speed = 4f;
        public event Action<int> Sunk;
        public string Name { get; private set; } = "}";
        public int Crew { get { return 1; } protected set { } }
        public ref int this[int berth] => ref *(int*)Berths(b => b);
        protected Boat(int crew = 3) : base(crew) { var s = $"{(crew > 1 ? "}" : @"\\")} {{"; }
        public TResult Load<TResult>([NotNull] TCargo cargo,
                                     params int[] holds) where TResult : struct { return '{'; }
        public static Boat<TCargo> operator +(Boat<TCargo> a, int b) => a;
        public static implicit operator string(Boat<TCargo> boat) => boat.Name;
        public delegate void Hail(string from);
        public enum Rig { Sloop, Ketch = 4, Yawl, Both = Sloop | Ketch, Other }
        internal void Bail() { }
        private protected int leak;
        class Bilge { public int water; }
    }
}
`;

describe("C# source", () => {
  it("gives each public and protected declaration its whole signature", async () => {
    const { signatures, symbols, skipped } = await read(BOAT);
    expect(skipped).to.eql([]);
    expect(signatures).to.eql([
      "public abstract class Boat<TCargo> : Hull, IDisposable where TCargo : class",
      "public const int Oars = 2",
      "public const int Masts = 1",
      "public float speed",
      "public event Action<int> Sunk",
      "public string Name { get; }",
      "public int Crew { get; protected set; }",
      "public ref int this[int berth] { get; }",
      "protected Boat(int crew = 3)",
      "public TResult Load<TResult>(TCargo cargo, params int[] holds) where TResult : struct",
      "public static Boat<TCargo> operator +(Boat<TCargo> a, int b)",
      "public static implicit operator string(Boat<TCargo> boat)",
      "public delegate void Hail(string from)",
      "public enum Rig",
      "Sloop = 0",
      "Ketch = 4",
      "Yawl = 5",
      "Both = Sloop | Ketch",
      "Other",
    ]);
    expect(symbols["Sea.Craft.Boat<TCargo>"]).to.deep.include({
      kind: "class",
      namespace: "Sea.Craft",
      base: "Hull",
      interfaces: ["IDisposable"],
      summary: "A boat for `TCargo`, à la carte.",
    });
    expect(symbols["Sea.Craft.Boat<TCargo>.speed"]).to.include({ type: "float", summary: "Knots at full sail" });
  });

  it("is the same however it was saved", async () => {
    const { pages } = await read(BOAT);
    const forms = { ...asSaved(BOAT), CR: BOAT.replaceAll("\n", "\r"), tabs: BOAT.replaceAll("    ", "\t") };
    for (const [form, bytes] of Object.entries(forms)) expect((await read(bytes)).pages, form).to.eql(pages);
  });

  it("reads file-scoped namespaces, records, interfaces and names in any script", async () => {
    const { signatures, symbols, skipped } = await read(`namespace Mer;
      public record struct Cap(int Degrés) { public string @class => """ } " """; }
      public interface IÎle { void Accoster(); int Quais { get; } }`);
    expect(skipped).to.eql([]);
    expect(signatures).to.include.members(["public Cap(int Degrés)", "void Accoster()", "int Quais { get; }"]);
    expect(symbols).to.include.keys("Mer.Cap.Degrés", "Mer.Cap.class", "Mer.IÎle.Quais");
    expect(symbols["Mer.Cap"].kind).to.equal("struct");
  });

  it("joins the parts of a partial type, and resolves its base through its imports", async () => {
    const { symbols } = await read(
      "namespace A { partial class Tug : IHonk { public void Tow() {} } partial class Hidden { public int x; } }",
      "using B; namespace A { /** <summary>Tows.</summary> */ public partial class Tug : IKHull { public void Tow(int n) {} } }",
      "namespace B { public class IKHull {} } namespace C { public class IKHull {} }",
    );
    expect(Object.keys(symbols)).to.eql(["A.Tug", "A.Tug.Tow", "B.IKHull", "C.IKHull"]);
    expect(symbols["A.Tug"]).to.include({ base: "B.IKHull", summary: "Tows." });
    expect(symbols["A.Tug.Tow"].signature).to.equal("public void Tow()\npublic void Tow(int n)");
  });

  it("reads every branch of #if, wherever it cuts, and says which one a member needs", async () => {
    const { signatures, text, skipped } = await read(`public class Dock
      #if EDITOR
        : IGizmo
      #endif
      {
      #if EDITOR || PHONE // both
        #if EDITOR
          public void Draw() {
        #else
          public void Buzz() {
        #endif
          }
      #elif !OLD
        public void Wait() {}
      #else
        public void Old() {}
      #endif
      #if false
        public void Never( { "
      #endif
        const string Shader = @"
      #if FOG
        ";
        public enum Side { Port,
      #if !WIDE
          Middle,
      #endif
          Starboard }
      }`);
    expect(skipped).to.eql([]);
    const methods = ["Draw", "Buzz", "Wait", "Old"].map((name) => `public void ${name}()`);
    const side = ["public enum Side", "Port", "Middle", "Starboard"];
    expect(signatures).to.have.members(["public class Dock : IGizmo", ...methods, ...side]);
    expect(text).to.include("`public void Buzz()`\nCompiled only if `(EDITOR || PHONE) && !EDITOR`.");
  });

  it("fills in inheritdoc from bases, interfaces and crefs, or says where the text is", async () => {
    const { symbols, text } = await read(`
      public interface ISail {
        /// <summary>Goes at a speed.</summary><param name="knots">How fast</param>
        void Go(int knots);
        /// <summary>Goes to a port.</summary>
        void Go(string port);
        /// <summary>Stops.</summary><remarks>At once.</remarks>
        void Stop();
      }
      public abstract class Hull : MonoBehaviour, ISail {}
      /// <inheritdoc cref="Yawl"/>
      public class Yawl : Hull {
        /// <inheritdoc/>
        public void Go(string port) {}
        /// <summary><inheritdoc cref="ISail.Go(int)"/></summary>
        /// <returns>Whether it moved.</returns>
        public bool Hurry(int knots) => true;
        public void Stop() {}
        public void Go(float heading) {}
        /// <inheritdoc />
        protected override void Awake() {}
      }`);
    expect(["Go", "Stop", "Awake"].map((name) => symbols[`Yawl.${name}`].summary)).to.eql([
      "Goes to a port.",
      "Stops.",
      "See `Awake` of `MonoBehaviour`.",
    ]);
    expect(text).to.match(/Go\(float heading\)`\n`public bool Hurry/);
    expect(text).to.include("Hurry(int knots)`\nGoes at a speed.\n- knots: How fast\nReturns: Whether it moved.");
  });

  it("ends a long summary after a paragraph, and keeps the rest on the page", async () => {
    const history = "It has sailed far. ".repeat(30).trim();
    const { symbols, text } = await read(`/// <summary>A ship.<para>Of oak.</para><para>${history}</para></summary>
      public class Ship {}`);
    expect(symbols.Ship.summary).to.equal("A ship. Of oak. …");
    expect(text).to.include(history);
  });

  it("marks what is obsolete, and puts such overloads last", async () => {
    const { symbols, pages } = await read(`[System.ObsoleteAttribute] public class Raft {
      [Obsolete("Use \\"Row\\" " + nameof(Row) + ".", true)] public void Paddle() {}
      [Obsolete(message: "Give a speed.")] public void Row() {}
      const string Gone = "Sails are " + @"""gone"".";
      [Obsolete(Raft.Gone)] public int sails;
      public void Row(int speed) {} }`);
    expect(symbols["Raft.sails"].notice).to.equal('Obsolete: Sails are "gone".');
    expect(pages[0].obsolete).to.equal(true);
    expect(symbols["Raft.Paddle"].notice).to.equal('Obsolete: Use "Row" Row.');
    const signature = "public void Row(int speed)\n[Obsolete] public void Row()";
    expect(symbols["Raft.Row"]).to.include({ signature, notice: undefined });
  });

  it("keeps the words of comments that are not well-formed", async () => {
    const { text } = await read(`
      /// Steers a List<Boat> if a < b && c.
      /// - to port
      /// <example><code>
      /// if (x < 1)
      ///     GetComponent<Helm>().Turn();
      /// </code></example>
      //// Not a comment.
      public class Helm { [Range(0, 1)] /// <summary>Angle.<summary>
        public float angle; }`);
    expect(text).to.include("Steers a List<Boat> if a < b && c.\n- to port\nExample:");
    expect(text).to.include("```csharp\nif (x < 1)\n    GetComponent<Helm>().Turn();\n```");
    expect(text).to.include("`public float angle`\nAngle.").and.not.include("Not a comment");
  });

  it("names a file that it could not read whole, and goes on", async () => {
    const deep = ceilings.csharpNesting + 1;
    const troubles = [
      ["syntax", "Line 3", "public class A {\n  public int Sound;\n  public int ! Broken;\n}"],
      ["encoding", "UTF-8", Buffer.from("/// Größe\npublic class A {}", "latin1")],
      ["unreadable", "UTF-8", Buffer.from("public class A {}", "utf16le")],
      ["unreadable", "deep", "public class A {".repeat(deep)],
      ["unreadable", "deep", `public class A { int a = ${"(".repeat(deep)}`],
      ["unreadable", "deep", `public class A { string a = ${'$"{'.repeat(deep + 1)}`],
      ["unreadable", "deep", `/// ${"<b>".repeat(deep)}\npublic class A {}`],
      ["unreadable", "using lines", `${"using A;".repeat(ceilings.usings + 1)}public class A {}`],
      ["unreadable", "memory", `public class A { int a = ${"a<".repeat(20_000)}; }`],
      ["unreadable", "#if", `${"#if A\n".repeat(deep + 1)}public class A {}`],
      ["unreadable", "#if", `#if ${"!".repeat(ceilings.condition)}A\npublic class A {}`],
    ] as const;
    for (const [cause, hint, source] of troubles) {
      const { skipped, symbols } = await read(source, "public class Good {}");
      expect(skipped, hint).to.have.length(1);
      expect(skipped[0]).to.include({ source: join(root, "0.cs"), cause });
      expect(skipped[0].reason).to.include(hint);
      expect(symbols).to.include.keys("Good");
    }
    expect((await read(troubles[0][2])).symbols).to.include.keys("A.Sound");
    expect((await read(Buffer.from("// © 1999\npublic class A {}", "latin1"))).skipped).to.eql([]);
  });

  it("counts an enum's values on from one that repeats an earlier value", async () => {
    const { signatures } = await read("public enum Key { Alt = 5, AltGr = Alt, Ctrl, Odd = Other.Value, Last }");
    expect(signatures).to.include.members(["AltGr = Alt", "Ctrl = 6", "Last"]);
  });

  it("marks an included comment in the page, and names it in the receipt", async () => {
    const include = `/// <include file="docs.xml" path="docs/*"/>\n`;
    const { text, skipped } = await read(`${include}public class A {\n${include}public int B; }`);
    expect(text.match(/\[Not included: docs\.xml\]/g)).to.have.length(2);
    expect(skipped.map(({ cause }) => cause)).to.eql(["reference"]);
  });

  it("adds a part's own words to the text that it inherits, without parameters that the member lacks", async () => {
    const { symbols, pages } = await read(`public class A {
      /// <summary>Ties.</summary><param name="knot">Which.</param><param name="turns">How many.</param>
      public void Tie(int knot, int turns) {}
      /// <summary><inheritdoc cref="Tie(int, int)"/> Only once.</summary>
      public void Hitch(int knot) {}
    }`);
    expect(symbols["A.Hitch"].summary).to.equal("Ties. Only once.");
    expect(pages[0].sections.at(-1).text).to.include("knot: Which").and.not.include("turns");
  });

  it("finds the inherited overload among more than it would compare", async () => {
    const numbers = Array.from({ length: ceilings.comparedOverloads + 2 }, (_, number) => number);
    const methods = (comment) => numbers.map((n) => `/// ${comment(n)}\npublic void M(T${n} a) {}\n`).join("");
    const { pages } = await read(
      `public class A {\n${methods((n) => `Number ${n}.`)}} public class B : A {\n${methods(() => "<inheritdoc/>")}}`,
    );
    expect(pages[1].sections[1].text).to.equal(pages[0].sections[1].text);
  });

  it("reads the next file whatever is in this one", async () => {
    const words = "public partial class enum interface namespace A B<T> int operator this { } ( ) [ ] < > ; , : . = =>";
    const marks = [
      "\n#if A\n",
      "\n#elif !B\n",
      "\n#else\n",
      "\n#endif\n",
      "/// <inheritdoc/>\n",
      "/*",
      '"',
      '$@"',
      "'",
    ];
    const soup = fc.array(fc.constantFrom(...words.split(" "), ...marks, "public class A : A {"), {
      maxLength: 60,
      size: "max",
    });
    const property = fc.asyncProperty(soup, async (pieces) => {
      expect((await read(pieces.join(" "), "public class Good {}")).symbols).to.include.keys("Good");
    });
    await fc.assert(property, { seed: 17, numRuns: 200 });
  });
});

describe("a package's API", () => {
  it("builds without Markdown, from its code and its libraries' XML, and names the tests and samples left out", async () => {
    const type = (name: string) => `public class ${name} {}`;
    const { ok } = newUser({
      "sea/package.json": '{ "name": "com.example.sea", "version": "1.0.0" }',
      "sea/Runtime/Sea.asmdef": '{ "name": "Example.Sea" }',
      "sea/Runtime/Contests/Boat.cs": BOAT,
      "sea/Runtime/Port/Port.asmref": '{ "reference": "Example.Port" }',
      "sea/Runtime/Port/Pier.cs": type("Pier"),
      "sea/Runtime/Bay/Bay.asmref": '{ "reference": "GUID:0a1b2c" }',
      "sea/Runtime/Bay/Buoy.cs": type("Buoy"),
      "sea/Runtime/Tides.dll": "",
      "sea/Runtime/Tides.XML": '<doc><members><member name="T:Tide"/></members></doc>',
      "sea/Runtime/link.xml": "<linker/>",
      "sea/Tests/A.cs": type("Left"),
      "sea/Samples~/B.cs": type("Left"),
      "sea/DocCodeExamples/C.cs": type("Left"),
      "sea/Checks/Checks.asmdef": '{ "name": "Checks", "defineConstraints": ["UNITY_INCLUDE_TESTS"] }',
      "sea/Checks/D.cs": type("Left"),
    });
    const { skipped } = await ok("build_docset", { sourcePath: "sea" });
    const folders = skipped.filter(({ cause }) => cause === "tests").map(({ source }) => source.split(/[\\/]/).at(-1));
    expect(folders).to.eql(["Checks", "DocCodeExamples", "Tests"]);
    expect((await ok("symbol", { name: "Boat.Load" })).rows[0]).to.include({ kind: "method", version: "1.0.0" });
    expect((await ok("symbol", { name: "Tide" })).rows[0]).to.include({ exact: true });
    expect(await ok("symbol", { name: "Left" })).to.deep.include({ rows: [], completeness: "complete" });
    expect((await ok("show", { page: "Sea.Craft.Boat<TCargo>" })).report).to.include("Assembly: Example.Sea");
    expect((await ok("show", { page: "Pier" })).report).to.include("Assembly: Example.Port");
    expect((await ok("show", { page: "Buoy" })).report).not.to.include("Assembly");
  });
});
