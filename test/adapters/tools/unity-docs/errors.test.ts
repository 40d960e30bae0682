import { expect } from "chai";
import fc from "fast-check";
import { fullNames, gameUser, search, symbol } from "./game-project.js";

const at = (message: string) => `Assets/Scripts/Hero.cs(12,9): ${message}`;
const HINT = "(are you missing a using directive or an assembly reference?)";
const unknownType = (name: string) =>
  at(`error CS0246: The type or namespace name '${name}' could not be found ${HINT}`);
const unknownMember = (type: string, member: string) =>
  at(
    `error CS1061: '${type}' does not contain a definition for '${member}' and no accessible extension method '${member}' accepting a first argument of type '${type}' could be found ${HINT}`,
  );

/** A message, what the advice must say, and the first symbol of the answer. */
const MESSAGES: [string, RegExp, string?][] = [
  [
    unknownMember("Rigidbody2D", "AddExplosionForce"),
    /Nearest: Rigidbody2D\.AddForce\..*Rigidbody\.AddExplosionForce/,
    "UnityEngine.Rigidbody2D.AddForce",
  ],
  [unknownMember("Rigidbody", "GlideTo"), /`using Unity\.Gliding;`/, "Unity.Gliding.Glides.GlideTo"],
  [
    unknownMember("Button", "interactable"),
    /UnityEngine\.UI\.Button.*`using`/,
    "UnityEngine.UI.Selectable.interactable",
  ],
  [unknownMember("Rigidbody", "Mass"), /Nearest: Rigidbody\.mass/, "UnityEngine.Rigidbody.mass"],
  [unknownMember("Rigidbody[]", "mass"), /is an array/],
  [unknownMember("Hero", "Zap"), /no type Hero/],
  [unknownMember("List<Hero>", "mass"), /type of \.NET's/],
  [unknownMember("string", "mass"), /type of \.NET's/],
  [
    at("error CS0426: The type name 'Clicked' does not exist in the type 'Random'"),
    /^Random has no Clicked\./,
    "UnityEngine.Random",
  ],
  [at("error CS0664: Literal of type double cannot be converted to type 'float'; use an 'F' suffix"), /C#'s own types/],
  ["IndexOutOfRangeException: Index was outside the bounds of the array.", /An index is negative/],
  [unknownType("Button"), /`using UnityEngine\.UI(Elements)?;` or `using UnityEngine\.UI(Elements)?;`/],
  [unknownType("NativeArray<>"), /`using Unity\.Collections;`/, "Unity.Collections.NativeArray<T>"],
  [unknownType("Tracer"), /`using UnityEditor\.Rendering;`.*Editor folder/, "UnityEditor.Rendering.Tracer"],
  [unknownType("Gliding"), /namespace: `using Unity\.Gliding;`/],
  [unknownType("PhysicMaterial"), /No type is named PhysicMaterial/, "UnityEngine.PhysicsMaterial"],
  [unknownType("List<>"), /^Add `using System\.Collections\.Generic;`\.$/],
  [unknownType("IEnumerator"), /`using System\.Collections;`/],
  [unknownMember("Rigidbody[]", "Where"), /`using System\.Linq;`/],
  [at("error CS0103: The name 'mass' does not exist in the current context"), /the project's own/],
  [at("error CS1503: Argument 1: cannot convert from 'double' to 'float'"), /C#'s own types/],
  [
    at("error CS0115: 'Hero.Press(int)': no suitable method found to override"),
    /derive from Button/,
    "UnityEngine.UI.Button.Press",
  ],
  [at("error CS0115: 'Hero.Zap()': no suitable method found to override"), /No documented type has Zap/],
  [
    at("error CS0234: The type or namespace name 'Gliding' does not exist in the namespace 'UnityEngine'"),
    /`using Unity\.Gliding;`/,
  ],
  ["MissingReferenceException: The object of type 'Rigidbody' has been destroyed", /== null/, "UnityEngine.Rigidbody"],
  [
    at("error CS0535: 'Press' does not implement interface member 'Rigidbody.mass'"),
    /^$/,
    "UnityEngine.Rigidbody.mass",
  ],
  [
    at("error CS0122: 'Rigidbody.m_mass' is inaccessible due to its protection level"),
    /no public Rigidbody\.m_mass/,
    "UnityEngine.Rigidbody.mass",
  ],
  [at("error CS1002: ; expected"), /syntax/],
  [unknownType("HeroStats"), /the project's own/],
  [
    at("error CS0103: The name 'StartCoroutine' does not exist in the current context"),
    /member/,
    "UnityEngine.MonoBehaviour.StartCoroutine",
  ],
  [
    at("warning CS0618: 'Rigidbody.drag' is obsolete: 'Renamed. (UnityUpgradable) -> linearDamping'"),
    /In place of Rigidbody\.drag/,
    "UnityEngine.Rigidbody.linearDamping",
  ],
  [at("warning CS0612: 'Rigidbody.SetDensity(float)' is obsolete"), /In place of/, "UnityEngine.Rigidbody.mass"],
  [
    at("error CS0104: 'Random' is an ambiguous reference between 'UnityEngine.Random' and 'System.Random'"),
    /`using Random = UnityEngine\.Random;`/,
    "UnityEngine.Random",
  ],
  [at("error CS1501: No overload for method 'Press' takes 2 arguments"), /^$/, "UnityEngine.UI.Button.Press"],
];

describe("a pasted error", () => {
  for (const [message, advice, first] of MESSAGES) {
    it(message.replace(/^.*?CS/, "CS").slice(0, 100), async () => {
      for (const answer of [await search(message), await symbol(message)]) {
        expect(answer.advice?.join(" ") ?? "").to.match(advice);
        if (first) expect(fullNames(answer)[0]).to.equal(first);
        expect(answer.report).not.to.include("Manual/Scripts");
      }
    });
  }

  it("is read the same from any compiler, language or way of pasting", async () => {
    const forms = [
      at("error CS0103: The name 'SceneManager' does not exist in the current context"),
      "The name 'SceneManager' does not exist in the current context",
      "[12:00:01] Assets\\My Game's\\Hero.cs(3,1): error CS0103: The name `SceneManager' does not exist in the current context\r\n",
      "Hero.cs(3,1): error CS0103: 当前上下文中不存在名称“SceneManager”",
      'Hero.cs(3,1): error CS0103: Der Name "SceneManager" ist im aktuellen Kontext nicht vorhanden.',
      "Why do I get this?\nCS0103 The name ‘SceneManager’ does not exist in the current context",
      at("error CS0234: The type or namespace name 'SceneManager' does not exist in the namespace 'UnityEngine'"),
    ];
    for (const form of forms) {
      expect((await search(form)).advice, form).to.eql(["Add `using UnityEngine.SceneManagement;`."]);
    }
  });

  it("is not a question that mentions a code", async () => {
    const { advice, rows } = await search("kilograms and warning CS0618 in a build");
    expect(advice).to.equal(undefined);
    expect(rows[0].pageId).to.equal("Manual/class-Rigidbody");
  });

  it("takes no lone word for an enum's value", async () => {
    expect(fullNames(await search(at("error CS0102: The type 'Hero' already has 'Impulse'")))).to.eql([]);
    const { advice } = await search(at("warning CS0618: 'Hero.Zap' is obsolete: 'Use SetDensity, or use Impulse.'"));
    expect(advice).to.eql(["In place of Hero.Zap, see UnityEngine.Rigidbody.SetDensity."]);
  });

  it("may be several, and each is answered once", async () => {
    const { advice } = await search(["SceneManager", "Tracer", "SceneManager"].map(unknownType).join("\n"));
    expect(advice).to.have.length(2);
  });

  it("from a running game is searched for without its stack trace and paths", async () => {
    const trace = "Hero.Start () (at Assets/Scripts/Hero.cs:15)\n  at Assets.Scripts.Run () [0x00000] in <1f>:0";
    const { rows } = await search(`NullReferenceException: Object reference not set to an instance\n${trace}`);
    expect(rows[0].pageId).to.equal("Manual/Nulls");
    const missing = await search(
      "MissingComponentException: There is no 'Rigidbody' attached to the \"Button\" game object",
    );
    expect(fullNames(missing)).to.eql(["UnityEngine.Rigidbody"]);
  });

  it("that the Console logged with no exception leads to the method that logged it", async () => {
    const trace = [
      "UnityEngine.Debug:LogError (object)",
      "UnityEngine.MonoBehaviour:StartCoroutine (System.Collections.IEnumerator)",
      "Hero:Die () (at Assets/Scripts/Hero.cs:31)",
    ];
    const { rows, report } = await search(["[10:01:02] The game object 'Hero' is inactive!", ...trace].join("\r\n"));
    expect(rows[0].pageId).to.equal("ScriptReference/MonoBehaviour.StartCoroutine");
    expect(report).not.to.include("Manual/Scripts");
  });

  it("keeps to the corpus and the limit", async () => {
    const message = unknownMember("Rigidbody2D", "AddExplosionForce");
    expect((await search(message, { limit: 1 })).rows).to.have.length(1);
    expect(fullNames(await search(message, { corpus: "Manual" }))).to.eql([]);
  });

  it("of any shape gets an answer", async () => {
    const pieces = [
      ..."'`“”\"()<>.\\/: \n\r",
      "CS0103",
      "CS1061",
      "CS0618",
      "CS0104",
      "Exception: ",
      ".cs(1,2):",
      "Button",
      "mass",
      "(at ",
    ];
    const { ok } = await gameUser();
    const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 150, size: "max" });
    await fc.assert(
      fc.asyncProperty(text, async (query) => void (await ok("search", { query: `x${query}` }))),
      { seed: 7, numRuns: 300 },
    );
  });
});
