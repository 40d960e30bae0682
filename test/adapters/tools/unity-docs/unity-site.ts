import { Library } from "#adapters/tools/unity-docs/store/library.js";
import { stores } from "#adapters/tools/unity-docs/store/stores.js";
import { newUser } from "./operations/fixtures.js";

/** A page in the frame that Unity puts around each: menus with their own headings, and a footer. */
export function framed(content: string): string {
  return `<!DOCTYPE html><html><head><title>Unity</title><script>var menu = "<h1>";</script></head><body>
<div class="header-wrapper"><form><input type="text"></input></form>Headermenu</div>
<div id="sidebar" class="sidebar"><h2>Sidemenu</h2></div>
<div id="content-wrap" class="content-wrap"><div class="content"><div class="section">
${content}
</div><div class="footer-wrapper"><a href="https://example.com">Community Answers</a></div></div></div></body></html>`;
}

const FEEDBACK = `<div class="scrollToFeedback"><a>Leave feedback</a></div>
<div class="suggest"><div class="suggest-wrap"><h2>Success!</h2><div class="suggest-form"><input></input>
<p><a class="cancel left">Cancel</a></p></div></div></div><a class="switch-link" href="../Manual/x.html">Switch</a>`;

function guide(title: string, body: string): string {
  return framed(`<div class="breadcrumbs"><ul><li><a href="index.html">Handbook</a></li><li>${title}</li></ul></div>
<div class="nextprev"><div class="tip">Nextpage</div></div><h1>${title}</h1>${body}`);
}

function glossary(term: string): string {
  return `<span class="tooltip"><strong>${term}</strong><span class="tooltiptext">Holds scenery and decorations.
<a href="Stages.html">More info</a><br/><span>See in <a href="Glossary.html">Glossary</a></span></span></span>`;
}

interface Api {
  /** The line under a type's title. */
  type?: string;
  base?: string;
  signatures?: string[];
  obsolete?: string;
  says?: string;
  more?: string;
}

export function api(title: string, { type, base, signatures = [""], obsolete, says = "Undescribed.", more = "" }: Api) {
  const escaped = (text: string) => text.replaceAll("<", "&lt;");
  const notice = obsolete
    ? `<span class="tooltip"><strong>Obsolete </strong><span class="tooltiptext">${obsolete}</span></span>`
    : "";
  const overloads = signatures.map((signature) => {
    const declaration = signature && `<h2>Declaration</h2>${escaped(signature).replaceAll(", ", ",\n      ")};`;
    return `<div class="signature-CS sig-block"><span>${notice}</span>${declaration}</div>`;
  });
  return framed(`${obsolete ? '<div class="message message-error"><b>Method group is Obsolete</b><br /></div>' : ""}
<h1>\n${escaped(title)}</h1>${type ? `<p class="cl">${type.replace(" in ", " in\n  ")}</p>` : ""}
${base ? `<p class="cl">/</p><p class="cl">Inherits from:<a href="${base}.html">${base}</a></p>` : ""}${FEEDBACK}
<div class="signature">${overloads.join("")}</div><h3>Description</h3><p>${says}</p>${more}`);
}

function members(heading: string, ...slugs: string[]): string {
  const rows = slugs.map(
    (slug) => `<tr><td class="lbl"><a href="${slug}.html">${slug.split(/[.-]/).at(-1)}</a></td><td>Listed.</td></tr>`,
  );
  return `<h3>${heading}</h3><table class="list">${rows.join("")}</table>`;
}

export const RAYCASTS = [
  "public static bool Raycast(Vector3 origin, Vector3 direction, int layerMask = ~0, Triggers triggers = Triggers.UseGlobal)",
  "public static bool Raycast(Ray ray, float reach = Mathf.Infinity)",
  "public static bool Raycast(Ray ray, out RaycastHit hit)",
];
const SHOOTS = "Sends a raycast through the scene and reports the first collider in its way.";
const CLASS = "class in UnityEngine";
const STRUCT = "struct in UnityEngine";

