import { expect } from "chai";
import { fullNames, gameUser, KEYS, search, symbol } from "./game-project.js";
import { coreFiles, newUser, sharedDatabases } from "./operations/fixtures.js";
import { api } from "./unity-site.js";

describe("a type's card", () => {
  it("gives its base and its members with their types, and only the names of obsolete ones", async () => {
    const { report, next } = await symbol("Rigidbody");
    expect(report.split("\n").map((line) => line.trim())).to.include.members([
      "class Rigidbody : Component",
      "float mass",
      "void AddForce(Vector3 force) +1 overload",
      "Events: woke",
      "Obsolete: SetDensity",
    ]);
    expect(report).not.to.include("gameObject");
    expect(next).to.equal(null);
  });

  it("gives an enum's values, each with its first sentence", async () => {
    expect((await symbol("ForceMode")).report).to.match(/^ {2}Force: A steady push\.\n {2}Impulse: /m);
  });

  it("gives every value of a long enum once, page by page", async () => {
    const first = await symbol("KeyCode");
    const second = await symbol("KeyCode", { cursor: first.next });
    expect(`${first.report} ${second.report}`.match(/Key\d+/g)).to.eql(KEYS);
    expect(second.next).to.equal(null);
  });

  it("is given for both types of one name, and names what each inherits", async () => {
    const both = await symbol("Button");
    expect(fullNames(both)).to.have.members(["UnityEngine.UIElements.Button", "UnityEngine.UI.Button"]);
    expect(both.report).to.include("Pressed onClick { get; }").and.include("From Selectable: interactable");
    expect(both.report).not.to.include("Refresh");
  });

  it("answers a search that asks only for members", async () => {
    for (const query of ["what members does Rigidbody have?", "Rigidbody properties", "list Rigidbody's methods"]) {
      expect((await search(query)).rows[0].text, query).to.include("float mass");
    }
    expect((await search("Rigidbody properties in kilograms")).rows[0].pageId).to.equal("Manual/class-Rigidbody");
  });
});

describe("a member", () => {
  it("shows in each namespace that has it, the obsolete one last", async () => {
    expect(fullNames(await symbol("Button.onClick"))).to.eql([
      "UnityEngine.UI.Button.onClick",
      "UnityEngine.UIElements.Button.onClick",
    ]);
  });

  const reached = {
    "Button.interactable": "UnityEngine.UI.Selectable.interactable",
    "Button.StartCoroutine": "UnityEngine.MonoBehaviour.StartCoroutine",
    "UnityEngine.UI.Button.name": "UnityEngine.Object.name",
    "IRuntimePanel.Pick": "UnityEngine.IPanel.Pick",
    "Rigidbody.GlideTo": "Unity.Gliding.Glides.GlideTo",
    "Button.onClick.AddListener": "UnityEngine.UI.Pressed.AddListener",
  };
  for (const [name, fullName] of Object.entries(reached)) {
    it(`${name} is ${fullName}, across docsets`, async () => {
      expect((await symbol(name)).rows[0]).to.include({ fullName, exact: true });
    });
  }

  it("is obsolete by itself, on a page that is not", async () => {
    expect((await symbol("Button.Honk")).rows[0].obsolete).to.equal(true);
    expect((await symbol("Button.Beep")).rows[0].obsolete).to.equal(undefined);
  });

  it("comes first on its type's page, and is the section that a search for it quotes", async () => {
    const { sections } = await (await gameUser()).ok("show", { page: "Button.Press", maxChars: 500 });
    expect(sections[0].headingPath).to.equal("Method Press");
    expect((await search("Button.Press")).rows[0].headingPath).to.equal("Method Press");
  });
});

describe("a name that no symbol has", () => {
  const nearest = {
    "Rigidbody.drag": ["UnityEngine.Rigidbody.linearDamping"],
    PhysicMaterial: ["UnityEngine.PhysicsMaterial"],
    "PhysicMaterial.bounciness": ["UnityEngine.PhysicsMaterial.bounciness"],
    "UnityEngine.Gone.PhysicsMaterial": ["UnityEngine.PhysicsMaterial"],
    "rb.AddForce": ["UnityEngine.Rigidbody.AddForce", "UnityEngine.Rigidbody2D.AddForce"],
    "m_Rb2d.AddForce(up)": ["UnityEngine.Rigidbody2D.AddForce"],
    "Button.StartCorutine": ["UnityEngine.MonoBehaviour.StartCoroutine"],
    "rb.velocity": ["UnityEngine.Rigidbody.linearVelocity", "Camera.velocity"],
    Zeppelin: [],
  };
  for (const [name, expected] of Object.entries(nearest)) {
    it(`${name} is offered ${expected.join(" and ") || "nothing"}`, async () => {
      const answer = await symbol(name);
      expect(fullNames(answer)).to.eql(expected);
      expect(answer.rows.some(({ exact }) => exact)).to.equal(false);
      expect(answer.report).to.match(/^No symbol is named/);
    });
  }

  it("is looked up in the other versions that are built", async () => {
    const page = api("Lantern.Kindle", { signatures: ["public void Kindle()"], obsolete: "Use Ignite." });
    const user = newUser(coreFiles("", { "ScriptReference/Lantern.Kindle.html": page }));
    const older = await user.ok("build_database", { sourcePath: ".", version: "2022.3" });
    const databases = { "2022.3": { dbPath: older.dbPath }, "6000.4": { dbPath: (await sharedDatabases()).core } };
    user.setConfig({ databases, activeVersion: "6000.4" });
    const { advice, rows } = await user.ok("symbol", { name: "Lantern.Kindle" });
    expect(advice.join()).to.match(/unity-2022\.3.*Lantern\.Kindle.*Use Ignite/);
    expect(rows.some(({ exact }) => exact)).to.equal(false);
  });
});
