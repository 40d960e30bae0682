import { join } from "node:path";
import { folderWith, workspaceWith } from "./workspace.js";

/** A page of Unity's offline documentation, with no more than a build needs. */
export const unityPage = (title: string, body: string) =>
  `<html><body><div id="content-wrap"><div class="section"><h1>${title}</h1>${body}</div></div></body></html>`;

/** A small project with source, editor docs and a package, enough for every tool to have something to say. */
export const TOUR_FILES = {
  "src/door.ts": "export function unlockDoor(key) {\n  return key.fits; // TODO: 检查钥匙\n}\n",
  "src/lamp.ts": "export const lamp = { lit: false };\n",
  "README.md": "A house with a door and a lamp.\n",
  "editor/6000.4.1f1/Manual/Hinges.html": unityPage("Hinges", "<p>A hinge lets a door swing about one axis.</p>"),
  "editor/6000.4.1f1/ScriptReference/Door.html": unityPage(
    "Door",
    '<p class="cl">class in UnityEngine</p><h2>Description</h2><p>Opens and shuts.</p>',
  ),
  "latch/package.json": '{ "name": "com.example.latch", "version": "1.2.0" }',
  "latch/Documentation~/index.md": "# Latch\n\nA latch keeps a door shut.\n",
};

export function tourWorkspace() {
  const workspace = workspaceWith(TOUR_FILES);
  const home = folderWith();
  const queries = [
    { pattern: "door", mode: "literal" },
    { pattern: "la(mp", mode: "regex" },
  ];
  /** Every tool, and a few failures. Each call may rely on those before it. */
  const calls = [
    { name: "discover_candidate_files", arguments: { queries, roots: ["src", "gone"] }, ok: true },
    { name: "discover_candidate_files", arguments: { queries, roots: [".."] }, ok: false },
    { name: "list_matches", arguments: { queries: [{ pattern: "key" }], context: 1 }, ok: true },
    {
      name: "ask_system1_files",
      arguments: { task: "the key does not unlock the door", directories: ["src"] },
      ok: true,
    },
    {
      name: "unity_docs_build_database",
      arguments: { sourcePath: "editor/6000.4.1f1", dbDir: join(home, "core") },
      ok: true,
    },
    { name: "unity_docs_build_docset", arguments: { sourcePath: "latch", dbDir: join(home, "latch") }, ok: true },
    { name: "unity_docs_sync", arguments: { projectPath: "no project" }, ok: false },
    { name: "unity_docs_info", arguments: {}, ok: true },
    { name: "unity_docs_search", arguments: { query: "how does a door swing" }, ok: true },
    { name: "unity_docs_symbol", arguments: { name: "Door" }, ok: true },
    { name: "unity_docs_show", arguments: { page: "Manual/Hinges" }, ok: true },
    { name: "unity_docs_show", arguments: { page: "Manual/NoSuchPage" }, ok: false },
    { name: "unity_docs_validate", arguments: {}, ok: true },
  ];
  return { workspace, home, calls };
}
