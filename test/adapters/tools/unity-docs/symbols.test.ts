import { expect } from "chai";
import fc from "fast-check";
import { parseName } from "#adapters/tools/unity-docs/symbols/name.js";
import { resolveSymbol } from "#adapters/tools/unity-docs/symbols/resolve.js";
import { ceilings } from "#generated/docs-store/ceilings.js";
import { newUser } from "./operations/fixtures.js";
import { api, RAYCASTS, SITE, siteUser, withSiteLibrary } from "./unity-site.js";

const rowsFor = async (name: string) => (await (await siteUser()).ok("symbol", { name })).rows;

const SPELLINGS = {
  "Physics.Raycast": [
    "physics.raycast",
    "global::UnityEngine.Physics.Raycast",
    'Physics.Raycast(new Ray(a, b), c < 1, "x).y");',
    "public static bool Physics.Raycast(Ray ray)",
    "M:UnityEngine.Physics.Raycast(UnityEngine.Ray)",
    "`Physics.Raycast()`",
    "Raycast",
    "Physics.Raycast(')')",
    "ScriptReference/Physics.Raycast",
  ],
  "GameObject.GetComponent": [
    "GameObject.GetComponent<T>",
    "GetComponent<List<int>>()",
    "GameObject.GetComponent``1",
    "rigidbody.gameObject.GetComponent<Light>()",
  ],
  "Unity.Collections.NativeArray_1": [
    "NativeArray<T>",
    "NativeArray<>",
    "NativeArray`1",
    "NativeArray",
    "NativeArray_1",
  ],
  "Unity.Collections.NativeArray_1.Length": ["NativeArray<Dictionary<int, string[]>>.Length", "NativeArray{T}.Length"],
  "Unity.Collections.NativeArray_1-ctor": ["new NativeArray<float>(8)", "NativeArray<T>.NativeArray"],
  "Events.UnityEvent": ["UnityEvent", "UnityEngine.UnityEvent"],
  "Events.UnityEvent_2": ["UnityEvent<int, string>", "UnityEvent<,>"],
  Vector3: ["Vector3", "Vector3[]", "Vector3?", "typeof(Vector3)", "struct Vector3"],
  "Vector3-ctor": ["new Vector3", "Vector3(1f, 2f, 3f)", "Vector3.Vector3", "Vector3..ctor", "Vector3.#ctor(float)"],
  "Vector3-operator_add": [
    "Vector3.operator+",
    "Vector3.op_Addition",
    "Vector3 + Vector3",
    "Vector3+Vector3",
    "operator +(Vector3 a)",
  ],
  "Vector3-operator_eq": ["Vector3.operator ==(Vector3, Vector3)", "Vector3.op_Equality", "Vector3.=="],
  "Vector3.Index_operator": [
    "Vector3[0]",
    "Vector3.this[int index]",
    "Vector3.this[]",
    "Vector3.get_Item",
    "vector3.index_operator",
  ],
  "Vector2-operator_Vector2": [
    "Vector2.implicit operator Vector3",
    "implicit operator Vector3(Vector2 v)",
    "(Vector3)Vector2",
  ],
  "Object-operator_Object": ["Object.operator bool", "Object.op_Implicit", "Object.bool"],
  "Particles.MainModule": ["MainModule", "Particles+MainModule", "UnityEngine.MainModule"],
  "Particles.MainModule-duration": ["MainModule.duration", "Particles.MainModule.get_duration"],
  "Rendering.Tracer.Done": ["Tracer.Done"],
  "Rendering.Tracer-done": ["Tracer.done", "tracer?.done"],
  "Rigidbody-mass": ["GetComponent<Rigidbody>().mass", "rigidbody.mass *= 2f;"],
  "Object-name": ["Rigidbody.name"],
  RangeAttribute: ["[Range(0, 1)]", "Range", "[field: Range]"],
};

