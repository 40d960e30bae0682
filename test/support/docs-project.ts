import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { CLI } from "./cli.js";
import { TOUR_FILES, unityPage } from "./tour.js";
import { cleanEnv, folderWith, PROJECT_ROOT, writeFiles } from "./workspace.js";

const UNITY = "6000.4.1f1";
const CONFIG = ".pi/unity-docs/config.json";

const type = (name: string, summary: string) =>
  unityPage(name, `<p class="cl">class in UnityEngine</p><h3>Description</h3><p>${summary}</p>`);
const member = (name: string, signature: string, summary: string) =>
  unityPage(
    name,
    `<div class="signature"><div class="signature-CS">${signature}</div></div><h3>Description</h3><p>${summary}</p>`,
  );
const under = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const unityPackage = (name: string, version: string) =>
  under(`Library/PackageCache/${name}@${version}`, {
    "package.json": JSON.stringify({ name, version }),
    "Documentation~/index.md": `# ${name}\n\nHow to set this package up.\n`,
  });

const UNITY_DOCS = {
  "Manual/class-Rigidbody.html": unityPage(
    "Rigidbody",
    "<p>Physics moves it.</p><h2>Properties</h2><p>Mass and drag.</p>",
  ),
  "ScriptReference/GameObject.html": type("GameObject", "A thing in a scene."),
  "ScriptReference/GameObject.GetComponent.html": member(
    "GameObject.GetComponent",
    "public T GetComponent();",
    "Gets a component by its type.",
  ),
  "ScriptReference/Object.DontDestroyOnLoad.html": member(
    "Object.DontDestroyOnLoad",
    "public static void DontDestroyOnLoad(Object target);",
    "Keeps an object when a new scene loads.",
  ),
};

/** What the manual's examples name. */
const FILES = {
  ...TOUR_FILES,
  ".git/": "",
  ".gitignore": "node_modules\nLibrary\nexample.mjs\n",
  "packages/core/config.ts":
    "export class ConfigError extends Error {}\nexport function loadConfig(file: ConfigFile) {}\n",
  "src/client.ts": "const client = createClient();\nclient.close();\n",
  "src/tax.ts": "export const roundTax = (tax: number) => Math.round(tax);\n",
};

const UNITY_FILES = {
  "ProjectSettings/ProjectVersion.txt": `m_EditorVersion: ${UNITY}\n`,
  ...unityPackage("com.unity.inputsystem", "1.14.0"),
  "Library/PackageCache/com.unity.inputsystem@1.14.0/InputAction.cs": `namespace UnityEngine.InputSystem {
    public sealed class InputAction {
      /// <summary>Read the current value of the control that is driving this action.</summary>
      public TValue ReadValue<TValue>() where TValue : struct => default;
    } }`,
  "Packages/manifest.json": '{ "dependencies": { "com.unity.inputsystem": "1.14.0" } }',
  ...unityPackage("com.unity.cinemachine", "3.1.6"),
  "Assets/Plugins/DOTween.XML": `<doc><assembly><name>DOTween</name></assembly><members>
    <member name="T:DG.Tweening.Tween"><summary>An animation.</summary></member></members></doc>`,
  "guide.html": "<html><body><h1>Guide</h1><h2>Easing</h2><p>Choose a curve.</p></body></html>",
};

const HOME_FILES = {
  ...under(`Unity/Hub/Editor/${UNITY}/Editor/Data/Documentation/en`, UNITY_DOCS),
  ...under("Downloads/Documentation/en", UNITY_DOCS),
};

let builtConfig: Promise<string> | undefined;

/** Builds Unity's docs once, and gives the configuration that names them. */
async function buildDocs(): Promise<string> {
  const { home, run } = await docsProject({ isUnity: true });
  await run({ reject: true })`soffit docs build`;
  return readFileSync(join(home, CONFIG), "utf8");
}

/** A small project in which the package is installed and its command is on PATH. */
export async function docsProject({ isUnity = false, withUnityDocs = false, files = {} } = {}) {
  const cwd = folderWith({ ...FILES, ...(isUnity && UNITY_FILES), ...files });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(PROJECT_ROOT, join(cwd, "node_modules/soffit"), "junction");
  const bin = folderWith();
  symlinkSync(CLI, join(bin, "soffit"));
  const home = folderWith(HOME_FILES);
  if (withUnityDocs) writeFiles(home, { [CONFIG]: await (builtConfig ??= buildDocs()) });
  const env = cleanEnv({ HOME: home, PATH: `${bin}:${dirname(process.execPath)}:${process.env.PATH}` });
  return { home, run: execa({ cwd, env, extendEnv: false, reject: false, stdin: "ignore", all: true }) };
}
