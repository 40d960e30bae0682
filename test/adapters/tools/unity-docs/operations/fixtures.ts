import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import MarkdownIt from "markdown-it";
import { type ClientOptions, createClient } from "#adapters/soffit/index.js";
import { unityPage } from "../../../../support/tour.js";
import { cleanEnv, folderWith, writeFiles } from "../../../../support/workspace.js";

const CONFIG = ".pi/unity-docs/config.json";

/** The files of a small Documentation/en, below `prefix`. */
export function coreFiles(prefix = "", extra: Record<string, string> = {}): Record<string, string> {
  const files = {
    "Manual/Lanterns.html": unityPage(
      "Hanging lanterns",
      `<p>A lantern lights a room.</p><h2>Wicks</h2><p>${"Trim the wick. ".repeat(60)}</p><h2>Oil</h2><p>Refill weekly.</p>`,
    ),
    "ScriptReference/Lantern.html": unityPage("Lantern", `<p class="cl">class in UnityEngine</p><p>A light.</p>`),
    "ScriptReference/Lantern.Ignite.html": unityPage(
      "Lantern.Ignite",
      `<div class="signature"><div class="signature-CS">public void Ignite(float heat);</div></div><h3>Description</h3><p>Lights the lantern.</p>`,
    ),
    ...extra,
  };
  return Object.fromEntries(Object.entries(files).map(([name, html]) => [prefix + name, html]));
}

export function packageFiles(prefix = "", { name = "com.example.tool", version = "1.2.0" } = {}) {
  return {
    [`${prefix}package.json`]: JSON.stringify({ name, version, displayName: "Example Tool" }),
    [`${prefix}Documentation~/index.md`]: `# Example Tool\n\nThe tool polishes a lantern. Release ${version}.\n`,
  };
}

export function projectFiles(version: string, prefix = "") {
  return { [`${prefix}ProjectSettings/ProjectVersion.txt`]: `m_EditorVersion: ${version}\n` };
}

/** A user with an empty home, who works in a folder that holds `files`. */
export function newUser(files: Record<string, string | Uint8Array> = {}, options: ClientOptions = {}) {
  const cwd = folderWith(files);
  const env = cleanEnv(options.env);
  const home = env.HOME as string;
  const client = createClient({ ...options, workspaceRoot: cwd, env });
  const configPath = join(home, CONFIG);
  return {
    cwd,
    env,
    home,
    client,
    configPath,
    config: () => JSON.parse(readFileSync(configPath, "utf8")),
    setConfig(config: object | string | Uint8Array) {
      const isText = typeof config === "string" || config instanceof Uint8Array;
      writeFiles(home, { [CONFIG]: isText ? config : JSON.stringify(config) });
    },
    /** Calls `unity_docs_<tool>`, which must succeed. */
    async ok(tool: string, args: object = {}) {
      const { dto, report } = await client.answer(`unity_docs_${tool}`, args);
      expect(dto.ok, report).to.equal(true);
      return { ...dto, report };
    },
    /** Calls `unity_docs_<tool>`, which must fail with `code`. */
    async fails(code: string, tool: string, args: object = {}) {
      const { dto, report } = await client.answer(`unity_docs_${tool}`, args);
      expect(dto.error?.code, report).to.equal(code);
      return { ...dto, report };
    },
  };
}

let built: Promise<{ core: string; tool: string }> | undefined;

/** The paths of a core database and a package's, built once. Copy one before you damage it. */
export function sharedDatabases() {
  built ??= (async () => {
    const user = newUser({ ...coreFiles("docs/"), ...packageFiles("tool/") });
    const core = await user.ok("build_database", { sourcePath: "docs", version: "6000.4.2f1" });
    const tool = await user.ok("build_docset", { sourcePath: "tool" });
    return { core: core.dbPath, tool: tool.dbPath };
  })();
  return built;
}

export function statuses({ coverage }): string[] {
  return coverage.map(({ docsetId, status }) => `${docsetId} ${status}`);
}

export function stages({ effects }): string {
  return effects.stages.map(({ stage, state }) => stage + (state === "started" ? "+" : "-")).join(" ");
}

/** One text as editors on different systems save it. */
export function asSaved(text: string): Record<string, Uint8Array> {
  const windows = text.replaceAll("\n", "\r\n");
  return {
    "a byte-order mark": Buffer.from(`\ufeff${text}`),
    CRLF: Buffer.from(windows),
    "UTF-16": Buffer.from(`\ufeff${windows}`, "utf16le"),
    "UTF-16, big-endian": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  };
}

/** Whether a line after `markdown` would be read as prose, and not as the rest of a code block. */
export function closesItsFences(markdown: string): boolean {
  return new MarkdownIt().render(`${markdown}\n\nAfter.`).endsWith("<p>After.</p>\n");
}