describe("symbols", () => {
  for (const [slug, spellings] of Object.entries(SPELLINGS)) {
    it(`${slug} is ${spellings.join(" or ")}`, async () => {
      for (const name of spellings) {
        const [first] = await rowsFor(name);
        expect(first?.pageId, name).to.equal(`ScriptReference/${slug}`);
        expect(first.exact, name).not.to.equal(false);
      }
    });
  }

  it("every API page is first for its file's name, and for the full name that it reports", async () => {
    for (const file of Object.keys(SITE).filter((name) => name.includes("ScriptReference"))) {
      const pageId = file.slice("docs/".length, -".html".length);
      const [row] = await rowsFor(pageId.split("/")[1]);
      expect(row.pageId).to.equal(pageId);
      expect((await rowsFor(row.fullName))[0].pageId).to.equal(pageId);
    }
  });

  it("take their kind and namespace from the page's structure and from the pages that list them", async () => {
    const kinds = {
      "UnityEditor.Rendering.Tracer.Dispose": "method",
      "UnityEditor.Rendering.Tracer.Done": "delegate",
      "UnityEngine.Rigidbody.mass": "property",
      "UnityEngine.Rigidbody.woke": "event",
      "UnityEngine.Rigidbody.OnCollisionEnter": "message",
      "UnityEngine.ForceMode": "enum",
      "UnityEngine.ForceMode.Impulse": "enum_value",
      "UnityEngine.RaycastHit": "struct",
      "UnityEngine.ISaveListener": "interface",
      "UnityEngine.Vector3.Vector3": "constructor",
      "UnityEngine.Vector3.operator +": "operator",
      "UnityEngine.Vector3.this[int]": "indexer",
      "Unity.Collections.NativeArray<T>.Length": "property",
    };
    for (const [fullName, kind] of Object.entries(kinds)) {
      const [row] = await rowsFor(fullName);
      expect(row).to.include({ fullName, kind });
      expect((await (await siteUser()).ok("show", { page: row.pageId })).page.kind).to.equal(kind);
    }
  });

  it("have whole signatures, with the overload that was typed first", async () => {
    expect((await rowsFor("Physics.Raycast"))[0].signature).to.equal(RAYCASTS.join("\n"));
    expect((await rowsFor("Physics.Raycast(Ray, out RaycastHit)"))[0].signature.split("\n")[0]).to.equal(RAYCASTS[2]);
    expect((await rowsFor("Rigidbody.mass"))[0].signature).to.equal("public float mass");
    expect((await rowsFor("AddTorque"))[0].signature).to.equal("public void AddTorque(Vector3 torque)");
  });

  it("say what replaces an obsolete one", async () => {
    const [row] = await rowsFor("FindObjectOfType");
    expect(row.obsolete).to.equal(true);
    expect(row.summary).to.include("FindFirstObjectByType");
  });

  it("offer near names on the same type, and never another type's member", async () => {
    const rows = (await rowsFor("Rigidbody.velocity")).map(({ pageId, exact }) => [pageId, exact]);
    expect(rows).to.deep.equal([["ScriptReference/Rigidbody-linearVelocity", false]]);
    for (const name of ["Physics.velocity", "Nothing.velocity", "Particles.duration", "Object.operator float"]) {
      expect(await rowsFor(name), name).to.deep.equal([]);
    }
  });

  it("include extension methods, on the type that they extend", async () => {
    const user = newUser({
      "Glide.xml": `<doc><members><member name="M:Glide.Extensions.SlideTo(UnityEngine.Transform,System.Single)">
        <summary>Slides.</summary><param name="x">Where.</param></member></members></doc>`,
    });
    await user.ok("build_docset", { docsetId: "glide", xmlDocs: ["Glide.xml"] });
    expect((await user.ok("symbol", { name: "transform.SlideTo" })).rows).to.have.length(1);
    expect((await user.ok("symbol", { name: "Camera.SlideTo" })).rows).to.have.length(0);
  });

  it("include Unity's extension methods, which are declared without `this`, on derived types too", async () => {
    const { ok } = newUser({
      "Manual/index.html": "<p>Hello.</p>",
      "ScriptReference/Panel.html": api("Panel", { type: "class in UnityEngine" }),
      "ScriptReference/Drawer.html": api("Drawer", { type: "class in UnityEngine", base: "Panel" }),
      "ScriptReference/FindExtensions.Q.html": api("FindExtensions.Q", { signatures: ["public static T Q(Panel p)"] }),
      "ScriptReference/Painter.Fill.html": api("Painter.Fill", { signatures: ["public static void Fill(Panel p)"] }),
    });
    await ok("build_database", { sourcePath: "." });
    expect((await ok("symbol", { name: "drawer.Q<Panel>()" })).rows[0]).to.include({ shortName: "Q", exact: true });
    expect((await ok("symbol", { name: "Panel.Fill" })).rows).to.deep.equal([]);
  });

  it("leave out another docset's distant matches, and say what a miss does not prove", async () => {
    const { ok, setConfig } = newUser({
      "Glide.xml": '<doc><members><member name="M:Glide.Ease.Vector3"/></members></doc>',
      "notes/Ropes.md": "Call `Rope.Cut`.",
    });
    setConfig({ databases: { "6000.4": { dbPath: (await siteUser()).db } } });
    await Promise.all([ok("build_docset", { xmlDocs: ["Glide.xml"] }), ok("build_docset", { sourcePath: "notes" })]);
    expect((await ok("symbol", { name: "Vector3" })).rows.map(({ docsetId }) => docsetId)).not.to.include("glide");
    const miss = await ok("symbol", { name: "rope.Cut" });
    expect(miss).to.deep.include({ rows: [], withoutSymbols: ["notes"] });
    expect(miss.report).to.include("Only unity_docs_search finds the API of notes");
  });

  it("are not read past the ceiling of segments", () => {
    expect(parseName(`${"a.".repeat(ceilings.nameSegments - 1)}a`).segments).to.have.length(ceilings.nameSegments);
    expect(parseName(`${"a.".repeat(ceilings.nameSegments)}a`)).to.equal(undefined);
  });

  it("resolve any text without throwing, and without repeats", async () => {
    const pieces = [
      ...'.<>()[]{},`"+-=#:?_ 1扭\ud800',
      "Vector3",
      "Rigidbody",
      "operator",
      "new ",
      "this",
      "ctor",
      "mass",
    ];
    const text = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces) }), fc.string({ unit: "binary" }));
    await withSiteLibrary((library) => {
      const property = fc.property(text, (name) => {
        const { rows } = resolveSymbol(library, name, 8);
        expect(new Set(rows.map(({ pageId }) => pageId)).size).to.equal(rows.length);
      });
      fc.assert(property, { seed: 7, numRuns: 3000 });
    });
  });
});