const MANUAL = {
  "class-Rigidbody": guide(
    "Rigidbody reference",
    `<p>Gives an object weight.<br><img src="a.png"></p><h2>Properties</h2>
<table><colgroup><col><col></colgroup><thead><tr><th>Property</th><th>Function</th></tr></thead>
<tr><td><strong>Mass</strong></td><td>How heavy the body is, in kilograms.</td></tr></table><h2>Tips</h2><p>Stack gently.</p>`,
  ),
  Cameras: guide(
    "Introduction to cameras",
    `<p>A camera flattens a ${glossary("scene")} of ${glossary("GameObjects")}.</p>`,
  ),
  "physics/Queries": guide(
    "Asking the physics engine",
    `<p>A raycast is the simplest query.</p><h2>Layers</h2><p>Limit a raycast with a mask.</p>
<h2>Cost</h2><p>Each raycast takes time. Write <code>#pragma once</code>, and a=b in multi-scene work.</p>`,
  ),
  Untitled: framed("<h2>Fixed steps</h2><p>Physics runs at a steady pace.</p>"),
  "30_search": framed("<h2>Searching, please wait.</h2>"),
};

const SCRIPT_REFERENCE = {
  "UnityEngine.PhysicsModule": api("UnityEngine.PhysicsModule", { more: members("Enumerations", "ForceMode") }),
  Object: api("Object", { type: CLASS }),
  "Object-name": api("Object.name", { signatures: ["public string name"] }),
  "Object-operator_Object": api("Object.bool", {}),
  "Object.DontDestroyOnLoad": api("Object.DontDestroyOnLoad", {
    signatures: ["public static void DontDestroyOnLoad(Object target)"],
    says: "Preserves the target when loading a scene would destroy it.",
  }),
  "Object.FindObjectOfType": api("Object.FindObjectOfType", {
    signatures: ["public static T FindObjectOfType()", "public static Object FindObjectOfType(Type type)"],
    obsolete: "Deprecated in favour of FindFirstObjectByType.",
  }),
  Component: api("Component", { type: CLASS, base: "Object" }),
  "Component-gameObject": api("Component.gameObject", { signatures: ["public GameObject gameObject"] }),
  GameObject: api("GameObject", { type: CLASS, base: "Object" }),
  "GameObject.GetComponent": api("GameObject.GetComponent", { signatures: ["public T GetComponent()"] }),
  Rigidbody: api("Rigidbody", {
    type: CLASS,
    base: "Component",
    more: `${members("Events", "Rigidbody-woke")}<h3>Inherited Members</h3>${members("Properties", "Component-gameObject", "Object-name")}`,
  }),
  "Rigidbody-mass": api("Rigidbody.mass", { signatures: ["public float mass"] }),
  "Rigidbody-linearVelocity": api("Rigidbody.linearVelocity", { signatures: ["public Vector3 linearVelocity"] }),
  "Rigidbody-woke": api("Rigidbody.woke", {}),
  "Rigidbody.OnCollisionEnter": api("Rigidbody.OnCollisionEnter(Collision)", {}),
  "Camera-velocity": api("Camera.velocity", { signatures: ["public Vector3 velocity"] }),
  Physics: api("Physics", { type: CLASS }),
  "Physics.Raycast": api("Physics.Raycast", {
    signatures: RAYCASTS,
    says: SHOOTS,
    more: `<pre class="codeExampleCS">\nvoid Fire()\n{<br /><br />    <a href="Physics.html">Physics</a>.Raycast(ray);\n}</pre>
<pre class="codeExampleJS">function Fire() {}</pre>`,
  }),
  "PhysicsScene.Raycast": api("PhysicsScene.Raycast", { says: SHOOTS, signatures: ["public bool Cast()"] }),
  "Collider.Raycast": api("Collider.Raycast", { says: SHOOTS, signatures: ["public bool Cast()"] }),
  RaycastHit: api("RaycastHit", { type: STRUCT, says: "What a raycast found." }),
  ForceMode: api("ForceMode", { type: "enumeration" }),
  "ForceMode.Impulse": api("ForceMode.Impulse", {}),
  ISaveListener: api("ISaveListener", { type: "interface in UnityEngine" }),
  RangeAttribute: api("RangeAttribute", { type: CLASS }),
  "Time-deltaTime": api("Time.deltaTime", { signatures: ["public static float deltaTime"] }),
  "Rendering.Tracer": api("Tracer", { type: "class in UnityEditor.Rendering" }),
  "Rendering.Tracer.Dispose": api("Tracer.Dispose", {
    signatures: ["public void Dispose()"],
    says: "Frees the struct.",
  }),
  "Rendering.Tracer.Done": api("Tracer.Done", { signatures: ["public delegate void Done(int count)"] }),
  "Rendering.Tracer-done": api("Tracer.done", { signatures: ["public bool done"] }),
  "Particles.MainModule": api("MainModule", { type: STRUCT }),
  "Particles.MainModule-duration": api("Particles.MainModule.duration", { signatures: ["public float duration"] }),
  Vector3: api("Vector3", { type: STRUCT }),
  "Vector3-ctor": api("Vector3 Constructor", { signatures: ["public Vector3(float x, float y, float z)"] }),
  "Vector3-operator_add": api("Vector3.operator +", { signatures: ["public static Vector3 operator +(Vector3 a)"] }),
  "Vector3-operator_eq": api("Vector3.operator ==", { signatures: ["public static bool operator ==(Vector3 a)"] }),
  "Vector3.Index_operator": api("Vector3.this[int]", { signatures: ["public float this[int]"] }),
  "Vector2-operator_Vector2": api("Vector2.Vector3", {}),
  "Vector2-operator_Vector3": api("Vector2.Vector2", {}),
  "Unity.Collections.NativeArray_1": api("NativeArray<T0>", { type: "struct in Unity.Collections" }),
  "Unity.Collections.NativeArray_1-ctor": api("NativeArray<T0> Constructor", {
    signatures: ["public NativeArray(int n)"],
  }),
  "Unity.Collections.NativeArray_1.Length": api("NativeArray<T0>.Length", { signatures: ["public int Length"] }),
  "Events.UnityEvent": api("UnityEvent", { type: "class in UnityEngine.Events" }),
  "Events.UnityEvent_2": api("UnityEvent<T0,T1>", { type: "class in UnityEngine.Events" }),
  "Rigidbody.AddTorque": framed(`<h1>Rigidbody.AddTorque</h1><div class="signature">
<div class="signature-JS">function AddTorque(torque: Vector3): void;</div>
<div class="signature-CS">public void AddTorque\n(Vector3 torque);</div></div><h2>描述</h2><p>给这个物体加上扭矩使它转动。</p>`),
};

export const SITE: Record<string, string> = Object.fromEntries([
  ...Object.entries(MANUAL).map(([name, html]) => [`docs/Manual/${name}.html`, html]),
  ...Object.entries(SCRIPT_REFERENCE).map(([name, html]) => [`docs/ScriptReference/${name}.html`, html]),
]);

let built;

/** A user who has built the site, once for all tests. Copy `db` before you damage it. */
export function siteUser(): Promise<ReturnType<typeof newUser> & { db: string }> {
  built ??= (async () => {
    const user = newUser(SITE);
    return { ...user, db: (await user.ok("build_database", { sourcePath: "docs", version: "6000.4" })).dbPath };
  })();
  return built;
}

export function withStore(path: string, use: (store) => unknown, open = stores()) {
  return open.use([path], (storeAt) => use(storeAt(path)));
}

/** Runs `use` on the site's database, below the call path. */
export async function withSiteLibrary(use: (library: Library) => void): Promise<void> {
  await withStore((await siteUser()).db, (store) => use(new Library([{ store, origin: { docsetId: "site" } }])));
}
