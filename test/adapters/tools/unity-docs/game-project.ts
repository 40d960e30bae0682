import { newUser } from "./operations/fixtures.js";
import { api, framed, SITE } from "./unity-site.js";

const example = (code: string) => `<pre class="codeExampleCS">${code.replaceAll("\n", "<br>")}</pre>`;
const ofType = (namespace: string, base?: string) => ({ type: `class in ${namespace}`, base });

export const KEYS = Array.from({ length: 600 }, (_, index) => `Key${String(index).padStart(3, "0")}`);

const SCRIPT_REFERENCE = {
  MonoBehaviour: api("MonoBehaviour", ofType("UnityEngine", "Component")),
  "MonoBehaviour.StartCoroutine": api("MonoBehaviour.StartCoroutine", {
    signatures: ["public Coroutine StartCoroutine(IEnumerator routine)"],
  }),
  "Rigidbody.AddForce": api("Rigidbody.AddForce", {
    signatures: ["public void AddForce(Vector3 force)", "public void AddForce(float x, float y, float z)"],
    says: "Pushes the body along a direction.",
    more: `${"<p>A push is applied in the next step of the simulation, and not before it.</p>".repeat(40)}
${example(`// Set the stage before pushing the body.\n${"stage.Prepare();\n".repeat(30)}`)}
${example(`${"int unused;\n".repeat(150)}body.AddForce(Vector3.up);\n${"int spare;\n".repeat(150)}`)}`,
  }),
  "Rigidbody.AddExplosionForce": api("Rigidbody.AddExplosionForce", {
    signatures: ["public void AddExplosionForce(float force)"],
  }),
  "Rigidbody-linearDamping": api("Rigidbody.linearDamping", {
    signatures: ["public float linearDamping"],
    says: "How fast the body slows down.",
  }),
  "Rigidbody.SetDensity": api("Rigidbody.SetDensity", {
    signatures: ["public void SetDensity(float density)"],
    obsolete: "Set Rigidbody.mass instead.",
  }),
  Rigidbody2D: api("Rigidbody2D", ofType("UnityEngine", "Component")),
  "Rigidbody2D.AddForce": api("Rigidbody2D.AddForce", { signatures: ["public void AddForce(Vector2 force)"] }),
  Cloth: api("Cloth", ofType("UnityEngine", "Component")),
  "Cloth.AddForce": api("Cloth.AddForce", { signatures: ["public void AddForce(Vector3 force)"] }),
  "ForceMode.Force": api("ForceMode.Force", { says: "A steady push. It depends on the mass." }),
  PhysicsMaterial: api("PhysicsMaterial", ofType("UnityEngine")),
  "PhysicsMaterial-bounciness": api("PhysicsMaterial.bounciness", { signatures: ["public float bounciness"] }),
  "SceneManagement.SceneManager": api("SceneManager", ofType("UnityEngine.SceneManagement")),
  "UIElements.Button": api("Button", ofType("UnityEngine.UIElements")),
  "UIElements.Button-onClick": api("Button.onClick", { obsolete: "Use clicked." }),
  IPanel: api("IPanel", { type: "interface in UnityEngine" }),
  "IPanel.Pick": api("IPanel.Pick", { signatures: ["public void Pick()"] }),
  IRuntimePanel: api("IRuntimePanel", {
    type: 'interface in UnityEngine</p><p class="cl">Implements interfaces:<a href="IPanel.html">IPanel</a>',
  }),
  Random: api("Random", ofType("UnityEngine")),
  KeyCode: api("KeyCode", { type: "enumeration" }),
  ...Object.fromEntries(KEYS.map((key) => [`KeyCode.${key}`, api(`KeyCode.${key}`, {})])),
};

const WIDGETS = `
namespace UnityEngine.UI {
  /// <summary>Something to pick.</summary>
  public class Selectable : MonoBehaviour {
    /// <summary>Whether it reacts.</summary>
    public bool interactable { get; set; }
    protected void Refresh() {}
  }
  /// <summary>A thing to press.</summary>
  public class Button : Selectable {
    /// <summary>${"Makes a sound. ".repeat(500)}</summary>
    public void Beep() {}
    /// <summary>Raised on a press.</summary>
    public Pressed onClick { get; }
    [System.Obsolete("Use Beep.")] public void Honk() {}
    /// <summary>Presses it.</summary>
    public void Press(int times) {}
    public void Press() {}
  }
  public class Pressed { public void AddListener(System.Action listener) {} }
}
namespace Unity.Gliding {
  public static class Glides {
    /// <summary>Moves smoothly.</summary>
    public static void GlideTo(this UnityEngine.Component component, float x) {}
  }
}`;

let built;

/** A user with the core docs and the package `widgets`, built once for all tests. */
export function gameUser(): Promise<ReturnType<typeof newUser>> {
  built ??= (async () => {
    const user = newUser({
      ...SITE,
      ...Object.fromEntries(
        Object.entries(SCRIPT_REFERENCE).map(([name, html]) => [`docs/ScriptReference/${name}.html`, html]),
      ),
      "docs/Manual/com.example.widgets.html": framed("<h1>Widgets</h1><p>Version 0.1 comes with the editor.</p>"),
      "docs/Manual/Nulls.html": framed(
        "<h1>Missing objects</h1><p>A NullReferenceException means that a variable is not set.</p>",
      ),
      "docs/Manual/Scripts.html": framed(
        "<h1>Assets and Scripts</h1><p>An assembly reference has no using directive.</p>",
      ),
      "widgets/package.json": JSON.stringify({ name: "com.example.widgets", version: "2.0.0" }),
      "widgets/Documentation~/index.md": "# About\n\nCall `Button.Press` or Button.Press(2) to press a button twice.\n",
      "widgets/Runtime/Widgets.cs": WIDGETS,
    });
    await Promise.all([
      user.ok("build_database", { sourcePath: "docs", version: "6000.4" }),
      user.ok("build_docset", { sourcePath: "widgets", docsetId: "widgets" }),
    ]);
    return user;
  })();
  return built;
}

export const symbol = async (name: string, more = {}) => (await gameUser()).ok("symbol", { name, ...more });
export const search = async (query: string, more = {}) => (await gameUser()).ok("search", { query, ...more });
export const fullNames = ({ rows }): string[] => rows.flatMap(({ fullName }) => fullName ?? []);
